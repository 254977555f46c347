use crate::formats::save::{Fault, Head, Kind, Record};
use std::rc::Rc;

/// What this tab knows of one record.
#[derive(Default)]
pub(super) struct Slot {
    pub key: String,
    pub kind: Option<Kind>,
    /// The working store's head as last seen, readable or not.
    pub glimpse: Option<String>,
    pub working: Option<Rc<Head>>,
    pub durable: Option<Rc<Head>>,
    /// There is reason to think that `durable` is out of date.
    pub doubted: bool,
    /// Something else wrote the working copy, so the durable store may lack its pages.
    pub inherited: bool,
    /// The latest copy, kept in memory until the stores have it.
    pub held: Option<Record>,
    /// A store holds something unreadable under this key, so nothing more is written to it.
    pub fault: Option<Fault>,
    /// The copy that the screens last read or wrote, which their next save builds on.
    pub base: Option<Rc<Head>>,
    /// This tab's last write.
    pub written: Option<Rc<Head>>,
    /// To be marked deleted or not, as soon as its text is in hand.
    pub marking: Option<bool>,
}

/// Whether there is a first copy, and it covers the second.
pub(super) fn covers(first: Option<&Rc<Head>>, second: &Head) -> bool {
    first.is_some_and(|first| first.covers(second))
}

impl Slot {
    /// The copy that can be read at once.
    pub fn in_hand(&self) -> Option<&Rc<Head>> {
        self.held.as_ref().map(|record| &record.head).or(self.working.as_ref())
    }

    /// The copy that counts, wherever it is.
    pub fn head(&self) -> Option<&Rc<Head>> {
        match self.in_hand() {
            _ if self.fault.is_some() => None,
            Some(own) if !covers(self.durable.as_ref(), own) => Some(own),
            _ => self.durable.as_ref(),
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.marking.unwrap_or(self.head().is_some_and(|head| head.deleted))
    }

    pub fn is_empty(&self) -> bool {
        self.fault.is_none() && self.head().is_none()
    }

    /// Whether the durable store has all that is in hand.
    pub fn is_durable(&self) -> bool {
        self.in_hand().is_none_or(|own| covers(self.durable.as_ref(), own))
    }

    /// Whether the durable store has work that is not in hand.
    pub fn is_behind(&self) -> bool {
        self.durable.as_ref().is_some_and(|durable| !covers(self.in_hand(), durable))
    }

    /// Whether each store has work that the other lacks.
    pub fn is_forked(&self) -> bool {
        self.is_behind() && !self.is_durable()
    }

    /// The held copy, if the working store lacks it.
    pub fn spilt(&self) -> Option<&Record> {
        self.held.as_ref().filter(|held| !covers(self.working.as_ref(), &held.head))
    }

    /// Reads a stored head, and notes the fault if it has one.
    pub fn read_head(&mut self, text: Option<&str>) -> Option<Rc<Head>> {
        let head = if self.kind.is_some() { Head::read(text?) } else { text.map(|_| Err(Fault::Newer))? };
        head.map_err(|fault| self.fault = Some(fault)).ok()
    }
}
