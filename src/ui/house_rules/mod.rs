//! The rules list, the rule reference and the house-rules editor.

use crate::ui::dom::{View, nothing};
use crate::ui::game::Game;

pub fn list() -> View {
    nothing()
}

pub fn reference(_id: &str) -> View {
    nothing()
}

pub fn editor(_id: &str) -> View {
    nothing()
}

pub fn battle_reference(_game: Game) -> View {
    nothing()
}

pub fn apply(_game: Game) -> View {
    nothing()
}

/// The rules on one printed page.
pub fn chart(_rules: &crate::rules::Ruleset) -> View {
    nothing()
}
