//! The army library, the roster editor and New battle.

mod break_point;
mod editing;
mod editor;
mod form;
mod library;
mod new_battle;
mod number;
mod panel;
mod recruit;
mod shelf;
mod source;
mod tree;
mod unit;

pub use break_point::{break_settings, break_summary};
pub use editor::{amend, editor};
pub use library::library;
pub use new_battle::new_battle;
pub use shelf::{keep, missing, saved_army};
pub use tree::coloured;
pub use unit::unit_form;
