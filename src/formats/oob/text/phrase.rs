//! Reads the segments of one line, left to right, into its formation, commander and units.

use super::Context;
use super::name::{self, commander, commander_within, is_ordinal};
use super::segment::{Joint, Segment};
use crate::formats::oob::Field;
use crate::formats::oob::detail::{details, is_label};
use crate::formats::oob::line::{Echelon, Item, Kind, Line, tidy};
use crate::formats::oob::vocabulary::*;
use crate::formats::oob::words::{Word, all, arm_of, words};
use crate::roster::limits;

struct Phrase<'a> {
    line: &'a mut Line,
    context: &'a Context<'a>,
    /// The last item's name has been followed by details, so it cannot grow.
    closed: bool,
}

/// Fills in the line's items, and its kind as far as the line alone shows it. There is at least one segment.
pub fn read(mut segments: &[Segment], context: &Context, line: &mut Line) {
    let mut opening = Item::default();
    if let [first, second, ..] = segments {
        let short = first.text.len() <= 5 && !first.text.contains(' ');
        if (is_label(first.text) || first.bracketed && short) && details(second.text, context.rules).is_none() {
            (opening.unit.label, segments) = (first.text.into(), &segments[1..]);
        }
    }
    let first = &segments[0];
    let mut phrase = Phrase { line, context, closed: false };
    if let Some(leader) = commander(first) {
        phrase.line.kind = Kind::Commander;
        phrase.line.echelon = Echelon::of(&first.words).filter(|echelon| *echelon > Echelon::Side);
        phrase.line.items.push(Item { commander: tidy(leader), ..Item::named(&tidy(leader)) });
    } else if let Some(at) = commander_within(first) {
        phrase.open(&first.part(&first.text[..at]), false);
        phrase.follow(&first.part(&first.text[at..]), &[]);
    } else {
        phrase.open(first, false);
    }
    phrase.line.items[0].absorb(opening);
    // "1st Line: Butler" is a line of battle, not a regiment.
    if let ([number, _, word], [_, second, ..]) = (&first.words[..], segments)
        && number.among("1 2 3")
        && word.key == "line"
        && second.after == Joint::Colon
        && details(second.text, context.rules).is_none()
    {
        phrase.line.items[0].sense = GROUP | WING;
    }
    for at in 1..segments.len() {
        if phrase.line.items.len() > limits::UNITS + 1 {
            break;
        }
        phrase.follow(&segments[at], &segments[at + 1..]);
    }
    share_names(&mut phrase.line.items);
}

