//! Listing, saving and deleting records.

use super::{Store, slot::Slot};
use crate::formats::save::{Content, Fault, Head, Kind, Record, key};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: String,
    pub kind: Kind,
    pub head: Rc<Head>,
    /// It was kept apart from an original that is still listed.
    pub is_copy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub key: String,
    pub fault: Fault,
    /// Whether a readable copy of it is listed.
    pub has_copy: bool,
}

impl Slot {
    fn listed(&self, deleted: bool) -> Option<&Rc<Head>> {
        self.head().filter(|head| !head.summary.erased && self.is_deleted() == deleted)
    }
}

impl Store {
    /// The records of a kind that are deleted, or those that are not, most recently saved first.
    pub fn list(&self, kind: Kind, deleted: bool) -> Vec<Listed> {
        let mut list: Vec<Listed> = Vec::new();
        for slot in self.slots.iter().filter(|slot| slot.kind == Some(kind)) {
            let Some(head) = slot.listed(deleted).cloned() else { continue };
            let original = key::family(&slot.key);
            let is_copy = original != slot.key
                && self.slots.iter().any(|other| other.key == original && other.listed(deleted).is_some());
            let place = list.partition_point(|other| other.head.summary.saved > head.summary.saved);
            list.insert(place, Listed { id: key::id(&slot.key).into(), kind, head, is_copy });
        }
        list
    }

    pub fn unreadable(&self) -> Vec<Unreadable> {
        let unreadable = |slot: &Slot| {
            let fault = slot.fault?;
            let has_copy = self.family(&slot.key).iter().any(|at| self.slots[*at].listed(false).is_some());
            Some(Unreadable { key: slot.key.clone(), fault, has_copy })
        };
        self.slots.iter().filter_map(unreadable).collect()
    }

    /// Hands each army or house ruleset to `read`, which says whether it could read it. A later save builds on that copy.
    pub fn read_each(&mut self, kind: Kind, read: &mut dyn FnMut(&Listed, &Record) -> bool) {
        for listed in self.list(kind, false) {
            let at = self.place(&kind.key(&listed.id));
            let Some(record) = self.record(at, false).filter(|record| !record.head.deleted) else { continue };
            if read(&listed, &record) {
                self.slots[at].base = Some(record.head);
            } else {
                (self.slots[at].fault, self.news.changed) = (Some(Fault::Damaged), true);
            }
        }
        self.settle();
    }

    /// Saves an army or house ruleset. If another tab has saved it since this one last read it, both are kept.
    pub fn save_record(&mut self, kind: Kind, id: &str, content: Content) {
        let at = self.place(&kind.key(id));
        self.save(at, content);
    }

    pub(super) fn save(&mut self, at: usize, content: Content) {
        self.write(at, self.slots[at].base.clone(), 0, false, content);
        self.retry();
    }

    /// A note's value, and when it was made.
    pub fn note(&mut self, name: &str) -> Option<(String, u64)> {
        let at = self.look_up(&Kind::Note.key(name));
        self.slots[at].head().map(|head| (head.summary.name.clone(), head.summary.saved))
    }

    pub fn set_note(&mut self, name: &str, value: &str) {
        let at = self.look_up(&Kind::Note.key(name));
        self.slots[at].base = self.slots[at].head().cloned();
        self.save(at, Content::note(value));
    }

    fn find(&self, id: &str) -> Option<usize> {
        self.slots.iter().position(|slot| key::id(&slot.key) == id && slot.head().is_some())
    }

    /// Deletes a record or brings it back. A tombstone keeps its content.
    pub fn set_deleted(&mut self, id: &str, deleted: bool) {
        if let Some(at) = self.find(id) {
            self.look(at);
            self.slots[at].marking =
                Some(deleted).filter(|_| self.slots[at].head().is_some_and(|head| !head.summary.erased));
            self.retry();
        }
    }

    /// Drops the content and history of a deleted record for good.
    pub fn erase(&mut self, id: &str) {
        let Some(at) = self.find(id) else { return };
        self.look(at);
        if self.slots[at].is_deleted() {
            let base = self.slots[at].head().cloned();
            self.slots[at].marking = None;
            self.write(at, base, 0, true, Content::erased());
            self.drop_pages(at);
        }
    }

    /// Removes a record that cannot be read from both stores. Only the player may ask for this.
    pub fn discard(&mut self, key: &str) {
        let at = self.place(key);
        if self.slots[at].fault.is_some() {
            self.working.remove(key);
            self.line.doomed.push(key.into());
            self.slots[at] = Slot { key: key.into(), kind: key::kind(key), ..Slot::default() };
            self.drop_pages(at);
        }
    }

    fn drop_pages(&mut self, at: usize) {
        // The working store's go now, so that erasing makes room even when the durable store is out of reach.
        if self.slots[at].kind == Some(Kind::Battle) && self.is_extinct(at) {
            let start = key::page(&self.slots[at].key, "");
            self.working.keys().iter().filter(|key| key.starts_with(&start)).for_each(|key| self.working.remove(key));
        }
        self.pages.untidy.push(at);
        self.retry();
    }
}
