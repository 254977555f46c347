use super::Dice;
use serde::{Deserialize, Serialize};

/// A fatigue track. An effect of 0 does not apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fatigue {
    /// The most that any unit can carry. `None` is each unit's own resilience.
    pub limit: Option<u8>,
    /// Without one, a "Broken" result breaks the unit.
    pub saving_throw: Option<SavingThrow>,
    /// With any fatigue.
    pub shooting: i8,
    /// Per point.
    pub close_combat: i8,
    /// For cavalry against infantry that has no fatigue.
    pub cavalry_against_fresh: i8,
    /// For cavalry, per point that the infantry has more.
    pub cavalry_against_tired: i8,
    /// Distance per point, toward a known enemy.
    pub movement: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavingThrow {
    pub dice: Dice,
    pub window: Window,
    /// The fatigue that a saved unit takes, never past its limit.
    pub tires: u8,
}

/// Which ends of the range from fatigue to resilience save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Window {
    AboveFatigue,
    Inclusive,
    Exclusive,
}

impl Window {
    /// The lowest and highest totals that save. The lowest is the greater when none does.
    pub fn ends(self, fatigue: u8, resilience: u8) -> (u8, u8) {
        match self {
            Self::AboveFatigue => (fatigue.saturating_add(1), resilience),
            Self::Inclusive => (fatigue, resilience),
            Self::Exclusive => (fatigue.saturating_add(1), resilience.saturating_sub(1)),
        }
    }
}
