//! The rules list, the rule reference and the house-rules editor.

mod apply;
mod editor;
mod list;
mod odds;
mod reference;
mod shelf;

pub use apply::apply;
pub use editor::editor;
pub use list::list;
pub use reference::{battle_reference, changes, chart, reference};
pub use shelf::{find, keep, missing, nearest, open_file};
