//! Pages of old history, and making room in the working store.

use super::{Job, Store};
use crate::formats::save::{Kind, key, listed_pages};
use std::rc::Rc;

const HOUR: u64 = 3_600_000;

/// A page that no record lists is left this many hours, because its record may be on its way from another tab.
const GRACE: u64 = 24;

#[derive(Default)]
pub(super) struct Pages {
    /// The durable store's pages in order, once it has listed them.
    durable: Option<Vec<String>>,
    list_wanted: bool,
    /// Pages on their way to the durable store, each with whether a store has it already.
    outgoing: Vec<(String, Rc<String>, bool)>,
    /// Pages to read from the durable store, and those read.
    pub wanted: Vec<String>,
    pub fetched: Vec<(String, Option<String>)>,
    /// Pages that a battle lists, and that neither store had readable when it was opened.
    pub lost: Vec<String>,
    /// Battles whose families may have pages to collect.
    pub untidy: Vec<usize>,
}

impl Pages {
    pub fn is_durable(&self, key: &String) -> bool {
        self.durable.as_ref().is_some_and(|keys| keys.binary_search(key).is_ok())
    }

    pub fn outgoing(&self, key: &str) -> Option<&str> {
        self.outgoing.iter().find(|page| page.0 == key).map(|page| page.1.as_str())
    }

    pub fn send(&mut self, key: String, text: String, in_working: bool) {
        self.outgoing.push((key, Rc::new(text), in_working));
    }

    pub fn unstored(&self) -> Vec<(&str, &str)> {
        self.outgoing.iter().filter(|page| !page.2).map(|page| (&*page.0, page.1.as_str())).collect()
    }

    /// Whether a page whose key starts so is in neither store.
    pub fn lacks_any(&self, start: &str) -> bool {
        self.outgoing.iter().any(|page| !page.2 && page.0.starts_with(start))
    }

    pub fn reads(&self) -> Vec<Job> {
        self.wanted.iter().cloned().map(Job::Read).collect()
    }

    pub fn writes(&self, jobs: &mut Vec<Job>) {
        self.outgoing.iter().for_each(|page| jobs.push(Job::Add(page.0.clone(), page.1.clone())));
        if self.list_wanted && self.durable.is_none() {
            jobs.push(Job::ListPages);
        }
    }

    pub fn fetched(&mut self, key: String, text: Option<String>) {
        self.wanted.retain(|wanted| *wanted != key);
        self.fetched.push((key, text));
    }

    pub fn stored(&mut self, key: String) {
        if let Some(at) = self.outgoing.iter().position(|page| page.0 == key) {
            self.outgoing.remove(at);
        }
        if let Some(keys) = &mut self.durable
            && let Err(at) = keys.binary_search(&key)
        {
            keys.insert(at, key);
        }
    }
}

impl Store {
    /// Starts the housekeeping that can wait until the first screen is up.
    pub fn tidy(&mut self) {
        self.pages.list_wanted = true;
        self.settle();
    }

    pub(super) fn listed_pages(&mut self, list: &str) {
        self.pages.durable = Some(list.split('\n').filter(|key| key::is_page(key)).map(String::from).collect());
        self.copy_pages("page:");
        let erased = |at: &usize| self.slots[*at].head().is_some_and(|head| head.summary.erased);
        self.pages.untidy.extend((0..self.slots.len()).filter(erased));
    }

    /// Sends the durable store the working store's pages whose keys start so, unless it is known to have them.
    pub(super) fn copy_pages(&mut self, start: &str) {
        for key in self.working.keys() {
            if key.starts_with(start)
                && !self.pages.is_durable(&key)
                && self.pages.outgoing(&key).is_none()
                && let Some(text) = self.working.get(&key)
            {
                self.pages.send(key, text, true);
            }
        }
    }

    /// Stores a new page of this battle, and returns its id.
    pub(super) fn seal(&mut self, at: usize, text: String) -> String {
        let id = format!("{}-{}", self.surroundings.now() / HOUR, self.new_id());
        let key = key::page(&self.slots[at].key, &id);
        let in_working = self.set_making_room(&key, &text);
        self.pages.send(key, text, in_working);
        id
    }

