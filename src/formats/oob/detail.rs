//! Ratings and settings as they are written, in a table's cell or after a name.

use super::Field;
use super::line::{Item, tidy};
use super::vocabulary::*;
use super::words::{Word, all, arm_of, grade_of, sense_of, words};
use crate::roster::{ArmyColour, BreakAt, limits};
use crate::rules::{Arm, Ruleset};

/// A bigger number that does not say what it counts is men, not figures.
pub const MOST_FIGURES: usize = 120;

/// A value that the text may be, or what is allowed there.
type Value<T> = Result<T, String>;

/// A grade of these rules, a letter, or a rating word as its letter.
pub fn grade(text: &str, rules: &Ruleset) -> Value<String> {
    own_grade(text, rules).or_else(|| letter(text)).or_else(|| common_grade(&words(text))).ok_or_else(|| {
        let own = rules.grades.iter().filter(|grade| letter(&grade.name).is_none());
        let own: String = own.map(|grade| format!("{}, ", grade.name)).collect();
        format!("is not a grade. Use {own}A, B, C, D or E, or a word such as elite, veteran, average, poor or militia")
    })
}

fn own_grade(text: &str, rules: &Ruleset) -> Option<String> {
    rules.grades.iter().find(|grade| grade.name.trim().eq_ignore_ascii_case(text)).map(|grade| grade.name.clone())
}

fn common_grade(words: &[Word]) -> Option<String> {
    let words: Vec<Word> = words.iter().filter(|word| !word.is(KEY_GRADE) || word.is(RATING)).cloned().collect();
    match &words[..] {
        [first, rest @ ..] if letter(&first.key).is_some() && rest.iter().all(|word| word.is(RATING)) => {
            letter(&first.key)
        }
        _ if states_grade(&words) => grade_of(&words[..1]).map(|(grade, _)| grade.into()),
        _ if all(&words, RATING | FILLER | NUMBER | GENERIC) => grade_of(&words).map(|(grade, _)| grade.into()),
        _ => None,
    }
}

/// "Elite" or "elite skirmishers".
pub fn states_grade(words: &[Word]) -> bool {
    matches!(words, [first, rest @ ..] if first.sense & (RATING | TROOPS) == RATING && (rest.is_empty() || all(rest, TROOPS)))
}

pub fn letter(text: &str) -> Option<String> {
    matches!(text.as_bytes(), [b'a'..=b'e' | b'A'..=b'E']).then(|| text.to_ascii_uppercase())
}

pub fn arm_named(text: &str) -> Option<Arm> {
    Arm::ALL.into_iter().find(|arm| arm.name() == text)
}

pub fn arm(text: &str) -> Value<Arm> {
    if let Some(arm) = arm_named(text) {
        return Ok(arm);
    }
    let words = words(text);
    let initial = match &words[..] {
        [word] => ["i", "c", "a"].iter().position(|key| *key == word.key),
        _ => None,
    };
    let sense = sense_of(&words);
    let named = initial.map(|at| Arm::ALL[at]).or(arm_of(sense));
    let on_foot = (sense & (TROOPS | GENERIC) != 0).then_some(Arm::Infantry);
    named.or(on_foot).ok_or_else(|| "is not an arm. Use infantry, cavalry or artillery".into())
}

/// A whole number as spreadsheets and people write it: "+1", "−1", "48.0", "1,200", "48 figs", "40%".
pub fn whole(text: &str) -> Option<i32> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let signless = text.trim_start_matches(['+', '-', '−', '–', ' ']);
    let words = words(Some(signless).filter(|rest| !rest.contains(['-', '−', '–']))?);
    let digits = words.iter().take_while(|word| word.is(NUMBER)).count();
    let mut number: i32 = words.first().filter(|word| word.start == 0)?.key.parse().ok()?;
    for pair in words[..digits].windows(2) {
        let mark = &signless[pair[0].end..pair[1].start];
        if pair[1].key.len() == 3 && matches!(mark, "," | "." | " " | "'") {
            number = number.checked_mul(1000)?.checked_add(pair[1].key.parse().ok()?)?;
        } else if pair[1].number() != Some(0) || !matches!(mark, "," | ".") {
            return None;
        }
    }
    let sign = if text.starts_with(['-', '−', '–']) { -1 } else { 1 };
    words[digits..].iter().all(|word| word.is(KEYS | MEASURE | BODY) || word.key == "x").then_some(sign * number)
}

