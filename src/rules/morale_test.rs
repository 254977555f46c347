use super::{ChipId, Dice};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Test {
    /// Names the row of dice: "Morale test".
    pub name: String,
    pub dice: Dice,
    pub reading: Reading,
    /// One number for each grade: its target, or its modifier when the total is read from bands.
    pub by_grade: Vec<i8>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub naturals: Naturals,
    /// The first serves every chip that a later one does not name.
    pub tables: Vec<Table>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reading {
    /// Reach the grade's target, or throw `reaction` on the table. `modified` adds the modifiers to that throw too.
    Target { reaction: Dice, modified: bool },
    /// The modified total is looked up on the table.
    Bands,
}

/// Unmodified totals that settle a throw whatever the modifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Naturals {
    pub pass_from: Option<u8>,
    pub fail_to: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    /// The present chips that use this table. Empty on a test's first table.
    #[serde(default)]
    pub for_chips: Vec<ChipId>,
    pub bands: Vec<Band>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub from: i8,
    pub to: i8,
    /// `None` holds.
    pub chip: Option<ChipId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub name: String,
    pub amount: i8,
    pub when: When,
}

/// How many times a modifier counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Ticked,
    /// As often as the player says, up to this many times.
    Counted(u8),
    /// For the grade at this place, from 0.
    Grade(u8),
    Chip(ChipId),
    /// Once for each whole step of this percentage lost.
    Losses(u8),
    /// Once for each point.
    Fatigue,
}

impl When {
    /// Whether it counts without the player saying so.
    pub fn is_automatic(self) -> bool {
        !matches!(self, Self::Ticked | Self::Counted(_))
    }
}

impl Test {
    /// The table for a unit that holds this chip. Checked rules always have one.
    pub fn table(&self, chip: ChipId) -> &Table {
        self.tables.iter().find(|table| table.for_chips.contains(&chip)).unwrap_or(&self.tables[0])
    }

    /// The dice whose total is looked up on the tables.
    pub fn table_dice(&self) -> Dice {
        match self.reading {
            Reading::Target { reaction, .. } => reaction,
            Reading::Bands => self.dice,
        }
    }
}

impl Table {
    /// The result of a total. One that modifiers push past either end takes the result at that end.
    pub fn result(&self, total: i16) -> Option<ChipId> {
        let distance = |band: &&Band| total.abs_diff(total.min(band.to.into()).max(band.from.into()));
        self.bands.iter().min_by_key(distance).and_then(|band| band.chip)
    }
}

impl Naturals {
    /// Whether this throw passes automatically, fails automatically, or neither.
    pub fn settles(self, total: u8) -> Option<bool> {
        if self.fail_to.is_some_and(|most| total <= most) {
            Some(false)
        } else {
            self.pass_from.is_some_and(|least| total >= least).then_some(true)
        }
    }
}
