//! Installing, updating and staying awake.

use super::dom::{View, nothing};

/// The install button, or the Add to Home Screen steps on an iPad.
pub fn notices() -> View {
    nothing()
}

/// Whether the whole cache is there. Followed by the `live` view that asks.
pub fn ready_offline() -> bool {
    false
}

pub fn version() -> String {
    env!("CARGO_PKG_VERSION").into()
}

/// Shown only while an update is waiting.
pub fn update_button() -> View {
    nothing()
}

pub fn wake_switch() -> View {
    nothing()
}

/// `true` while a battle is on screen.
pub fn keep_awake(_in_battle: bool) {}