fn ranged(text: &str, low: i32, high: i32, what: &str) -> Value<i32> {
    let plus = if low < 0 { "+" } else { "" };
    let number = whole(text).filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| format!("is not {what}. Use a whole number from {low} to {plus}{high}"))
}

pub fn figures(text: &str) -> Value<u16> {
    let (low, high) = limits::FIGURES.into_inner();
    ranged(text, low.into(), high.into(), "a number of figures").map(|number| number as u16)
}

pub fn resilience(text: &str) -> Value<u8> {
    let (low, high) = limits::RESILIENCE.into_inner();
    ranged(text, low.into(), high.into(), "a resilience").map(|number| number as u8)
}

pub fn strength(text: &str) -> Value<i8> {
    let (low, high) = limits::STRENGTH.into_inner();
    ranged(text, low.into(), high.into(), "a strength modifier").map(|number| number as i8)
}

pub fn factor(text: &str) -> Value<u8> {
    let (low, high) = limits::FACTOR.into_inner();
    ranged(text, low.into(), high.into(), "a factor in per cent").map(|number| number as u8)
}

pub fn count(text: &str) -> Value<usize> {
    ranged(text.trim_start_matches(['x', '×']), 1, limits::UNITS as i32, "a count").map(|number| number as usize)
}

pub fn colour(text: &str) -> Value<ArmyColour> {
    let named = ArmyColour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(text));
    named.ok_or_else(|| format!("is not an army colour. Use {}", ArmyColour::ALL.map(ArmyColour::name).join(", ")))
}

pub fn break_at(text: &str) -> Value<BreakAt> {
    let number = ranged(text, 0, u16::MAX.into(), "a break point such as “10 points” or “4 units”")? as u16;
    Ok(if sense_of(&words(text)) & BODY != 0 { BreakAt::Units(number) } else { BreakAt::Points(number) })
}

pub fn break_text(break_at: BreakAt) -> String {
    match break_at {
        BreakAt::Points(points) => format!("{points} point{}", if points == 1 { "" } else { "s" }),
        BreakAt::Units(units) => format!("{units} unit{}", if units == 1 { "" } else { "s" }),
    }
}

impl Item {
    /// The value, or else nothing, with the fault kept.
    pub fn checked<T>(&mut self, text: &str, value: Value<T>) -> Option<T> {
        let start: String = text.chars().take(40).collect();
        value.map_err(|allowed| self.fault.get_or_insert(format!("“{start}” {allowed}."))).ok()
    }
}

/// "A1" or "F12": what players write on a base.
pub fn is_label(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z' | b'#', rest @ ..] if matches!(rest.len(), 1..=3) && rest.iter().all(u8::is_ascii_digit))
}

/// Reads text that is nothing but details, such as "veteran 48 figs" or "class B".
pub fn details(text: &str, rules: &Ruleset) -> Option<Item> {
    let (words, mut item) = (words(text), Item::default());
    let first = words.first()?;
    let value = text[first.end..].trim_start_matches([':', '=', ' ']);
    if let Some(grade) = own_grade(text, rules).filter(|_| !first.is(NUMBER)) {
        item.unit.grade = Some(grade);
    } else if first.is(KEY_LABEL) && matches!(words.len(), 2..=4) && !value.contains(' ') {
        item.unit.label = tidy(value);
    } else if first.is(KEY_NOTE) && words.len() > 1 {
        item.note(&tidy(value));
    } else if first.among("colour color") {
        item.colour = Some(colour(value).ok()?);
    } else if first.key == "factor" {
        item.factor = Some(factor(value).ok()?);
    } else if first.among("break breaks breakpoint") {
        item.break_at = Some(break_at(&text[words.iter().find(|word| word.is(NUMBER))?.start..]).ok()?);
    } else if first.is(KEY_GRADE) && own_grade(value, rules).is_some() {
        item.unit.grade = own_grade(value, rules);
    } else {
        let mut rest = &words[..];
        while !rest.is_empty() {
            rest = &rest[take(text, rest, rules, &mut item)?..];
        }
        item.unit.arm = arm_of(words.iter().filter(|word| word.is(GENERIC)).fold(0, |sense, word| sense | word.sense));
        // "Line infantry" says what a unit is, and "line" alone how good it is.
        let rating: Vec<Word> = words.iter().filter(|word| word.is(RATING)).cloned().collect();
        if item.unit.grade.is_none() && (item.unit.arm.is_none() || !all(&rating, GENERIC)) {
            let pure: Vec<Word> = rating.iter().filter(|word| !word.is(TROOPS)).cloned().collect();
            item.graded_by_type = pure.is_empty();
            item.unit.grade = grade_of(&pure).or(grade_of(&rating)).map(|(grade, _)| grade.into());
        }
        if !item.is_rated() && item.unit.arm.is_none() && item.count.is_none() && item.fault.is_none() {
            return None;
        }
    }
    Some(item)
}

