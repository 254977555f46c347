//! Reads a backup: `{"mettle":"backup","version":1,"made":MILLISECONDS,"items":[[KEY,ITEM],…]}`.
//!
//! An item is a record or page as stored, or a string if what was stored is not JSON. public/storage.js writes
//! backups, because the rescue page must make one with no wasm.

use super::save::{Fault, Kind, Record, Summary, VERSION, is_sound_page, key, page_text};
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
    items: Vec<(String, Raw)>,
}

/// A record, its body or a page. One type serves all three, because each reader costs code.
#[derive(Deserialize)]
struct Item {
    #[serde(default)]
    version: u32,
    revision: Option<Raw>,
    deleted: Option<Raw>,
    body: Option<Raw>,
    content: Option<Raw>,
    entries: Option<Raw>,
}

const NOT_A_BACKUP: &str = "This is not a Mettle backup. A backup is a .json file made under “Back up and restore”.";
const NEWER: &str = "This backup was made by a newer version of Mettle. Update the app, and try again.";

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
            None if matches!(Item::read(text), Err(Fault::Newer)) => NEWER.into(),
            None => String::from(NOT_A_BACKUP),
        })?;
        if file.mettle != "backup" {
            return Err(NOT_A_BACKUP.into());
        }
        if file.version > VERSION {
            return Err(NEWER.into());
        }
        let mut backup = Self { made: file.made, ..Self::default() };
        for (key, item) in file.items {
            backup.add(key, &item.0);
        }
        backup.records.retain(|(_, record)| !record.head.summary.erased);
        Ok(backup)
    }

    fn add(&mut self, key: String, text: &str) {
        if key::is_page(&key) {
            let Some(page) = read_page(text).filter(|_| key.split(':').all(is_plain)) else { return };
            // Each store's copy follows the other if they differ, and then one of them is damaged.
            self.pages.pop_if(|last| last.0 == key && !is_sound_page(&last.1));
            self.pages.push((key, page));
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

fn read_page(text: &str) -> Option<String> {
    let as_stored = text.starts_with(page_text("[").trim_end_matches('}')) && text.ends_with("]}");
    Some(if as_stored { text.into() } else { page_text(&Item::read(text).ok()?.entries?.0) })
}

fn read_record(key: &str, text: &str) -> Result<Record, Fault> {
    let record = Record::checked(key, text.into()).or_else(|_| Record::checked(key, in_order(text)?))?;
    // Room is left to count on, and the id and writer must be fit for a key and an address.
    let names_fit = is_plain(key::id(key)) && is_plain(record.head.summary.lineage.tip().0);
    if names_fit && record.head.revision < u32::MAX / 2 { Ok(record) } else { Err(Fault::Damaged) }
}

/// Writes the envelope afresh, so that a file which has had its fields sorted reads the same.
fn in_order(text: &str) -> Result<String, Fault> {
    let item = Item::read(text)?;
    let rewrite = || {
        let body = &item.body?.0;
        let summary: Summary = json::read(body).ok()?;
        let content = json::read::<Item>(body).ok()?.content;
        let content = content.as_ref().map_or("null", |content| &content.0);
        Some(Record::new(item.revision?.0.parse().ok()?, item.deleted?.0.parse().ok()?, summary, content))
    };
    Ok(rewrite().ok_or(Fault::Damaged)?.text.to_string())
}

fn is_plain(name: &str) -> bool {
    (1..=100).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"~-".contains(&byte))
}
