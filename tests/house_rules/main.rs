//! House rules: editing, checking, describing and playing them.

#[path = "../common/mod.rs"]
mod common;

mod aftermath;
mod any_rules;
mod applying;
mod charts;
mod editing;
mod file;
mod invent;
mod mistakes;
mod starting_points;
mod words;

use mettle::rules::{BuiltIn, Ruleset};

fn copy(builtin: BuiltIn) -> Ruleset {
    Ruleset::clone(&builtin.rules())
}