impl Phrase<'_> {
    fn last(&mut self) -> &mut Item {
        let at = self.line.items.len() - 1;
        &mut self.line.items[at]
    }

    /// Whether the only item so far names a formation or its commander.
    fn at_heading(&self) -> bool {
        let [head] = &self.line.items[..] else { return false };
        let grouping = head.sense & GROUP != 0 && head.sense & BODY == 0;
        head.count.is_none() && (self.line.echelon.is_some() || grouping || self.line.kind == Kind::Commander)
    }

    /// Starts a new item, or several if they are joined by "and". The last of a list needs no other sign.
    fn open(&mut self, segment: &Segment, listed: bool) {
        if let [word, name, ..] = &segment.words[..]
            && word.key == "brigades"
            && name.key != "brigades"
        {
            return self.open(&segment.part(&segment.text[name.start..]), true);
        }
        if self.line.items.is_empty() {
            self.line.echelon = Echelon::of(&segment.words);
        }
        self.closed = false;
        let (mut start, mut from) = (0, 0);
        for (at, word) in segment.words.iter().enumerate().skip(1).take(40) {
            let before = &segment.words[at - 1];
            let signed = matches!(&segment.text[before.end..word.start], " & " | " + ");
            let (left, right) = (&segment.words[from..at], &segment.words[at + usize::from(!signed)..]);
            let troops = |words: &[Word]| words.iter().take(12).any(|word| word.is(TROOPS | BODY | NUMBER));
            let apart = troops(left) && troops(right) || listed && !left.is_empty() && !right.is_empty();
            if (signed || word.is(AND)) && apart && (self.line.echelon.is_none() || !self.line.items.is_empty()) {
                let end = if signed { word.start - 2 } else { word.start };
                self.line.items.push(name::item(&segment.part(&segment.text[start..end]), self.context));
                (start, from) = (right[0].start, segment.words.len() - right.len());
            }
        }
        let last = segment.part(&segment.text[start..]);
        let skip = if last.starts(AND) && last.words.len() > 1 { last.words[1].start } else { 0 };
        self.line.items.push(name::item(&last.part(&last.text[skip..]), self.context));
    }

    fn follow(&mut self, segment: &Segment, rest: &[Segment]) {
        let found = details(segment.text, self.context.rules).filter(|found| !self.is_listed(segment, found, rest));
        if let Some(found) = found {
            self.last().absorb(found);
            self.closed = true;
        } else if is_label(segment.text) && self.last().unit.label.is_empty() {
            self.last().unit.label = segment.text.into();
        } else if let Some(leader) = commander(segment) {
            let item = self.last();
            if item.commander.is_empty() {
                item.commander = tidy(leader)
            } else {
                item.note(&tidy(segment.text))
            }
            self.closed = true;
        } else if let ([only], [_], None) = (&segment.words[..], &self.line.items[..], self.line.echelon)
            && only.is(ECHELONS)
        {
            self.line.echelon = Echelon::of(&segment.words);
            self.extend_name(segment);
        } else if self.at_heading() {
            self.follow_heading(segment, rest);
        } else if self.opens_list(segment, rest) {
            self.line.kind = Kind::Heading;
            self.open(segment, false);
        } else {
            self.follow_unit(segment);
        }
    }

    /// In "Grenadiers, Fusiliers, Militia" the last is a unit, not a rating.
    fn is_listed(&self, segment: &Segment, found: &Item, rest: &[Segment]) -> bool {
        let items = &self.line.items;
        let differs = |arm| arm_of(items[items.len() - 1].sense).is_some_and(|own| own != arm);
        let more = rest.first().is_some_and(|next| {
            next.after == Joint::Comma && next.is(TROOPS) && details(next.text, self.context.rules).is_none()
        });
        let in_list = segment.after == Joint::Comma && !segment.bracketed;
        let counted = name::count(segment, true).is_some() && segment.is(TROOPS) && !segment.is(KEY_FIGURES);
        counted && !segment.bracketed
            || in_list
                && segment.is(TROOPS)
                && !segment.is_lower_case()
                && (items.len() > 1 && (!self.closed || found.unit.arm.is_some())
                    || !self.closed && (more || found.unit.arm.is_some_and(differs)))
    }

    /// "Margravate: 4 x Fusiliers, 2 x Dragoons"
    fn opens_list(&self, segment: &Segment, rest: &[Segment]) -> bool {
        let [head] = &self.line.items[..] else { return false };
        let next = rest.iter().take(8).find(|next| !next.bracketed);
        let more =
            next.is_some_and(|next| next.after == Joint::Comma && details(next.text, self.context.rules).is_none());
        let grouping = !head.is_troops() || all(&words(&head.unit.name), GENERIC);
        let counted = name::count(segment, false).is_some() && !is_tally(segment);
        segment.after == Joint::Colon
            && !segment.bracketed
            && grouping
            && head.count.is_none()
            && !is_guns(segment)
            && (more || counted || segment.is(TROOPS))
    }

    fn follow_heading(&mut self, segment: &Segment, rest: &[Segment]) {
        let echelon = Echelon::of(&segment.words);
        let led = !self.last().commander.is_empty();
        let next = rest.first().filter(|next| next.after == Joint::Comma && next.bracketed == segment.bracketed);
        let listing = next.is_some_and(|next| details(next.text, self.context.rules).is_none() && !is_tally(next));
        // "1st Brigade, King's German Legion"
        let qualifies = (segment.after == Joint::Comma || segment.bracketed)
            && segment.is(TROOPS | NATION)
            && !segment.is(NUMBER)
            && !segment.is_lower_case();
        let personal = !segment.is(NUMBER | BODY | ECHELONS | GROUP | PROSE | NATION | GENERIC)
            && !segment.is(TROOPS)
            && !segment.is_lower_case()
            && segment.words.len() < 7;
        if self.line.kind == Kind::Commander && (echelon.is_some() || segment.is(GROUP)) && !segment.is(LEADS) {
            // "General Morlaix, 1st Division"
            (self.line.kind, self.line.echelon) = (Kind::Unit, echelon);
            (self.last().unit.name, self.last().sense) = (tidy(segment.text), segment.sense);
        } else if (echelon.is_some() || segment.is(GROUP) || qualifies) && !listing && !led && !self.closed {
            self.line.echelon = self.line.echelon.or(echelon);
            self.extend_name(segment);
        } else if personal && !led && (!listing || segment.bracketed || segment.starts(NOBLE)) {
            self.last().commander = tidy(segment.text);
            if !segment.starts(NOBLE) {
                self.last().guess(Field::Commander, "The name after a formation is read as its commander");
            }
        } else if is_tally(segment) && (segment.bracketed || !segment.is(BODY)) || is_prose(segment) {
            self.last().note(&tidy(segment.text));
        } else if listing
            || !segment.bracketed && (segment.is_troops() && !is_date(segment) || segment.after == Joint::Colon)
        {
            (self.line.kind, self.line.tally) = (Kind::Heading, is_tally(segment));
            self.open(segment, false);
        } else {
            self.last().note(&tidy(segment.text));
        }
    }

    fn follow_unit(&mut self, segment: &Segment) {
        let (closed, listed) = (self.closed, self.line.items.len() > 1);
        let inner_list = self.line.kind == Kind::Heading && segment.after == Joint::Comma && !closed;
        let counted = name::count(segment, listed).is_some();
        let item = self.last();
        let guns = item.sense & ARTILLERY != 0 && is_guns(segment);
        let statistic = !segment.is_troops() && (segment.is(NUMBER) || item.count.is_some() && !listed);
        let described = !counted && (statistic || segment.is(TRAIT) && !segment.is(TROOPS | BODY));
        let aside = guns
            || described && segment.after == Joint::Comma
            || is_prose(segment)
            || is_tally(segment) && !(listed && counted && item.count.is_some())
            || is_date(segment);
        let copies = matches!(&segment.words[..], [_, word] if word.key == "units" || word.is(PLURAL) && word.sense & item.sense & ARTILLERY != 0);
        let initials = item.sense & BODY != 0
            && segment.text.len() < 5
            && segment.text.bytes().all(|byte| byte.is_ascii_uppercase());
        if copies && item.count.is_none() && segment.starts(NUMBER) && segment.after != Joint::Comma {
            item.count = segment.words[0].number();
        } else if initials && !closed {
            self.extend_name(segment);
        } else if aside || segment.bracketed && !(inner_list && segment.is(TROOPS) && item.unit.note.is_empty()) {
            if segment.bracketed && !closed && !segment.is(NUMBER) && !segment.is_lower_case() && !aside {
                return self.extend_name(segment);
            }
            item.note(&tidy(segment.text));
            self.closed = true;
        } else if segment.after == Joint::Comma
            && !closed
            && is_fragment(&item.unit.name)
            && !is_fragment(segment.text)
            && !counted
        {
            self.extend_name(segment);
        } else if segment.after == Joint::Comma
            && (counted
                || segment.starts(AND)
                || !segment.is_lower_case() && (!closed || listed || segment.is_troops())
                || segment.is_troops() && !closed && item.unit.name.starts_with(char::is_lowercase))
        {
            self.open(segment, listed && !segment.is(TROOPS));
        } else if segment.after == Joint::Nothing && segment.starts(AND) {
            self.open(segment, false);
        } else if !closed && !segment.is_lower_case() && !is_tally(segment) {
            self.extend_name(segment);
        } else {
            item.note(&tidy(segment.text));
            self.closed = true;
        }
    }

    fn extend_name(&mut self, segment: &Segment) {
        let more = name::item(segment, &Context { bare_counts: false, ..*self.context });
        let (open, close) = match segment.after {
            _ if segment.bracketed => (" (", ")"),
            Joint::Nothing => (" ", ""),
            Joint::Comma => (", ", ""),
            Joint::Dash | Joint::Colon => (" – ", ""),
        };
        let item = self.last();
        item.unit.name.extend([open, &more.unit.name, close]);
        item.sense |= more.sense;
        item.absorb(more);
        self.closed = self.last().unit.name.len() > 4 * limits::NAME;
    }
}

