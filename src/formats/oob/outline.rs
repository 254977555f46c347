//! Decides which lines are headings and which headings are armies, from their words, their look and their neighbours.

use super::line::{Echelon, Kind, Line};
use super::text::A_TOTAL;
use super::vocabulary::*;
use super::words::{all, words};
use super::{Corrections, Field, Role};

pub fn settle(lines: &mut [Line], corrections: &Corrections) {
    lines.iter_mut().for_each(|line| correct(line, corrections));
    attach_details(lines);
    let mut used: Vec<&mut Line> =
        lines.iter_mut().filter(|line| matches!(line.kind, Kind::Unit | Kind::Heading | Kind::Commander)).collect();
    even_out_indents(&mut used);
    let layout = Layout::of(&used);
    for at in 0..used.len() {
        let (before, rest) = used.split_at_mut(at);
        let Some((line, after)) = rest.split_first_mut() else { break };
        if !line.certain {
            let previous = before.last().map(|line| &**line);
            let next = after.iter().take(4).find(|next| next.kind != Kind::Commander).or(after.first());
            decide(line, previous, after.first().map(|line| &**line), next.map(|line| &**line), &layout);
        }
    }
    find_totals(&mut used);
    find_armies(&mut used);
}

fn correct(line: &mut Line, corrections: &Corrections) {
    let Some(role) = corrections.role(line.number) else { return };
    (line.certain, line.tally) = (true, false);
    line.kind = match role {
        Role::Unit => Kind::Unit,
        Role::Formation | Role::Army => Kind::Heading,
        Role::Commander => Kind::Commander,
        Role::Ignore => Kind::Unused("You left it out"),
    };
    if role == Role::Army {
        line.echelon = Some(Echelon::Army);
    } else if line.is_army() {
        line.echelon = None;
    }
    let head = &mut line.items[0];
    if role == Role::Commander && head.commander.is_empty() || role == Role::Unit && head.commander == head.unit.name {
        head.commander = if role == Role::Commander { head.unit.name.clone() } else { String::new() };
    }
}

fn attach_details(lines: &mut [Line]) {
    let mut owner: Option<usize> = None;
    for at in 0..lines.len() {
        match (lines[at].kind, owner) {
            (Kind::Details, Some(owner)) => {
                let details = lines[at].head().clone();
                lines[owner].items[0].absorb(details);
            }
            (Kind::Details, None) => lines[at].kind = Kind::Unused("It rates no unit"),
            (Kind::Unit | Kind::Heading, _) => owner = Some(at),
            (Kind::Commander, _) => {}
            _ => owner = None,
        }
    }
}

/// A stray space is no indent, unless the list indents by single spaces.
fn even_out_indents(lines: &mut [&mut Line]) {
    let odd = lines.iter().filter(|line| line.look.indent == 1).count();
    let stepped = lines.windows(2).any(|pair| pair[0].look.indent == 1 && pair[1].look.indent == 2);
    if stepped || odd * 3 > lines.len() {
        return;
    }
    for at in 0..lines.len() {
        let indent = lines[at].look.indent;
        let near = lines[at.saturating_sub(1)].look.indent;
        lines[at].look.indent = if indent == 1 {
            0
        } else if indent.abs_diff(near) == 1 {
            near
        } else {
            indent
        };
    }
}

/// What the list as a whole is like.
struct Layout {
    /// Each kind of bullet and numbering, in the order that they first appear, which is outermost first.
    markers: Vec<Option<char>>,
    /// Blank lines part it into blocks of several lines.
    blocks: bool,
    /// Every line has the same indent and bullet.
    flat: bool,
    /// Fewer than two lines in three are bold or in capitals.
    quiet: bool,
    /// Every line after the first is plainly a unit.
    troops_follow: bool,
}

impl Layout {
    fn of(lines: &[&mut Line]) -> Self {
        let mut markers = vec![None];
        for line in lines {
            if !markers.contains(&line.look.marker) {
                markers.push(line.look.marker);
            }
        }
        let gaps = lines.iter().skip(1).filter(|line| line.look.after_gap).count();
        let flat = lines.iter().all(|line| line.look.same_place(lines[0].look));
        let troops_follow =
            lines.len() > 3 && lines[1..].iter().all(|line| line.head().is_troops() || line.head().is_rated());
        let loud = lines.iter().filter(|line| line.look.bold || line.look.capitals).count();
        Self {
            markers,
            blocks: gaps > 0 && gaps * 3 < lines.len() * 2,
            flat,
            troops_follow,
            quiet: loud * 3 < lines.len() * 2,
        }
    }

