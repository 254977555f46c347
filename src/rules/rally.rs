use super::{Dice, Modifier, Naturals};
use serde::{Deserialize, Serialize};

/// How a unit sheds a chip that needs a rally. It has one try a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rally {
    pub dice: Dice,
    /// Each grade's target.
    pub by_grade: Vec<i8>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub naturals: Naturals,
    /// Present if a general must make the attempt.
    pub general: Option<General>,
    /// What a rallied unit carries for the rest of the game.
    pub mark: Option<Mark>,
    /// A pass gives the next better chip, not the steady one.
    #[serde(default)]
    pub one_step: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct General {
    /// He is swept away when the unmodified total is this or less. 0 is never.
    pub swept_on: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub name: String,
    /// Counts once, on tests and later rallies.
    pub amount: i8,
    pub instruction: String,
}