/// "Battery B" or "1st Battalion", which the regiment's name is to follow.
fn is_fragment(text: &str) -> bool {
    let words = words(text);
    let designates =
        |word: &Word| word.is(NUMBER | ORDINAL | AND) || word.key.len() == 1 || word.among("ii iii iv first second");
    let bodies = words.iter().filter(|word| word.is(BODY) && !word.is(REGIMENT)).count();
    bodies == 1 && words.len() > 1 && words.iter().filter(|word| !designates(word)).count() == 1
}

/// "6 x 12pdr": a battery's pieces.
fn is_guns(segment: &Segment) -> bool {
    segment.starts(NUMBER) && segment.is(ARTILLERY) && !segment.is(BODY | ORDINAL | CAVALRY | INFANTRY)
}

/// "4 battalions" or "2,400 men": a number of things with no name.
pub fn is_tally(segment: &Segment) -> bool {
    let counted = |word: &Word| word.is(NUMBER | BODY | MEASURE | KEY_FIGURES | AND) || word.among("x c about approx");
    let ordinal =
        segment.words.first().is_some_and(|first| first.is(NUMBER) && segment.text[first.end..].starts_with(". "));
    segment.is(NUMBER) && !segment.starts(BODY) && !ordinal && segment.words.iter().all(counted)
}

fn is_date(segment: &Segment) -> bool {
    all(&segment.words, NUMBER | ORDINAL | HEADLINE)
        && segment.words.iter().any(|word| word.is(NUMBER) && word.key.len() == 4)
}

pub fn is_prose(segment: &Segment) -> bool {
    let small = |word: &&Word| word.is(PROSE) && !word.among("all each");
    match segment.words.iter().filter(small).count() {
        0 => false,
        1 => {
            segment.words.len() > 2
                && segment
                    .words
                    .iter()
                    .filter(|word| segment.text[word.start..].starts_with(char::is_lowercase))
                    .count()
                    * 2
                    >= segment.words.len()
        }
        _ => true,
    }
}

/// "2nd, 6th and 7th Wisconsin" is three Wisconsin regiments.
fn share_names(items: &mut [Item]) {
    let mut shared: Option<(String, Sense)> = None;
    for item in items.iter_mut().rev() {
        let name = &mut item.unit.name;
        if !is_ordinal(&words(name)) {
            let parts =
                name.split_once(' ').filter(|(number, _)| is_ordinal(&words(number)) && name.len() <= limits::NAME);
            shared = parts.map(|(_, rest)| (rest.to_string(), item.sense));
        } else if let Some((rest, sense)) = shared.as_ref().filter(|_| !name.contains('/')) {
            name.extend([" ", rest]);
            item.sense |= sense;
        }
    }
}
