//! Import: one box for a link, a table or a free-text order of battle.

use crate::ui::dom::{View, nothing};

pub fn screen() -> View {
    nothing()
}
