//! The storage protocol: a working store that answers at once, and a durable copy that answers later.
//!
//! Every change is written to the working store and then sent to the durable one. A record is only ever replaced by
//! one that came from it. When two copies have gone different ways, both are kept, the second under a key of its own.
//!
//! Nothing here waits. [`Store`] sends [`Job`]s, is told their outcome through [`Store::hear`], and after every
//! step works out afresh what is left to do.

mod battles;
mod exchange;
mod merge;
mod pages;
mod ports;
mod records;
mod restore;
mod slot;

pub use battles::Unopened;
pub use ports::{Durable, Job, Outcome, Reply, Surroundings, Working};
pub use records::{Listed, Unreadable};
pub use restore::Fate;

use crate::formats::save::{Kind, Scribe, key};
use slot::Slot;

pub struct Store {
    working: Box<dyn Working>,
    durable: Box<dyn Durable>,
    surroundings: Box<dyn Surroundings>,
    /// One for each record. Never removed, so a place in this list stays good.
    slots: Vec<Slot>,
    pages: pages::Pages,
    line: exchange::Line,
    /// The place of the battle that this tab is playing, and how it was last written.
    open: Option<usize>,
    scribe: Scribe,
    news: News,
}

/// What has happened that the screens did not ask for.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct News {
    /// Another tab or the durable store has changed what there is.
    pub changed: bool,
    /// The name of something of which two versions have been kept.
    pub kept_both: Option<String>,
    /// A battle was opened without the early part of its history.
    pub lacks_history: bool,
}

impl Store {
    /// Starts reading both stores. See [`Store::is_reading`].
    pub fn new(working: Box<dyn Working>, durable: Box<dyn Durable>, surroundings: Box<dyn Surroundings>) -> Self {
        let mut store = Self {
            working,
            durable,
            surroundings,
            slots: Vec::new(),
            pages: pages::Pages::default(),
            line: exchange::Line::default(),
            open: None,
            scribe: Scribe::default(),
            news: News::default(),
        };
        store.follow(None);
        store
    }

    /// Takes in another tab's write to this key of the working store, or to any.
    pub fn follow(&mut self, changed: Option<&str>) {
        match changed {
            Some(key) if key::is_page(key) => self.copy_pages(key),
            Some(key) => _ = self.look_up(key),
            None => self.look_at_all(),
        }
        self.settle();
    }

    fn look_at_all(&mut self) {
        for key in self.working.keys().iter().filter(|key| !key::is_page(key)) {
            self.place(key);
        }
        for at in 0..self.slots.len() {
            self.look(at);
        }
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    pub fn new_id(&self) -> String {
        format!("{:x}", self.surroundings.random() >> 16)
    }

    fn place(&mut self, key: &str) -> usize {
        self.slots.iter().position(|slot| slot.key == key).unwrap_or_else(|| {
            self.slots.push(Slot { key: key.into(), kind: key::kind(key), ..Slot::default() });
            self.slots.len() - 1
        })
    }

    /// A record's place, with what the working store holds for it now.
    fn look_up(&mut self, key: &str) -> usize {
        let at = self.place(key);
        self.look(at);
        at
    }

    /// The places of a record and of all copies of it.
    fn family(&self, key: &str) -> Vec<usize> {
        let family = key::family(key);
        (0..self.slots.len()).filter(|at| key::family(&self.slots[*at].key) == family).collect()
    }

    /// Whether a record must be readable at once. Only a closed battle may be left to the durable store.
    fn is_wanted(&self, at: usize) -> bool {
        let slot = &self.slots[at];
        slot.kind != Some(Kind::Battle) || self.open == Some(at) || slot.marking.is_some()
    }
}