    /// Whether the next line is set out as lying under this one.
    fn is_under(&self, line: &Line, next: &Line) -> bool {
        let order = |line: &Line| self.markers.iter().position(|marker| *marker == line.look.marker);
        let (outer, inner) = (line.look, next.look);
        let outranks = next.echelon.is_some_and(|next| {
            line.echelon.map_or(line.head().is_troops() || next <= Echelon::Army, |own| next <= own)
        });
        if outer.depth > 0 && inner.depth > 0 && outer.depth != inner.depth {
            inner.depth > outer.depth
        } else if inner.indent != outer.indent {
            inner.indent > outer.indent
                && !(outranks && line.head().is_troops() && line.echelon.is_none() && next.is_army())
        } else {
            order(next) > order(line) && !outranks && !inner.colon
        }
    }
}

/// "Reserve", "Left Wing" or "Heavy Cavalry": a formation by its words, though of no fixed size.
pub fn is_group(line: &Line) -> bool {
    let head = line.head();
    let named = || all(&words(&head.unit.name), GENERIC | NATION | FILLER | GROUP | ECHELONS | AND | GRADE_A);
    head.sense & GROUP != 0 && (head.sense & (TROOPS | BODY) == 0 || head.sense & WING != 0 && head.sense & BODY == 0)
        || head.sense & ARMS != 0 && head.sense & GENERIC != 0 && named()
}

/// `first` is the very next line, and `next` the next that is not a commander's.
fn decide(line: &mut Line, previous: Option<&Line>, first: Option<&Line>, next: Option<&Line>, layout: &Layout) {
    if line.kind == Kind::Commander {
        let Some(first) = first else { return };
        let awaited = previous.is_some_and(|above| {
            let fits =
                line.echelon.is_none() || above.echelon.is_none() || line.echelon <= above.echelon || !above.is_army();
            above.kind == Kind::Heading && above.items.len() == 1 && above.head().commander.is_empty() && fits
        });
        let leads = first.echelon.is_none()
            || line.echelon.is_some() && first.echelon > line.echelon
            || layout.is_under(line, first);
        let closes = first.look.after_gap && !line.look.after_gap || first.look.indent < line.look.indent;
        if line.head().unit.figures.is_some() || line.head().unit.resilience.is_some() {
            (line.kind, line.items[0].commander) = (Kind::Unit, String::new());
        } else if !awaited && (leads && !closes || previous.is_none()) {
            line.kind = Kind::Heading;
            line.items[0].guess(Field::Role, "A commander with troops under him is read as a formation");
        }
        return;
    }
    if line.kind != Kind::Unit || line.items.len() > 1 {
        return;
    }
    // A regiment may bear a country's name.
    let among_units = previous.is_some_and(|above| {
        above.kind == Kind::Unit && above.look.same_style(line.look) && line.look.marker.is_some()
    });
    if line.echelon == Some(Echelon::Side)
        && (line.head().is_rated()
            || line.head().count.is_some()
            || among_units && next.is_none_or(|next| !layout.is_under(line, next)))
    {
        line.echelon = None;
    }
    let (head, look) = (line.head(), line.look);
    let Some(next) = next else {
        line.kind = if line.is_army() || look.colon { Kind::Heading } else { Kind::Unit };
        return;
    };
    let alike = look.same_place(next.look) && look.bold == next.look.bold;
    let sibling = previous.filter(|above| above.look.same_place(look) && above.kind == Kind::Unit);
    let leaf = alike
        && (head.is_rated()
            && (next.echelon.is_some()
                || !next.head().is_rated()
                || head.unit.resilience.is_some()
                || head.unit.strength.is_some())
            || look.marker.is_some() && !layout.flat && next.echelon <= line.echelon && look.depth == 0);
    let stands_out = look.bold && !next.look.bold
        || look.capitals && !next.look.capitals && (look.after_gap || !head.is_troops())
        || (look.bold || look.capitals) && layout.quiet && look.after_gap && !head.is_troops();
    let plain = !head.is_troops() && !head.is_rated();
    let led = !head.commander.is_empty() && next.head().commander.is_empty()
        || first.is_some_and(|first| first.kind == Kind::Commander) && look.after_gap;
    let sure = if layout.is_under(line, next) && !next.row || look.colon || look.heading > 0 || line.is_army() {
        true
    } else if head.count.is_some() || leaf || next.look.indent < look.indent && look.marker.is_some() {
        return;
    } else if let Some(echelon) = line.echelon {
        // In a run of brigades with nothing under them, the last is no heading for the battery after it.
        let run = alike && sibling.is_some_and(|above| above.echelon == line.echelon) && !look.after_gap;
        if run || next.echelon.is_some_and(|next| next <= echelon) {
            return;
        }
        true
    } else if is_group(line) && !head.is_rated() {
        let arms = head.sense & GROUP == 0 || head.sense & ARMS != 0;
        let differs =
            head.sense & ARMS != 0 && next.head().sense & ARMS != 0 && head.sense & next.head().sense & ARMS == 0;
        let amid = sibling.is_some() && !look.after_gap && !stands_out && !led;
        let unit_next = next.echelon.is_none();
        if next.is_army()
            || arms
                && (differs && !stands_out && !led
                    || unit_next && is_group(next)
                    || amid && (!unit_next || head.sense & NATION != 0)
                    || next.look.after_gap && !look.after_gap)
        {
            return;
        }
        !arms
    } else if stands_out && !head.is_rated()
        || plain
            && !line.row
            && (led
                || previous.is_none() && layout.troops_follow
                || look.after_gap
                    && (layout.blocks && (!next.look.after_gap || previous.is_none())
                        || next.echelon.is_some()
                        || is_group(next) && next.look.colon))
    {
        false
    } else {
        return;
    };
    line.kind = Kind::Heading;
    if !sure {
        line.items[0].guess(Field::Role, "It is read as a heading for the lines below it");
    }
}

