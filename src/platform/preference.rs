//! Small choices that belong to this device. They are not saved games, so losing one is harmless.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

/// gloo-storage throws when storage is blocked, so ask first.
fn reachable() -> bool {
    window().local_storage().is_ok_and(|storage| storage.is_some())
}

pub fn get(name: &str) -> Option<String> {
    reachable().then(|| LocalStorage::get(format!("mettle-{name}")).ok())?
}

pub fn set(name: &str, value: &str) {
    _ = reachable().then(|| LocalStorage::set(format!("mettle-{name}"), value));
}
