//! The battle report, and finishing a battle.

use crate::ui::dom::{View, nothing};
use crate::ui::game::Game;

pub fn screen(_game: Game) -> View {
    nothing()
}

pub fn finish(_game: Game) -> View {
    nothing()
}
