//! Backing up and restoring.

use crate::ui::dom::{View, nothing};

/// An id backs up that battle alone.
pub fn screen(_id: &str) -> View {
    nothing()
}