    /// Offers the working store the pages that neither store has, because room may have been made.
    pub(super) fn rehouse_pages(&mut self) {
        for page in self.pages.outgoing.iter_mut().filter(|page| !page.2) {
            page.2 = self.working.set(&page.0, &page.1);
            if !page.2 {
                break;
            }
        }
    }

    /// At the quota, closed battles leave the working store, oldest first, and then pages. Only what is durable goes.
    pub(super) fn set_making_room(&mut self, key: &str, text: &str) -> bool {
        while !self.working.set(key, text) {
            let spare = |at: &usize| {
                let slot = &self.slots[*at];
                slot.working.is_some() && slot.key != key && slot.fault.is_none() && slot.is_durable()
            };
            let age = |at: &usize| self.slots[*at].working.as_ref().map(|head| (!head.deleted, head.summary.saved));
            match (0..self.slots.len()).filter(|at| !self.is_wanted(*at)).filter(spare).min_by_key(age) {
                Some(at) => self.evict(at),
                None if self.evict_pages("page:") => {}
                None => return false,
            }
        }
        true
    }

    /// Leaves a closed battle to the durable store, unless another tab has played on.
    pub(super) fn evict(&mut self, at: usize) {
        self.look(at);
        let slot = &mut self.slots[at];
        if slot.is_durable() && slot.fault.is_none() {
            (slot.held, slot.working, slot.glimpse) = (None, None, None);
            self.working.remove(&slot.key);
            let pages = key::page(&slot.key, "");
            self.evict_pages(&pages);
        }
    }

    fn evict_pages(&mut self, start: &str) -> bool {
        let mut keys = self.working.keys();
        keys.retain(|key| key.starts_with(start) && self.pages.is_durable(key));
        keys.iter().for_each(|key| self.working.remove(key));
        !keys.is_empty()
    }

    /// Whether a battle and every copy of it are erased.
    pub(super) fn is_extinct(&self, at: usize) -> bool {
        self.family(&self.slots[at].key).iter().all(|at| {
            let slot = &self.slots[*at];
            slot.is_empty() || slot.head().is_some_and(|head| head.summary.erased)
        })
    }

    /// The keys of the pages that a family lists, if both stores agree on every member and all can be read.
    fn pages_in_use(&mut self, at: usize) -> Option<Vec<String>> {
        let mut keys = Vec::new();
        for member in self.family(&self.slots[at].key) {
            let record = self.record(member, false);
            let slot = &self.slots[member];
            if slot.fault.is_some() || slot.doubted || !slot.is_durable() {
                return None;
            }
            if slot.head().is_some_and(|head| !head.summary.erased) {
                let ids = listed_pages(&record.filter(|_| !slot.is_behind())?)?;
                ids.iter().for_each(|id| keys.push(key::page(&slot.key, id)));
            }
        }
        Some(keys)
    }

    /// Removes pages that nothing lists. Returns whether the durable store has any to remove.
    pub(super) fn collect_pages(&mut self) -> bool {
        while self.pages.durable.is_some()
            && let Some(at) = self.pages.untidy.pop()
        {
            self.look_at_all();
            let in_use = if self.slots[at].kind == Some(Kind::Battle) { self.pages_in_use(at) } else { None };
            let Some(in_use) = in_use else { continue };
            let (start, extinct) = (key::page(&self.slots[at].key, ""), self.is_extinct(at));
            let hour = self.surroundings.now() / HOUR;
            let is_old = |id: &str| {
                let sealed = id.split_once('-').and_then(|parts| parts.0.parse::<u32>().ok());
                sealed.is_some_and(|sealed| u64::from(sealed) + GRACE < hour)
            };
            self.pages.durable.get_or_insert_default().retain(|key| {
                let orphan = key.strip_prefix(&start).is_some_and(|id| extinct || is_old(id) && !in_use.contains(key));
                if orphan {
                    self.working.remove(key);
                    self.line.doomed.push(key.clone());
                }
                !orphan
            });
        }
        !self.line.doomed.is_empty()
    }
}
