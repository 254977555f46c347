use super::ChipId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmyBreak {
    pub measure: Measure,
    /// Applies to an army with no factor of its own.
    pub share: Share,
}

/// Demoralisation of any formation below the army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormationBreak {
    pub measure: Measure,
    /// Applies where neither the formation nor its army has a factor.
    pub share: Share,
    /// The permanent fatigue that each remaining unit takes.
    pub fatigue: u8,
    /// The chip that each remaining unit takes, unless it has a worse one.
    pub chip: Option<ChipId>,
}

/// What a lost unit counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Its resilience, plus its strength modifier toward the army's break point.
    Points,
    Units,
}

/// An exact fraction, because a third is no whole percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Share {
    pub parts: u8,
    pub of: u8,
}

impl Share {
    pub const fn percent(parts: u8) -> Self {
        Self { parts, of: 100 }
    }

    /// This share of a sum, rounded up, and at least 1.
    pub fn threshold(self, sum: u32) -> u32 {
        (sum * u32::from(self.parts)).div_ceil(self.of.into()).max(1)
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.parts, self.of) {
            (parts, 100) => write!(out, "{parts}%"),
            (1, 2) => out.write_str("half"),
            (1, 3) => out.write_str("a third"),
            (1, 4) => out.write_str("a quarter"),
            (2, 3) => out.write_str("two thirds"),
            (parts, of) => write!(out, "{parts}/{of}"),
        }
    }
}
