//! Merges a backup into what is here.

use super::Store;
use crate::formats::{
    backup::Backup,
    save::{Head, Record, is_sound_page, key},
};

/// What restoring does with one of a backup's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    /// It carries on from the copy here, and replaces it.
    Updated,
    /// It and the copy here have gone different ways, so both are kept.
    KeptBeside,
    /// It was deleted here, and comes back.
    BroughtBack,
    /// It is here already, but the backup has history that could not be read here.
    Mends,
    Same,
    /// The copy here carries on from it, and stays.
    Older,
    /// It is deleted in the backup. Restoring never deletes.
    Spared,
}

impl Fate {
    pub fn changes_something(self) -> bool {
        !matches!(self, Self::Same | Self::Older | Self::Spared)
    }
}

impl Store {
    /// The fate of each of the backup's records. Changes nothing.
    pub fn preview(&mut self, backup: &Backup) -> Vec<Fate> {
        self.look_at_all();
        let fate = |(key, record): &(String, Record)| {
            let (fate, start) = (self.fate(key, &record.head).0, key::page(key, ""));
            let mends = || backup.pages.iter().any(|page| page.0.starts_with(&start) && self.mends(&page.0, &page.1));
            if !fate.changes_something() && !self.pages.lost.is_empty() && mends() { Fate::Mends } else { fate }
        };
        backup.records.iter().map(fate).collect()
    }

    /// A record's fate, and the place that it concerns.
    fn fate(&mut self, key: &str, head: &Head) -> (Fate, usize) {
        let own = self.place(key);
        let mut family = self.family(key);
        family.insert(0, own);
        let find = |wanted: &dyn Fn(&Head, bool) -> bool| {
            let fits =
                |at: &usize| self.slots[*at].head().is_some_and(|here| wanted(here, self.slots[*at].is_deleted()));
            family.iter().copied().find(fits)
        };
        if let Some(at) = find(&|here, deleted| here.covers(head) && (!deleted || head.deleted)) {
            (
                if self.slots[at].head().is_some_and(|here| here.text == head.text) { Fate::Same } else { Fate::Older },
                at,
            )
        } else if let Some(at) =
            find(&|here, _| here.covers(head) && !here.summary.erased).or(find(&|here, _| here.covers(head)))
        {
            (Fate::BroughtBack, at)
        } else if let Some(at) = find(&|here, _| head.covers(here)) {
            (if head.deleted && !self.slots[at].is_deleted() { Fate::Spared } else { Fate::Updated }, at)
        } else {
            (if self.slots[own].is_empty() { Fate::Added } else { Fate::KeptBeside }, own)
        }
    }

    pub fn restore(&mut self, backup: &Backup) {
        self.look_at_all();
        let families: Vec<String> = backup.records.iter().map(|(key, _)| key::page(key, "")).collect();
        let wanted = || backup.pages.iter().filter(|page| families.iter().any(|start| page.0.starts_with(start)));
        self.line.doomed.retain(|doomed| wanted().all(|page| page.0 != *doomed));
        // Even a battle that is here already may lack a page.
        for (key, text) in wanted() {
            self.restore_page(key, text);
        }
        for (key, record) in &backup.records {
            match self.fate(key, &record.head) {
                (Fate::Added | Fate::Updated, at) => self.offer(at, record.clone()),
                (Fate::KeptBeside, at) => self.keep_apart(at, record.clone()),
                (Fate::BroughtBack, at) => self.bring_back(at, record),
                (Fate::Mends | Fate::Same | Fate::Older | Fate::Spared, _) => {}
            }
        }
        // The preview has told the player already.
        (self.news.kept_both, self.news.changed) = (None, true);
        self.retry();
    }

    /// Whether this page of a backup can take the place of one that was lost.
    fn mends(&self, key: &String, text: &str) -> bool {
        self.pages.lost.contains(key) && is_sound_page(text)
    }

    fn restore_page(&mut self, key: &String, text: &str) {
        let stored = if self.mends(key, text) {
            self.pages.lost.retain(|lost| lost != key);
            // The durable store never writes over a page. It removes and adds in one transaction.
            self.line.doomed.push(key.clone());
            self.working.set(key, text)
        } else {
            self.pages.is_durable(key) || self.working.head(key).is_some()
        };
        self.pages.send(key.clone(), text.into(), stored);
    }

    fn bring_back(&mut self, at: usize, record: &Record) {
        match self.slots[at].head().filter(|here| here.summary.erased).map(|here| here.revision) {
            Some(erased) => self.write(at, Some(record.head.clone()), erased, false, record.to_content()),
            None => self.slots[at].marking = Some(false),
        }
    }
}
