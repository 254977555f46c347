//! What is stored: one record for each battle, army and house ruleset, and pages of old history.

mod battle;
pub mod key;
mod lineage;
mod record;

pub use battle::{PageSource, Scribe, is_sound_page, listed_pages, page_text};
pub use key::Kind;
pub use lineage::Lineage;
pub use record::{Fault, Head, Record, Summary, VERSION};

use crate::{json, roster::Formation, rules::HouseRules};

/// What a record holds, with the summary that lists it.
pub struct Content {
    pub summary: Summary,
    pub json: String,
}

impl Content {
    pub fn army(army: &Formation) -> Self {
        Self { summary: Summary::named(&army.name), json: json::write(army) }
    }

    pub fn house_rules(rules: &HouseRules) -> Self {
        Self { summary: Summary::named(&rules.ruleset.name), json: json::write(rules) }
    }

    /// A note's whole value is its name, so that its head is enough to read it.
    pub fn note(value: &str) -> Self {
        Self { summary: Summary::named(value), json: "null".into() }
    }

    pub fn erased() -> Self {
        Self { summary: Summary { erased: true, ..Summary::default() }, json: "null".into() }
    }
}

impl Record {
    pub fn to_content(&self) -> Content {
        Content { summary: self.head.summary.clone(), json: self.content().into() }
    }

    pub fn army(&self) -> Option<Formation> {
        json::read(self.content()).ok()
    }

    pub fn house_rules(&self) -> Option<HouseRules> {
        json::read(self.content()).ok()
    }

    /// Reads the whole of a record, and not only its head.
    pub fn checked(key: &str, text: String) -> Result<Self, Fault> {
        let record = Self::read(text)?;
        let sound = match key::kind(key).ok_or(Fault::Newer)? {
            _ if record.head.summary.erased => true,
            Kind::Battle => listed_pages(&record).is_some(),
            Kind::Army => record.army().is_some(),
            Kind::Rules => record.house_rules().is_some(),
            Kind::Note => true,
        };
        if sound { Ok(record) } else { Err(Fault::Damaged) }
    }
}
