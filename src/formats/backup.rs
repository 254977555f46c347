//! Reads a backup: `{"mettle":"backup","version":1,"made":MILLISECONDS,"items":[[KEY,ITEM],…]}`.
//!
//! An item is a record or page as stored, or a string if what was stored is not JSON. public/storage.js writes
//! backups, because the rescue page must make one with no wasm.

use super::save::{Fault, Kind, Record, Summary, VERSION, key, page_text};
use crate::json::{self, Raw};
use serde::Deserialize;

/// Several thousand battles of the usual size.
pub const MOST_MEGABYTES: u32 = 200;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Milliseconds since 1970.
    pub made: u64,
    /// By key. Two have one key only if neither came from the other.
    pub records: Vec<(String, Record)>,
    pub pages: Vec<(String, String)>,
    pub unreadable: Vec<Fault>,
}

#[derive(Deserialize)]
struct File {
    mettle: String,
    version: u32,
    #[serde(default)]
    made: u64,
    items: Option<Raw>,
}

/// A record or a page.
#[derive(Deserialize)]
struct Item {
    version: u32,
    revision: Option<Raw>,
    deleted: Option<Raw>,
    body: Option<Raw>,
    entries: Option<Raw>,
}

#[derive(Deserialize)]
struct Body {
    content: Raw,
}

const NOT_A_BACKUP: &str = "This is not a Mettle backup. A backup is a .json file made under “Back up and restore”.";

impl Backup {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > (MOST_MEGABYTES as usize) << 20 {
            return Err(format!("This is too big for a backup. The most is {MOST_MEGABYTES} MB."));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        let file: File = json::read(text).map_err(|cause| match cause.strip_prefix(json::NOT_JSON) {
            _ if !text.contains("\"mettle\"") => String::from(NOT_A_BACKUP),
            _ if cause == json::CUT_SHORT => {
                "This backup is cut short. Copy or send the whole of it, and try again.".into()
            }
            Some(place) => format!("This backup is damaged{place}. Try another copy."),
            None => String::from(NOT_A_BACKUP),
        })?;
        if file.mettle != "backup" {
            return Err(NOT_A_BACKUP.into());
        }
        if file.version > VERSION {
            return Err("This backup was made by a newer version of Mettle. Update the app, and try again.".into());
        }
        let items: Vec<(String, Raw)> = file.items.and_then(|items| json::read(&items.0).ok()).ok_or(NOT_A_BACKUP)?;
        let mut backup = Self { made: file.made, ..Self::default() };
        for (key, item) in items {
            backup.add(key, &item.0);
        }
        backup.records.retain(|(_, record)| !record.head.summary.erased);
        Ok(backup)
    }

    fn add(&mut self, key: String, text: &str) {
        if key::is_page(&key) {
            let fit = key.split(':').all(is_plain);
            let entries = Item::read(text).ok().and_then(|page| page.entries).filter(|_| fit);
            self.pages.extend(entries.map(|entries| (key, page_text(&entries.0))));
        } else if key::kind(&key) != Some(Kind::Note) {
            match read_record(&key, text) {
                Ok(record) => self.add_record(key, record),
                Err(fault) => self.unreadable.push(fault),
            }
        }
    }

    /// A backup may hold each store's copy of a record.
    fn add_record(&mut self, key: String, record: Record) {
        if !self.records.iter().any(|other| other.0 == key && other.1.head.covers(&record.head)) {
            self.records.retain(|other| other.0 != key || !record.head.covers(&other.1.head));
            self.records.push((key, record));
        }
    }
}

impl Item {
    fn read(text: &str) -> Result<Self, Fault> {
        let item: Self = json::read(text).map_err(|_| Fault::Damaged)?;
        match item.version {
            VERSION => Ok(item),
            0 => Err(Fault::Damaged),
            _ => Err(Fault::Newer),
        }
    }
}

/// Writes the envelope afresh, so that a file which has been indented or had its fields sorted reads the same.
fn read_record(key: &str, text: &str) -> Result<Record, Fault> {
    let item = Item::read(text)?;
    let rewrite = || {
        let body = &item.body?.0;
        let summary: Summary = json::read(body).ok()?;
        let Body { content } = json::read(body).ok()?;
        // Room is left to count on, and the id and writer must be fit for a key and an address.
        let revision = item.revision?.0.parse().ok().filter(|revision| *revision < u32::MAX / 2)?;
        let names_fit = is_plain(key::id(key)) && is_plain(summary.lineage.tip().0);
        names_fit.then_some(Record::new(revision, item.deleted?.0.parse().ok()?, summary, &content.0))
    };
    Record::checked(key, rewrite().ok_or(Fault::Damaged)?.text.to_string())
}

fn is_plain(name: &str) -> bool {
    (1..=100).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"~-".contains(&byte))
}
