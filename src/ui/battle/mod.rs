//! The table.

use crate::ui::dom::{View, nothing};
use crate::ui::game::Game;

pub fn screen(_game: Game) -> View {
    nothing()
}
