//! Traffic with the durable store: one batch at a time, so that a slow store gets only the latest of each record.

use super::{Job, Outcome, Reply, Store};
use crate::formats::save::{Head, Kind, Record, key};
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Line {
    /// The jobs that are awaiting a reply.
    sent: Vec<Job>,
    /// Whether the durable store has listed its records.
    listed: bool,
    silent: bool,
    /// The last batch failed. Nothing is sent until the player does something more.
    stalled: bool,
    /// A batch has failed, and no write has got through since.
    failing: bool,
    /// Keys to remove.
    pub doomed: Vec<String>,
}

impl Store {
    /// Whether a read is on its way that is worth waiting for.
    pub fn is_reading(&self) -> bool {
        !self.is_idle() && !self.line.silent && !self.reads().is_empty()
    }

    /// Whether the durable store has answered everything that it was sent.
    pub fn is_idle(&self) -> bool {
        self.line.sent.is_empty()
    }

    /// Whether the durable store is failing or silent.
    pub fn is_fragile(&self) -> bool {
        self.line.failing || self.line.silent
    }

    /// `false` while there is work that neither store has taken.
    pub fn is_saved(&self) -> bool {
        !self.is_fragile() || self.unstored().is_empty()
    }

    /// The key and text of each record and page that is in neither store yet.
    pub fn unstored(&self) -> Vec<(&str, &str)> {
        let mut found = self.pages.unstored();
        for slot in self.slots.iter().filter(|slot| slot.kind != Some(Kind::Note) && !slot.is_durable()) {
            found.extend(slot.spilt().map(|record| (&*slot.key, record.text.as_str())));
        }
        found
    }

    /// Gives a durable store that has failed another try.
    pub fn retry(&mut self) {
        self.line.stalled = false;
        self.settle();
    }

    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Silent => self.line.silent = true,
            Reply::Written(key) => {
                let at = self.look_up(&key);
                self.slots[at].doubted = true;
            }
            Reply::Failed => {
                self.line.sent.clear();
                self.news.changed |= !self.line.failing;
                (self.line.silent, self.line.stalled, self.line.failing) = (false, true, true);
            }
            Reply::Outcomes(outcomes) => {
                self.line.silent = false;
                for (job, outcome) in std::mem::take(&mut self.line.sent).into_iter().zip(outcomes) {
                    self.conclude(job, outcome);
                }
            }
        }
        self.settle();
    }

    fn conclude(&mut self, job: Job, outcome: Outcome) {
        match (job, outcome) {
            (Job::ListRecords, Outcome::Found(list)) => self.listed(&list.unwrap_or_default()),
            (Job::ListPages, Outcome::Found(list)) => self.listed_pages(&list.unwrap_or_default()),
            (Job::Read(key), Outcome::Found(text)) if key::is_page(&key) => {
                self.pages.fetched(key, text);
                self.news.changed = true;
            }
            (Job::Read(key) | Job::Expect(key, _) | Job::Replace { key, .. }, Outcome::Found(text)) => {
                self.found(&key, text)
            }
            (Job::Replace { key, text, .. }, Outcome::Done) => {
                let at = self.place(&key);
                self.slots[at].durable = Head::read(Record::head_of(&text)).ok();
                self.line.failing = false;
            }
            (Job::Add(key, _), _) => self.pages.stored(key),
            (Job::Remove(key), _) => self.line.doomed.retain(|doomed| *doomed != key),
            _ => {}
        }
    }

    fn listed(&mut self, list: &str) {
        (self.line.listed, self.line.failing, self.news.changed) = (true, false, true);
        let mut lines = list.split('\n');
        while let (Some(key), Some(head)) = (lines.next(), lines.next()) {
            let at = self.place(key);
            let slot = &mut self.slots[at];
            slot.durable = slot.working.clone().filter(|own| own.text == head).or_else(|| slot.read_head(Some(head)));
        }
    }

    fn found(&mut self, key: &str, text: Option<String>) {
        let at = self.look_up(key);
        let slot = &mut self.slots[at];
        let record = text.and_then(|text| Record::checked(key, text).map_err(|fault| slot.fault = Some(fault)).ok());
        let head: Option<Rc<Head>> = record.as_ref().map(|record| record.head.clone());
        // Whoever replaced a copy in the durable store has kept it. Keeping it again would start a tug of war.
        if slot.is_durable() && head.is_some() {
            slot.held = None;
        }
        self.news.changed = true;
        (slot.durable, slot.doubted) = (head, false);
        if let Some(record) = record.filter(|_| self.needs_durable_copy(at)) {
            self.offer(at, record);
        }
    }

    fn needs_durable_copy(&self, at: usize) -> bool {
        let slot = &self.slots[at];
        slot.durable.as_ref().is_some_and(|durable| match slot.fault.is_some() || slot.is_forked() {
            true => !self.is_kept(at, durable),
            false => slot.is_behind() && (slot.in_hand().is_some() || self.is_wanted(at)),
        })
    }

    fn reads(&self) -> Vec<Job> {
        if !self.line.listed {
            return vec![Job::ListRecords];
        }
        let mut jobs = self.pages.reads();
        for (at, slot) in self.slots.iter().enumerate() {
            if slot.doubted || self.needs_durable_copy(at) {
                jobs.push(Job::Read(slot.key.clone()));
            }
        }
        jobs
    }

    fn writes(&mut self) -> Vec<Job> {
        let mut jobs = Vec::new();
        self.line.doomed.iter().for_each(|key| jobs.push(Job::Remove(key.clone())));
        for at in 0..self.slots.len() {
            if self.slots[at].fault.is_some() || self.slots[at].is_durable() {
                continue;
            }
            let Some(Record { head, text }) = self.record(at, true) else { continue };
            if std::mem::take(&mut self.slots[at].inherited) {
                self.copy_pages(&key::page(&self.slots[at].key, ""));
            }
            let slot = &self.slots[at];
            let old = slot.durable.as_ref();
            if slot.fault.is_some() || old.is_some_and(|old| head.revision <= old.revision) {
                continue;
            }
            if let Some(old) = old.filter(|old| !head.covers(old) && slot.kind != Some(Kind::Note)) {
                // Other work is written over only while another key holds it, and another tab may have changed that.
                let Some((key, keeper)) = self.durable_keeper(at, old) else { continue };
                jobs.insert(0, Job::Expect(key.into(), keeper.text.clone()));
            }
            jobs.push(Job::Replace { key: slot.key.clone(), text, over: old.map(|old| old.text.clone()) });
        }
        self.pages.writes(&mut jobs);
        jobs
    }

    /// Brings the two stores a step nearer to agreeing.
    pub(super) fn settle(&mut self) {
        let mut changed = std::mem::take(&mut self.news.changed);
        loop {
            for at in 0..self.slots.len() {
                self.mend(at);
            }
            if self.line.sent.is_empty() && !self.line.stalled {
                self.send();
            }
            // Looking at the working store can turn up more to do.
            if !std::mem::take(&mut self.news.changed) {
                break;
            }
            changed = true;
        }
        self.news.changed = changed;
    }

    fn send(&mut self) {
        let mut jobs = self.reads();
        if jobs.is_empty() {
            jobs = self.writes();
        }
        if jobs.is_empty() && self.collect_pages() {
            jobs = self.writes();
        }
        if !jobs.is_empty() {
            self.durable.send(&jobs);
            self.line.sent = jobs;
        }
    }
}
