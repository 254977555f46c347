//! Keys are `KIND:ID` for a record and `page:BATTLE:PAGE` for a page.
//!
//! A copy that was kept apart from its original has the id `ORIGINAL~SUFFIX`. They are one family, and share pages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Battle,
    Army,
    Rules,
    /// A fact about this device, such as which battle is open.
    Note,
}

const KINDS: [(Kind, &str); 4] =
    [(Kind::Battle, "battle:"), (Kind::Army, "army:"), (Kind::Rules, "rules:"), (Kind::Note, "note:")];

impl Kind {
    pub fn key(self, id: &str) -> String {
        [KINDS[self as usize].1, id].concat()
    }
}

pub fn kind(key: &str) -> Option<Kind> {
    KINDS.iter().find(|kind| key.starts_with(kind.1)).map(|kind| kind.0)
}

pub fn id(key: &str) -> &str {
    key.split_once(':').map_or(key, |parts| parts.1)
}

/// The key of the original.
pub fn family(key: &str) -> &str {
    key.split_once('~').map_or(key, |parts| parts.0)
}

pub fn is_page(key: &str) -> bool {
    key.starts_with("page:")
}

/// A page of this battle's family. With an empty `page`, what all their keys start with.
pub fn page(battle_key: &str, page: &str) -> String {
    ["page:", id(family(battle_key)), ":", page].concat()
}
