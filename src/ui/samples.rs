//! Ready-made battles.

use crate::ui::dom::{View, nothing};

pub fn screen() -> View {
    nothing()
}
