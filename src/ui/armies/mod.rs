//! The army library, the roster editor and New battle.

use crate::ui::dom::{View, nothing};
use crate::ui::game::Game;

pub fn library() -> View {
    nothing()
}

pub fn editor(_id: &str) -> View {
    nothing()
}

/// An id picks that army to begin with.
pub fn new_battle(_id: &str) -> View {
    nothing()
}

pub fn amend(_game: Game) -> View {
    nothing()
}
