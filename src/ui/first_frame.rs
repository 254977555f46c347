//! What can wait until the screen has been painted.

use super::dom::Var;
use leptos::prelude::{request_animation_frame, set_timeout};
use std::time::Duration;

pub fn after(work: Box<dyn FnOnce()>) {
    request_animation_frame(move || set_timeout(work, Duration::from_millis(20)));
}

/// Holds `flag` true until the next frame has been painted, so that a long screen can draw what is in sight first.
pub fn begin(flag: Var<bool>) {
    flag.set(true);
    after(Box::new(move || flag.set(false)));
}