/// Takes one detail from the front of the words, and says how many words it was.
fn take(text: &str, words: &[Word], rules: &Ruleset, item: &mut Item) -> Option<usize> {
    let (word, next) = (&words[0], words.get(1));
    let next_is = |sense| next.is_some_and(|next| next.is(sense));
    let joined = next.is_some_and(|next| next.start == word.end);
    // A number with its sign, unless it is a target such as "4+".
    let signed = |word: &Word| {
        let before = text[..word.start].trim_end_matches(['+', '-', '−', '–']);
        let inside = before.ends_with(char::is_alphanumeric);
        let plain = word.is(NUMBER) && !text[word.end..].starts_with(['+', '%', '"', '”']);
        plain.then(|| &text[if inside { word.start } else { before.len() }..word.end])
    };
    if let Some(number) = word.number() {
        let written = signed(word)?;
        match words {
            _ if written.len() > word.key.len() => item.unit.strength = Some(strength(written).ok()?),
            [_, by, each, key, ..] if by.key == "x" && key.is(KEY_FIGURES) => {
                item.unit.figures = Some(figures(&number.checked_mul(each.number()?)?.to_string()).ok()?);
                return Some(4);
            }
            [_, by] if by.key == "x" => item.count = Some(number),
            _ if next_is(KEY_FIGURES) => item.unit.figures = item.checked(written, figures(written)),
            _ if joined || next_is(MEASURE) || item.unit.figures.is_some() => return None,
            _ if rules.uses_resilience() && item.unit.resilience.is_none() && resilience(written).is_ok() => {
                item.unit.resilience = resilience(written).ok();
                item.guess(Field::Resilience, "The number does not say what it is");
            }
            _ if number == 0 && rules.chips.is_empty() => item.unit.strength = Some(0),
            _ if (6..=MOST_FIGURES).contains(&number) && !text[word.end..].starts_with(['/', ',', '.']) => {
                item.unit.figures = Some(number as u16);
                item.guess(Field::Figures, "The number does not say what it counts");
            }
            _ => return None,
        }
        return Some(1 + usize::from(next.is_some_and(|next| next.is(KEY_FIGURES) || next.key == "x")));
    }
    if let Some(value) = next.and_then(signed) {
        let large = whole(value).is_some_and(|number| number >= 10);
        if word.key == "x" {
            item.count = next?.number();
        } else if word.is(KEY_RESILIENCE) || word.key == "r" && resilience(value).is_ok() {
            item.unit.resilience = item.checked(value, resilience(value));
        } else if word.is(KEY_FIGURES) || word.key == "size" {
            item.unit.figures = item.checked(value, figures(value));
        } else if word.is(KEY_STRENGTH) && large {
            return Some(1);
        } else if word.is(KEY_STRENGTH) || word.key == "s" && strength(value).is_ok() {
            item.unit.strength = item.checked(value, strength(value));
        } else {
            return (!joined).then(|| take_word(words, rules, item)).flatten();
        }
        return Some(2);
    }
    take_word(words, rules, item)
}

fn take_word(words: &[Word], rules: &Ruleset, item: &mut Item) -> Option<usize> {
    let word = &words[0];
    match words.get(1) {
        Some(next) if word.is(KEY_GRADE) && matches!(next.key.as_bytes(), [b'a'..=b'z']) => {
            let typed = next.key.to_ascii_uppercase();
            item.unit.grade = item.checked(&typed, grade(&typed, rules));
            return Some(2);
        }
        next if letter(&word.key).is_some() && next.is_none_or(|next| !next.is(TROOPS) || word.key != "a") => {
            item.unit.grade = letter(&word.key);
        }
        next if word.is(FILLER) && next.is_some_and(|next| next.is(RATING)) => {}
        _ if word.is(RATING | GENERIC | KEY_GRADE | KEY_STRENGTH) || word.among("each all") => {}
        _ => return None,
    }
    Some(1)
}
