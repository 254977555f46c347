//! Links, QR codes and printing.

use crate::ui::dom::{View, nothing};
use crate::ui::game::Game;

pub fn battle(_game: Game) -> View {
    nothing()
}

pub fn print_battle(_game: Game) -> View {
    nothing()
}

pub fn army(_id: &str) -> View {
    nothing()
}

pub fn print_army(_id: &str) -> View {
    nothing()
}

pub fn rules(_id: &str) -> View {
    nothing()
}

/// The screen that a link opens.
pub fn opened(_fragment: &str) -> View {
    nothing()
}

/// What a link holds, with its buttons. `text` is anything that contains a link.
pub fn preview(_text: &str) -> View {
    nothing()
}

/// Scans by camera or from a photo, and hands over the whole link.
pub fn scan_button(_on_link: crate::ui::dom::Callback<String>) -> View {
    nothing()
}
