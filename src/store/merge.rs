//! Decides where each copy of a record belongs.

use super::{Store, slot::covers};
use crate::formats::save::{Content, Head, Kind, Record, key};
use std::rc::Rc;

impl Store {
    /// Catches up with what the working store holds. Comes before every write to it.
    pub(super) fn look(&mut self, at: usize) {
        let slot = &mut self.slots[at];
        let glimpse = self.working.head(&slot.key);
        if glimpse == slot.glimpse {
            return;
        }
        slot.working = slot.read_head(glimpse.as_deref());
        // Absence never means deletion: another tab has left it to the durable store.
        slot.doubted |= glimpse.is_none();
        (slot.glimpse, slot.inherited) = (glimpse, true);
        self.news.changed = true;
        let Some(held) = slot.held.take() else { return };
        // What takes the place of unconfirmed work is held in its turn, in case the other tab closes.
        if covers(slot.working.as_ref(), &held.head) && !covers(slot.durable.as_ref(), &held.head) {
            self.slots[at].held = self.record(at, true);
        }
        self.offer(at, held);
    }

    /// The copy in hand. `check` reads the whole of one that comes from the working store.
    pub(super) fn record(&mut self, at: usize, check: bool) -> Option<Record> {
        self.look(at);
        let slot = &mut self.slots[at];
        if slot.held.is_some() || slot.working.is_none() {
            return slot.held.clone();
        }
        let text = self.working.get(&slot.key)?;
        let record = if check { Record::checked(&slot.key, text) } else { Record::read(text) };
        if let Err(fault) = record {
            (slot.fault, slot.working) = (Some(fault), None);
            self.news.changed = true;
        }
        record.ok()
    }

    /// Takes a copy in place of the one that it came from, or else beside it.
    pub(super) fn offer(&mut self, at: usize, record: Record) {
        self.look(at);
        let slot = &self.slots[at];
        match slot.in_hand() {
            _ if slot.fault.is_some() => self.keep_apart(at, record),
            Some(own) if own.covers(&record.head) => {}
            Some(own) if !record.head.covers(own) => self.keep_apart(at, record),
            _ => self.hold(at, record),
        }
    }

    pub(super) fn hold(&mut self, at: usize, record: Record) {
        self.slots[at].held = Some(record);
        self.write_working(at);
    }

    fn write_working(&mut self, at: usize) {
        let Some(record) = self.slots[at].spilt().cloned() else { return };
        let key = self.slots[at].key.clone();
        self.rehouse_pages();
        // A record is never stored ahead of its pages.
        if !self.pages.lacks_any(&key::page(&key, "")) && self.set_making_room(&key, &record.text) {
            let slot = &mut self.slots[at];
            (slot.glimpse, slot.working) = (Some(record.head.text.clone()), Some(record.head));
        }
    }

    /// The other members of a record's family that are fit to hold a copy.
    fn kin(&self, at: usize) -> Vec<usize> {
        let mut family = self.family(&self.slots[at].key);
        family.retain(|other| *other != at && self.slots[*other].fault.is_none() && !self.slots[*other].is_forked());
        family
    }

    /// Whether a copy lives on under another key. Notes are not worth keeping twice.
    pub(super) fn is_kept(&self, at: usize, head: &Head) -> bool {
        self.slots[at].kind == Some(Kind::Note) || self.kin(at).iter().any(|kin| covers(self.slots[*kin].head(), head))
    }

    /// The key and head of another record in the durable store that covers this copy.
    pub(super) fn durable_keeper(&self, at: usize, head: &Head) -> Option<(&str, &Head)> {
        self.kin(at).into_iter().find_map(|kin| {
            let slot = &self.slots[kin];
            Some((&*slot.key, slot.durable.as_deref().filter(|keeper| keeper.covers(head))?))
        })
    }