/// "4 battalions, 2 batteries" lists a formation's units only where nothing else does.
fn find_totals(lines: &mut [&mut Line]) {
    for at in 0..lines.len() {
        let owner = if lines[at].kind == Kind::Heading { Some(at) } else { at.checked_sub(1) };
        let owner = owner.filter(|owner| lines[*owner].kind == Kind::Heading).map(|owner| lines[owner].echelon);
        let listed = lines.get(at + 1).is_some_and(|next| {
            next.kind == Kind::Unit && next.echelon.is_none()
                || owner.flatten().is_some() && next.echelon > owner.flatten()
        });
        let line = &mut *lines[at];
        if !line.tally || owner.is_some() && !listed {
            continue;
        } else if line.kind == Kind::Heading {
            for item in line.items.split_off(1) {
                line.items[0].note(&format!("{} × {}", item.count.unwrap_or(1), item.unit.name));
            }
        } else {
            line.kind = Kind::Unused(A_TOTAL);
        }
    }
}

/// A heading with no telling word is an army if it is the first, or is set out as the first army was.
fn find_armies(lines: &mut [&mut Line]) {
    if let Some(army) = lines.iter().position(|line| line.kind == Kind::Heading && line.is_army()) {
        let preamble = |line: &Line| {
            !line.certain && !line.head().is_troops() && !line.head().is_rated() && line.echelon.is_none()
        };
        if lines[..army].iter().all(|line| preamble(line) && line.items.len() == 1) && army < 4 {
            lines[..army].iter_mut().for_each(|line| line.kind = Kind::Title);
        }
    }
    let headings: Vec<usize> = (0..lines.len()).filter(|at| lines[*at].kind == Kind::Heading).collect();
    let Some(&first) = headings.first() else { return };
    let under = |lines: &[&mut Line], at: usize| {
        let next = lines[at + 1..].iter().take(4).find(|next| next.kind != Kind::Commander);
        next.filter(|next| next.kind == Kind::Heading && lines[at].items.len() == 1)
            .map(|next| (next.look, next.echelon, is_group(next)))
    };
    let (model, inner) = (lines[first].look, under(lines, first));
    for at in headings {
        let line = &*lines[at];
        let nameless = line.echelon.is_none() && !line.certain && !is_group(line) && !line.head().is_troops();
        let personal = line.head().commander == line.head().unit.name;
        let matches = match inner {
            None => !personal,
            Some((look, ..)) if !look.same_style(model) => true,
            Some((_, echelon, group)) => {
                (echelon.is_some() || group) && under(lines, at).is_some_and(|own| (own.1, own.2) == (echelon, group))
            }
        };
        if nameless
            && (at == first && (inner.is_some() || !personal)
                || lines[first].is_army() && line.look.same_style(model) && matches)
        {
            lines[at].echelon = lines[first].echelon.or(Some(Echelon::Side));
        }
    }
}
