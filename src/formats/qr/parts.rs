//! A long link as numbered parts, each `ADDRESS#pNUMBER.COUNT.SET.PIECE`.
//!
//! Every part is itself a link, so that a phone's own camera opens Mettle, which says how to scan the rest.

use crate::formats::link;

/// The longest link that goes in one code, of version 17. A denser code is hard to read off a screen.
const WHOLE: usize = 644;
/// Parts are on show for only a moment each, so they are sparser still.
const PIECE: usize = 400;
const MOST_PARTS: usize = 99;

/// The text of each code for a link, in order. Empty if it would take more than 99.
pub fn parts(link: &str) -> Vec<String> {
    let Some((address, fragment)) = link.split_once('#').filter(|_| link.len() > WHOLE) else {
        return vec![link.into()];
    };
    let count = fragment.len().div_ceil(PIECE);
    let set = fragment.bytes().fold(0, |hash, byte| (hash * 131 + u32::from(byte)) % 999_983);
    let part = |place: usize| {
        let piece = fragment.get(place * fragment.len() / count..(place + 1) * fragment.len() / count)?;
        Some(format!("{address}#p{}.{count}.{set}.{piece}", place + 1))
    };
    (0..count).filter(|_| count <= MOST_PARTS).filter_map(part).collect()
}

pub fn is_part(text: &str) -> bool {
    Part::read(text).is_some()
}

struct Part<'a> {
    address: &'a str,
    number: usize,
    count: usize,
    /// Tells the parts of one link from those of another.
    set: usize,
    piece: &'a str,
}

impl<'a> Part<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (address, fragment) = text.split_once('#').unwrap_or(("", text));
        let (number, rest) = fragment.strip_prefix('p')?.split_once('.')?;
        let (count, rest) = rest.split_once('.')?;
        let (set, piece) = rest.split_once('.')?;
        let (number, count, set) = (number.parse().ok()?, count.parse().ok()?, set.parse().ok()?);
        ((1..=count).contains(&number) && count <= MOST_PARTS).then_some(Self { address, number, count, set, piece })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scanned {
    Link(String),
    /// More are wanted.
    Part,
    /// A code that Mettle did not make.
    Foreign,
}

/// Gathers parts in any order. A part of another link starts it afresh.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collector {
    set: usize,
    pieces: Vec<Option<String>>,
}

impl Collector {
    pub fn add(&mut self, text: &str) -> Scanned {
        let Some(part) = Part::read(text) else {
            return if link::has_tag(text) { Scanned::Link(text.into()) } else { Scanned::Foreign };
        };
        if (part.set, part.count) != (self.set, self.pieces.len()) {
            *self = Self { set: part.set, pieces: vec![None; part.count] };
        }
        self.pieces[part.number - 1] = Some(part.piece.into());
        let whole =
            self.pieces.iter().try_fold(format!("{}#", part.address), |link, piece| Some(link + piece.as_ref()?));
        whole.map_or(Scanned::Part, Scanned::Link)
    }

    /// Whether each part is in, by number. Empty until one is.
    pub fn held(&self) -> Vec<bool> {
        self.pieces.iter().map(Option::is_some).collect()
    }
}
