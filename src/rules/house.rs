use super::Ruleset;
use serde::{Deserialize, Serialize};

/// A club's own ruleset, which may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub ruleset: Ruleset,
    /// What it was copied from, as that stood then.
    pub parent: Option<Ruleset>,
}
