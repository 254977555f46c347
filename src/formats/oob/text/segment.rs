//! Cuts a line at its commas, dashes, colons and brackets.

use crate::formats::oob::vocabulary::*;
use crate::formats::oob::words::{Word, sense_of, words};

pub struct Segment<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    pub sense: Sense,
    pub after: Joint,
    pub bracketed: bool,
}

/// What comes before a segment.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    /// The start of the line, or a bracket.
    Nothing,
    Comma,
    /// A dash, a tab or a wide gap.
    Dash,
    Colon,
}

impl<'a> Segment<'a> {
    pub fn new(text: &'a str, after: Joint, bracketed: bool) -> Self {
        let text = text.trim();
        let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let text = unquoted.filter(|inner| !inner.contains('"')).unwrap_or(text);
        let words = words(text);
        Self { text, sense: sense_of(&words), words, after, bracketed }
    }

    pub fn part(&self, text: &'a str) -> Self {
        Self::new(text, self.after, self.bracketed)
    }

    pub fn is(&self, sense: Sense) -> bool {
        self.sense & sense != 0
    }

    pub fn starts(&self, sense: Sense) -> bool {
        self.words.first().is_some_and(|word| word.is(sense))
    }

    pub fn is_troops(&self) -> bool {
        self.is(TROOPS | BODY) || self.starts(NUMBER)
    }

    pub fn is_lower_case(&self) -> bool {
        self.text.starts_with(char::is_lowercase) && !self.starts(FILLER)
    }
}

pub fn segments(line: &str) -> Vec<Segment<'_>> {
    let (mut found, mut start, mut after, mut depth) = (Vec::new(), 0, Joint::Nothing, 0usize);
    let (mut previous, mut quoted) = (' ', false);
    let paired = line.matches(['"', '“', '”', '„']).count().is_multiple_of(2);
    for (at, letter) in line.char_indices().chain([(line.len(), '\n')]) {
        let rest = line.get(at + letter.len_utf8()..).unwrap_or("");
        let spaced = previous == ' ' || rest.starts_with(' ');
        let thousands =
            || previous.is_ascii_digit() && rest.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
        let signs = previous == ' ' && rest.starts_with(|next: char| next.is_ascii_digit());
        let joint = match letter {
            '\n' => Some(Joint::Nothing),
            '"' | '“' | '”' | '„' => {
                quoted = paired && !quoted && !previous.is_ascii_digit();
                None
            }
            _ if quoted => None,
            '(' | '[' | '{' | '（' | ')' | ']' | '}' | '）' => Some(Joint::Nothing),
            ',' if thousands() || previous == '/' => None,
            ',' | ';' | '、' | '，' | '•' => Some(Joint::Comma),
            '/' if previous == ' ' && rest.starts_with(' ') => Some(Joint::Comma),
            ':' | '：' | '=' if !is_key(&line[start..at]) => Some(Joint::Colon),
            '-' | '–' if spaced && !signs => Some(Joint::Dash),
            '—' | '\t' | '|' | '…' | '@' => Some(Joint::Dash),
            '.' if rest.starts_with('.') || previous == '.' => Some(Joint::Dash),
            ' ' if rest.starts_with("  ") && previous != ':' => Some(Joint::Dash),
            _ => None,
        };
        previous = letter;
        let Some(joint) = joint else { continue };
        let segment = Segment::new(&line[start..at], after, depth > 0);
        if !segment.words.is_empty() {
            match segment.words[..] {
                // "Navarre 3 bns"
                [ref first, .., ref number, ref body]
                    if number.is(NUMBER)
                        && body.is(PLURAL)
                        && !first.is(FILLER | TOTAL | AND)
                        && !segment.is(AND | PROSE)
                        && segment.text[..number.start].ends_with(' ') =>
                {
                    let (name, size) = segment.text.split_at(number.start);
                    found.extend([segment.part(name), Segment::new(size, Joint::Dash, depth > 0)]);
                }
                _ => found.push(segment),
            }
            after = joint;
        } else if after == Joint::Nothing || joint == Joint::Colon {
            after = joint;
        }
        match letter {
            '(' | '[' | '{' | '（' => depth += 1,
            ')' | ']' | '}' | '）' => depth = depth.saturating_sub(1),
            _ => {}
        }
        start = at + letter.len_utf8();
    }
    found
}

/// "Grade:" and "Commander:" belong with what follows them.
fn is_key(text: &str) -> bool {
    text.len() < 30 && words(text).last().is_some_and(|word| word.is(KEYS | LEADS) || word.among("co chief c point"))
}
