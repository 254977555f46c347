//! Cuts text into words and looks up what each means.

use super::vocabulary::*;
use crate::rules::Arm;
use std::sync::OnceLock;

/// A run of letters or a run of digits.
#[derive(Clone)]
pub struct Word {
    pub start: usize,
    pub end: usize,
    /// In lower case, without accents.
    pub key: String,
    pub sense: Sense,
}

impl Word {
    pub fn is(&self, sense: Sense) -> bool {
        self.sense & sense != 0
    }

    pub fn among(&self, keys: &str) -> bool {
        keys.split(' ').any(|key| key == self.key)
    }

    /// A number too big to hold reads as the biggest there is, so that a limit refuses it.
    pub fn number(&self) -> Option<usize> {
        self.is(NUMBER).then(|| self.key.parse().unwrap_or(usize::MAX))
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let mut found: Vec<Word> = Vec::new();
    for (start, letter) in text.char_indices() {
        let accent = ('\u{300}'..'\u{370}').contains(&letter);
        if !(letter.is_alphanumeric() || accent || letter == '×') {
            continue;
        }
        let sense = if letter.is_ascii_digit() { NUMBER } else { 0 };
        let apart = letter == '×' || text[..start].ends_with('×');
        if apart || !found.last().is_some_and(|word| word.end == start && word.sense == sense) {
            found.push(Word { start, end: start, key: String::new(), sense });
        }
        if let Some(word) = found.last_mut() {
            word.end = start + letter.len_utf8();
            letter.to_lowercase().filter(|_| !accent).for_each(|small| fold(small, &mut word.key));
        }
    }
    found.iter_mut().filter(|word| word.sense == 0).for_each(|word| word.sense = look_up(&word.key));
    read_pairs(&mut found);
    found
}

fn fold(letter: char, key: &mut String) {
    match letter {
        'à'..='å' => key.push('a'),
        'ç' => key.push('c'),
        'è'..='ë' => key.push('e'),
        'ì'..='ï' => key.push('i'),
        'ñ' => key.push('n'),
        'ò'..='ö' => key.push('o'),
        'ù'..='ü' => key.push('u'),
        'ł' => key.push('l'),
        'ß' => key.push_str("ss"),
        '×' => key.push('x'),
        _ => key.push(letter),
    }
}

/// Mends the words whose neighbour changes their meaning.
fn read_pairs(words: &mut [Word]) {
    for at in 1..words.len() {
        let ranked = at > 1 && words[at - 2].is(RANK);
        let (before, after) = words.split_at_mut(at);
        let (first, second) = (&mut before[at - 1], &mut after[0]);
        if second.is(GRADE_A) && first.among("advance advanced rear avant arriere van") {
            second.sense = GROUP | WING;
        } else if second.is(GRADE_A) && first.among("national home town civic city") || second.key == "nationale" {
            second.sense = TROOPS | GRADE_E;
        } else if second.is(CORPS) && first.among("du de") && !ranked {
            second.sense = TROOPS | CAVALRY;
        } else if second.is(CORPS) && first.is(TROOPS) && !first.is(GENERIC | GRADE_A) || first.among("demi halb") {
            second.sense = BODY;
        } else if second.among("line ligne") && first.among("first second third front rear premiere seconde") {
            second.sense = GROUP | WING;
        } else if first.is(ECHELONS) && second.is(ARTILLERY | GROUP) && !second.is(WING) {
            first.sense |= GROUP;
        } else if first.among("life horse") && second.key == "guards" {
            second.sense |= CAVALRY;
        } else if first.key == "below" && second.is(GRADE_C) || first.among("second nd") && second.key == "rate" {
            (first.sense, second.sense) = (FILLER, RATING | GRADE_D);
        } else if first.key == "above" && second.is(GRADE_C) {
            (first.sense, second.sense) = (FILLER, RATING | GRADE_B);
        } else if first.among("old young middle") && second.is(GRADE_A) {
            first.sense = FILLER;
        }
    }
}

/// Every meaning of any of the words.
pub fn sense_of(words: &[Word]) -> Sense {
    words.iter().fold(0, |sense, word| sense | word.sense)
}

/// Whether there are words, and each has one of these meanings.
pub fn all(words: &[Word], sense: Sense) -> bool {
    !words.is_empty() && words.iter().all(|word| word.is(sense))
}

/// Horse artillery is artillery, and dragoons on foot are infantry.
pub fn arm_of(sense: Sense) -> Option<Arm> {
    let order = [(ARTILLERY, Arm::Artillery), (DISMOUNTED, Arm::Infantry), (CAVALRY, Arm::Cavalry)];
    let named = order.into_iter().find(|(wanted, _)| sense & wanted != 0);
    named.map(|(_, arm)| arm).or((sense & INFANTRY != 0).then_some(Arm::Infantry))
}

/// The grade that these words point to, and the word that says so. Militia grenadiers are militia.
pub fn grade_of(words: &[Word]) -> Option<(&'static str, &Word)> {
    let order = [(GRADE_E, "E"), (GRADE_D, "D"), (GRADE_A, "A"), (GRADE_B, "B"), (GRADE_C, "C")];
    // "Green" and "Standard" are ratings when they stand alone, and mere names otherwise.
    let alone = all(words, RATING | FILLER | NUMBER | GENERIC);
    let counts = |word: &Word| alone || word.is(TROOPS) || !word.among("green good standard superior");
    order
        .into_iter()
        .find_map(|(sense, grade)| Some((grade, words.iter().find(|word| word.is(sense) && counts(word))?)))
}

const SLOTS: usize = 4096;
const LONGEST_STEM: usize = 16;
const LONGEST_WORD: usize = 48;

/// The slot that holds this entry, or the empty one where it would go.
fn slot(index: &[(&str, Sense)], key: &[u8], stem: bool) -> usize {
    let mut at = key.iter().fold(usize::from(stem), |hash, byte| (hash * 31 + usize::from(*byte)) % 65_521) * 7 % SLOTS;
    loop {
        let entry = index[at].0;
        if entry.is_empty() || entry.ends_with('*') == stem && entry.trim_end_matches('*').as_bytes() == key {
            return at;
        }
        at = (at + 1) % SLOTS;
    }
}

fn look_up(key: &str) -> Sense {
    static INDEX: OnceLock<Vec<(&str, Sense)>> = OnceLock::new();
    let index = INDEX.get_or_init(|| {
        let mut index = vec![("", 0); SLOTS];
        for (sense, list) in WORDS.iter().copied().chain(HEADERS.map(|list| (HEADER, list))) {
            for entry in list.split(' ') {
                let at = slot(&index, entry.trim_end_matches('*').as_bytes(), entry.ends_with('*'));
                index[at] = (entry, index[at].1 | sense);
            }
        }
        index
    });
    let key = key.as_bytes();
    let mut sense = index[slot(index, key, false)].1;
    if sense & !HEADER == 0 && key.len() <= LONGEST_WORD {
        for start in 0..key.len() {
            for end in start + if start == 0 { 4 } else { 5 }..=key.len().min(start + LONGEST_STEM) {
                sense |= index[slot(index, &key[start..end], true)].1;
            }
        }
    }
    sense
}
