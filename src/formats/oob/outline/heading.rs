//! Whether a line that could be either is a unit or a heading for the lines below it.

use super::layout::Layout;
use crate::formats::oob::Field;
use crate::formats::oob::line::{Echelon, Kind, Line};
use crate::formats::oob::vocabulary::*;

pub struct Neighbours<'a> {
    pub previous: Option<&'a Line>,
    /// The very next line, and the next that is not a commander's.
    pub first: Option<&'a Line>,
    pub next: Option<&'a Line>,
    pub layout: &'a Layout,
}

#[derive(PartialEq)]
enum Heads {
    No,
    Probably,
    Yes,
}

impl Neighbours<'_> {
    pub fn decide(&self, line: &mut Line) {
        // "Prince Henry" is a regiment, unless he stands between an army and its first formation.
        let noble = line.head().sense & !FILLER == NOBLE && !line.head().is_rated() && line.items.len() == 1;
        let formation = |next: &Line| next.echelon > Some(Echelon::Army) || next.head().sense & WING != 0;
        if noble && self.previous.is_some_and(Line::is_army) && self.first.is_some_and(formation) {
            (line.kind, line.items[0].commander) = (Kind::Commander, line.head().unit.name.clone());
        }
        if line.kind == Kind::Commander {
            return self.decide_commander(line);
        } else if line.kind != Kind::Unit || line.items.len() > 1 {
            return;
        } else if line.echelon == Some(Echelon::Side) && self.is_regiment(line) {
            line.echelon = None;
        }
        let heads = self.heads(line);
        if heads != Heads::No {
            line.kind = Kind::Heading;
        }
        if heads == Heads::Probably {
            line.items[0].guess(Field::Role, "It is read as a heading for the lines below it");
        }
    }

    /// He leads the heading above him if it has no one, or else the troops below him.
    fn decide_commander(&self, line: &mut Line) {
        let Some(first) = self.first else { return };
        let awaited = self.previous.is_some_and(|above| {
            let junior = above.is_army() && line.echelon > above.echelon;
            above.kind == Kind::Heading && above.items.len() == 1 && above.head().commander.is_empty() && !junior
        });
        let outranks = first.echelon.is_none() || line.echelon.is_some() && first.echelon > line.echelon;
        let ends_block = first.look.after_gap && !line.look.after_gap || first.look.indent < line.look.indent;
        let leads = (outranks || self.layout.is_under(line, first)) && !ends_block;
        if line.head().unit.figures > Some(10) || line.head().unit.resilience.is_some() {
            (line.kind, line.items[0].commander) = (Kind::Unit, String::new());
        } else if !awaited && (leads || self.previous.is_none()) {
            line.kind = Kind::Heading;
            line.items[0].guess(Field::Role, "A commander with troops under him is read as a formation");
        }
    }

    /// A regiment may bear a country's name.
    fn is_regiment(&self, line: &Line) -> bool {
        let bulleted =
            line.look.marker.is_some() && self.unit_above(line).is_some_and(|above| above.look.same_style(line.look));
        let childless = self.next.is_none_or(|next| !self.layout.is_under(line, next));
        line.head().is_rated() || line.head().count.is_some() || bulleted && childless
    }

    fn unit_above(&self, line: &Line) -> Option<&Line> {
        self.previous.filter(|above| above.kind == Kind::Unit && above.look.same_place(line.look))
    }

    fn heads(&self, line: &Line) -> Heads {
        let (head, look) = (line.head(), line.look);
        let Some(next) = self.next else { return if line.is_army() || look.colon { Heads::Yes } else { Heads::No } };
        if self.layout.is_under(line, next) && !next.row || look.colon || look.heading > 0 || line.is_army() {
            Heads::Yes
        } else if head.count.is_some() || self.is_leaf(line, next) {
            Heads::No
        } else if let Some(echelon) = line.echelon {
            // In a run of brigades with nothing under them, the last is no heading for the battery after it.
            let in_run = self.unit_above(line).is_some_and(|above| above.echelon == line.echelon) && !look.after_gap;
            let empty = next.echelon.is_some_and(|next| next <= echelon);
            if empty || in_run && is_level(line, next) { Heads::No } else { Heads::Yes }
        } else if line.is_group() && !head.is_rated() {
            self.group_heads(line, next)
        } else if self.stands_out(line, next) && !head.is_rated()
            || head.is_plain() && !line.row && self.opens(line, next)
            || tops_divisions(line, next)
        {
            Heads::Probably
        } else {
            Heads::No
        }
    }

    /// It is rated or bulleted just as the next line is, or the list steps out after it.
    fn is_leaf(&self, line: &Line, next: &Line) -> bool {
        let (unit, bulleted) = (&line.head().unit, line.look.marker.is_some());
        let no_total = unit.figures.is_some() && unit.figures <= next.head().unit.figures;
        let as_brigade = unit.resilience.is_some() || unit.strength.is_some() || no_total;
        let rated = line.head().is_rated() && (as_brigade || next.echelon.is_some() || !next.head().is_rated());
        let listed = bulleted && line.look.depth == 0 && !self.layout.flat && next.echelon <= line.echelon;
        is_level(line, next) && (rated || listed) || bulleted && next.look.indent < line.look.indent
    }

    /// "Left Wing" always heads what follows. "Artillery" may be a heading or a battery.
    fn group_heads(&self, line: &Line, next: &Line) -> Heads {
        let (sense, look) = (line.head().sense, line.look);
        let marked = self.stands_out(line, next) || self.is_led(line, next);
        let other_arm = next.head().sense & ARMS != 0 && sense & next.head().sense & ARMS == 0;
        let amid_units =
            self.unit_above(line).is_some() && !look.after_gap && (next.echelon.is_some() || sense & NATION != 0);
        let heads_nothing = next.echelon.is_none() && next.is_group() || next.look.after_gap && !look.after_gap;
        match sense & ARMS {
            _ if next.is_army() => Heads::No,
            0 => Heads::Yes,
            _ if heads_nothing || !marked && (other_arm || amid_units) => Heads::No,
            _ => Heads::Probably,
        }
    }

    fn stands_out(&self, line: &Line, next: &Line) -> bool {
        let (look, troops) = (line.look, line.head().is_troops());
        look.bold && !next.look.bold
            || look.capitals && !next.look.capitals && (look.after_gap || !troops)
            || (look.bold || look.capitals) && self.layout.quiet && look.after_gap && !troops
    }

    fn is_led(&self, line: &Line, next: &Line) -> bool {
        !line.head().commander.is_empty() && next.head().commander.is_empty()
            || line.look.after_gap && self.first.is_some_and(|first| first.kind == Kind::Commander)
    }

    /// A plain name heads what follows if it has a commander, or opens the list or a block of it.
    fn opens(&self, line: &Line, next: &Line) -> bool {
        let is_first = self.previous.is_none();
        let block = self.layout.blocks && (is_first || !next.look.after_gap);
        let formations = next.echelon.is_some() || next.look.colon && next.is_group();
        self.is_led(line, next) || is_first && self.layout.troops_follow || line.look.after_gap && (block || formations)
    }
}

/// "Imperial Guard" names troops, but not where it opens a block of divisions or brigades.
fn tops_divisions(line: &Line, next: &Line) -> bool {
    let opens_block = line.look.after_gap && !next.look.after_gap && !line.row;
    opens_block
        && !line.head().is_rated()
        && line.head().sense & (BODY | ARTILLERY) == 0
        && (next.echelon > Some(Echelon::Corps) || next.is_group() && !line.head().commander.is_empty())
}

fn is_level(line: &Line, next: &Line) -> bool {
    line.look.same_place(next.look) && line.look.bold == next.look.bold
}
