//! Reads a backup: `{"mettle":"backup","version":1,"made":MILLISECONDS,"items":[[KEY,ITEM],…]}`.
//!
//! An item is a record or page as stored, or a string if what was stored is not JSON. public/storage.js writes
//! backups, because the rescue page must make one with no wasm.

use super::save::{Fault, Kind, Record, Summary, VERSION, key, page_text};
use crate::json;
use serde::Deserialize;
use serde_json::value::RawValue;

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
struct File<'a> {
    mettle: String,
    version: u32,
    #[serde(default)]
    made: u64,
    #[serde(borrow, default)]
    items: Option<&'a RawValue>,
}

/// A record or a page.
#[derive(Deserialize)]
struct Item<'a> {
    version: u32,
    #[serde(borrow, default)]
    revision: Option<&'a RawValue>,
    #[serde(borrow, default)]
    deleted: Option<&'a RawValue>,
    #[serde(borrow, default)]
    body: Option<&'a RawValue>,
    #[serde(borrow, default)]
    entries: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    content: &'a RawValue,
}

const NOT_A_BACKUP: &str = "This is not a Mettle backup. A backup is a .json file made under “Back up and restore”.";

impl Backup {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > (MOST_MEGABYTES as usize) << 20 {
            return Err(format!("This is too big for a backup. The most is {MOST_MEGABYTES} MB."));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        let file: File = serde_json::from_str(text).map_err(|error| match text.contains("\"mettle\"") {
            true if error.is_eof() => "This backup is cut short. Copy or send the whole of it, and try again.".into(),
            true if error.is_syntax() => {
                format!("This backup is damaged at line {}, column {}. Try another copy.", error.line(), error.column())
            }
            _ => String::from(NOT_A_BACKUP),
        })?;
        if file.mettle != "backup" {
            return Err(NOT_A_BACKUP.into());
        }
        if file.version > VERSION {
            return Err("This backup was made by a newer version of Mettle. Update the app, and try again.".into());
        }
        let items: Vec<(String, &RawValue)> =
            file.items.and_then(|items| serde_json::from_str(items.get()).ok()).ok_or(NOT_A_BACKUP)?;
        let mut backup = Self { made: file.made, ..Self::default() };
        for (key, item) in items {
            backup.add(key, item.get());
        }
        backup.records.retain(|(_, record)| !record.head.summary.erased);
        Ok(backup)
    }

    fn add(&mut self, key: String, text: &str) {
        if key::is_page(&key) {
            let fit = key.split(':').all(is_plain);
            let entries = Item::read(text).ok().and_then(|page| page.entries).filter(|_| fit);
            self.pages.extend(entries.map(|entries| (key, page_text(entries.get()))));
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

impl<'a> Item<'a> {
    fn read(text: &'a str) -> Result<Self, Fault> {
        let item: Self = serde_json::from_str(text).map_err(|_| Fault::Damaged)?;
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
        let body = item.body?.get();
        let summary: Summary = json::read(body).ok()?;
        let Body { content } = serde_json::from_str(body).ok()?;
        // Room is left to count on, and the id and writer must be fit for a key and an address.
        let revision = item.revision?.get().parse().ok().filter(|revision| *revision < u32::MAX / 2)?;
        let names_fit = is_plain(key::id(key)) && is_plain(summary.lineage.tip().0);
        names_fit.then_some(Record::new(revision, item.deleted?.get().parse().ok()?, summary, content.get()))
    };
    Record::checked(key, rewrite().ok_or(Fault::Damaged)?.text.to_string())
}

fn is_plain(name: &str) -> bool {
    (1..=100).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"~-".contains(&byte))
}
