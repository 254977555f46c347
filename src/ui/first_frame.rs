//! A long screen paints what is in sight first, and the rest a frame later.

use super::dom::Var;
use leptos::prelude::{request_animation_frame, set_timeout};
use std::time::Duration;

/// Holds `flag` true until the next frame has been painted.
pub fn begin(flag: Var<bool>) {
    flag.set(true);
    request_animation_frame(move || set_timeout(move || flag.set(false), Duration::from_millis(20)));
}
