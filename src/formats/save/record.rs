//! The envelope: `{"version":1,"revision":N,"deleted":false,"body":{…summary…,"content":…}}`.
//!
//! All that comes before `,"content":` is the head. It is enough to list a record and to compare two copies.

use super::Lineage;
use crate::json;
use crate::roster::is_default;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const VERSION: u32 = 1;

/// No JSON string can hold this, because its quotes would be escaped.
const CONTENT: &str = ",\"content\":";

/// Why a record cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    /// Saved by a later release.
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub lineage: Lineage,
    /// Milliseconds since 1970.
    pub saved: u64,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub armies: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub result: Option<String>,
    /// Deleted for good: the content is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub erased: bool,
}

impl Summary {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Head {
    /// As stored. No two writes have the same.
    pub text: String,
    pub revision: u32,
    pub deleted: bool,
    pub summary: Summary,
}

impl Head {
    pub fn read(text: &str) -> Result<Rc<Self>, Fault> {
        let (version, rest) = field(text, "{\"version\":").ok_or(Fault::Damaged)?;
        let version: u32 = version.trim().parse().map_err(|_| Fault::Damaged)?;
        if version > VERSION {
            return Err(Fault::Newer);
        }
        let read = || {
            let (revision, rest) = field(rest, "\"revision\":")?;
            let (deleted, rest) = field(rest, "\"deleted\":")?;
            let summary = json::read(&[rest.strip_prefix("\"body\":")?, "}"].concat()).ok()?;
            Some(Self { text: text.into(), revision: revision.parse().ok()?, deleted: deleted.parse().ok()?, summary })
        };
        read().filter(|_| version == VERSION).map(Rc::new).ok_or(Fault::Damaged)
    }

    /// Whether this is the other, or came from it: if so, nothing is lost by keeping only this.
    pub fn covers(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.text == other.text
            || self.revision > other.revision
                && (other.summary.erased || self.summary.lineage.includes(other.summary.lineage.tip()))
    }
}

fn field<'a>(text: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    text.strip_prefix(name)?.split_once(',')
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub head: Rc<Head>,
    pub text: Rc<String>,
}

impl Record {
    pub fn new(revision: u32, deleted: bool, summary: Summary, content: &str) -> Self {
        let mut head = format!(r#"{{"version":{VERSION},"revision":{revision},"deleted":{deleted},"body":"#);
        head += &json::write(&summary);
        head.pop();
        let text = Rc::new([&head, CONTENT, content, "}}"].concat());
        Self { head: Rc::new(Head { text: head, revision, deleted, summary }), text }
    }

    /// Reads its head, and leaves its content unread.
    pub fn read(text: String) -> Result<Self, Fault> {
        Ok(Self { head: Head::read(Self::head_of(&text))?, text: Rc::new(text) })
    }

    /// The head of a stored text. Of one that is cut short or has no head, only enough to show its version.
    pub fn head_of(text: &str) -> &str {
        let end = text.find(CONTENT).filter(|_| text.ends_with("}}"));
        end.map_or_else(|| text.split_inclusive(',').next().unwrap_or(text), |end| &text[..end])
    }

    pub fn content(&self) -> &str {
        self.text.get(self.head.text.len() + CONTENT.len()..self.text.len() - 2).unwrap_or_default()
    }
}
