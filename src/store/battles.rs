//! Opening and saving the battle that this tab is playing.

use super::{Store, slot::covers};
use crate::{
    battle::Battle,
    formats::save::{Fault, Kind, Scribe, key},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    /// Ask again when [`Store::is_reading`] is over.
    Reading,
    Absent,
    Deleted,
    /// Only the durable store could have it, and that does not answer.
    OutOfReach,
    Unreadable(Fault),
}

impl Store {
    /// Makes this the battle that the tab is playing.
    pub fn open_battle(&mut self, id: &str) -> Result<Battle, Unopened> {
        let at = self.look_up(&Kind::Battle.key(id));
        self.turn_to(at);
        if self.slots[at].is_deleted() {
            return Err(Unopened::Deleted);
        }
        let battle = self.read_battle(at)?;
        self.news.lacks_history = self.scribe.lacks_history();
        self.pages.untidy.push(at);
        Ok(battle)
    }

    /// The open battle as another tab has left it, if that has work which this tab has not seen.
    pub fn newer_battle(&mut self, id: &str) -> Option<Battle> {
        let at = self.look_up(&Kind::Battle.key(id));
        let slot = &self.slots[at];
        let head = slot.head().filter(|head| !head.summary.erased && self.open == Some(at))?;
        if covers(slot.base.as_ref(), head) { None } else { self.read_battle(at).ok() }
    }

    /// If another tab has saved since this one last read the battle, both versions are kept.
    pub fn save_battle(&mut self, id: &str, battle: &Battle) {
        let at = self.place(&Kind::Battle.key(id));
        self.turn_to(at);
        let mut scribe = std::mem::take(&mut self.scribe);
        let content = scribe.write(battle, &mut |text| self.seal(at, text));
        self.scribe = scribe;
        self.save(at, content);
    }

    fn turn_to(&mut self, at: usize) {
        if self.open.replace(at) != Some(at) {
            self.scribe = Scribe::default();
            self.pages.fetched.clear();
        }
    }

    fn read_battle(&mut self, at: usize) -> Result<Battle, Unopened> {
        let record = self.record(at, false);
        self.settle();
        let reading = self.is_reading();
        let slot = &self.slots[at];
        let record = match (record, slot.fault) {
            (_, Some(fault)) => return Err(Unopened::Unreadable(fault)),
            (Some(record), _) if !(reading && slot.is_behind()) => record,
            _ if reading => return Err(Unopened::Reading),
            _ if self.is_fragile() => return Err(Unopened::OutOfReach),
            _ => return Err(Unopened::Absent),
        };
        let (mut wanted, mut lost) = (Vec::new(), Vec::new());
        let opened = self.scribe.open(&record, &mut |id, accept| {
            let key = key::page(&slot.key, id);
            let fetched = self.pages.fetched.iter().find(|page| page.0 == key);
            let read = self.working.get(&key).is_some_and(|text| accept(&text))
                || self.pages.outgoing(&key).or(fetched.and_then(|page| page.1.as_deref())).is_some_and(accept);
            if !read {
                if fetched.is_none() { &mut wanted } else { &mut lost }.push(key);
            }
        });
        self.pages.wanted = wanted;
        self.pages.lost.append(&mut lost);
        if let Err(fault) = opened {
            (self.slots[at].fault, self.news.changed) = (Some(fault), true);
        }
        self.settle();
        let (battle, scribe) = opened.map_err(Unopened::Unreadable)?;
        if !self.pages.wanted.is_empty() && self.is_reading() {
            return Err(Unopened::Reading);
        }
        (self.pages.wanted, self.pages.fetched) = (Vec::new(), Vec::new());
        (self.scribe, self.slots[at].base) = (scribe, Some(record.head));
        Ok(battle)
    }
}