    /// Keeps a copy under another key. The key comes from the copy, so that two tabs choose the same.
    pub(super) fn keep_apart(&mut self, at: usize, record: Record) {
        let (writer, revision) = record.head.summary.lineage.tip();
        let mut key = format!("{}~{writer}-{revision}", key::family(&self.slots[at].key));
        self.place(&key);
        for other in self.family(&key) {
            self.look(other);
        }
        if self.is_kept(at, &record.head) {
            return;
        }
        let leads_to_it = |other: &usize| {
            let slot = &self.slots[*other];
            slot.head().is_some() && slot.head().into_iter().chain(slot.in_hand()).all(|own| record.head.covers(own))
        };
        let place = self.kin(at).into_iter().find(leads_to_it).unwrap_or_else(|| {
            if !record.head.deleted && self.slots[at].fault.is_none() {
                self.news.kept_both = Some(record.head.summary.name.clone());
            }
            loop {
                let place = self.look_up(&key);
                if self.slots[place].is_empty() {
                    break place;
                }
                key.push('x');
            }
        });
        self.news.changed = true;
        self.hold(place, record);
    }

    /// Writes new content on top of `base`, with a revision above `above` too. If `base` is stale, both are kept.
    pub(super) fn write(&mut self, at: usize, base: Option<Rc<Head>>, above: u32, deleted: bool, content: Content) {
        let Content { mut summary, json } = content;
        let lineage = base.as_ref().map(|base| base.summary.lineage.clone()).unwrap_or_default();
        let revision = base.as_ref().map_or(0, |base| base.revision).max(above).saturating_add(1);
        let slot = &self.slots[at];
        let last = slot.written.as_ref().map(|written| written.summary.lineage.tip());
        let writer = last.filter(|last| lineage.includes(*last)).map_or_else(|| self.new_id(), |last| last.0.into());
        summary.lineage = lineage.then(&writer, revision);
        if summary.saved == 0 {
            summary.saved = self.surroundings.now();
        }
        let record = Record::new(revision, deleted, summary, &json);
        let slot = &mut self.slots[at];
        if slot.base == base {
            slot.base = Some(record.head.clone());
        }
        slot.written = Some(record.head.clone());
        self.offer(at, record);
    }

    /// Writes the copy in hand again, with its content as it is.
    fn rewrite(&mut self, at: usize, above: u32, deleted: Option<bool>) {
        let Some(record) = self.record(at, true) else { return };
        self.write(at, Some(record.head.clone()), above, deleted.unwrap_or(record.head.deleted), record.to_content());
    }

    /// Does what can be done for a record without the durable store.
    pub(super) fn mend(&mut self, at: usize) {
        if self.slots[at].fault.is_some() {
            return self.salvage(at);
        }
        let slot = &self.slots[at];
        if let Some(durable) = slot.durable.clone()
            && slot.is_forked()
            && slot.in_hand().is_some_and(|own| own.revision <= durable.revision)
            && self.is_kept(at, &durable)
        {
            // The durable store takes a record only over a lower revision.
            self.rewrite(at, durable.revision, None);
        }
        let slot = &mut self.slots[at];
        if slot.marking.is_some() && slot.in_hand().is_some() && (!slot.is_behind() || slot.is_forked()) {
            let deleted = slot.marking.take();
            self.rewrite(at, 0, deleted);
        }
        if self.slots[at].held.is_some() && self.slots[at].is_durable() {
            self.release(at);
        }
    }

    /// Lets go of a held copy that the durable store has, unless it is wanted and the working store has no room.
    fn release(&mut self, at: usize) {
        self.look(at);
        if self.slots[at].spilt().is_some() && self.is_wanted(at) {
            self.write_working(at);
        } else if self.slots[at].spilt().is_some() {
            self.evict(at);
        } else if self.slots[at].is_durable() {
            self.slots[at].held = None;
        }
    }

    /// Copies out whatever is still readable under a key that can no longer be written.
    fn salvage(&mut self, at: usize) {
        let slot = &self.slots[at];
        if slot.in_hand().is_some_and(|own| !self.is_kept(at, own))
            && let Some(record) = self.record(at, true)
        {
            self.keep_apart(at, record);
        }
        self.slots[at].held = None;
    }
}
