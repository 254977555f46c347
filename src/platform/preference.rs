//! Small choices that belong to this device. They are not saved games, so losing one is harmless.

use crate::json;
use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

/// gloo-storage throws when storage is blocked, so ask first.
fn reachable() -> bool {
    window().local_storage().is_ok_and(|storage| storage.is_some())
}

pub fn get(name: &str) -> Option<String> {
    json::read(&reachable().then(|| LocalStorage::raw().get_item(&format!("mettle-{name}")))?.ok()??).ok()
}

pub fn set(name: &str, value: &str) {
    _ = reachable().then(|| LocalStorage::raw().set_item(&format!("mettle-{name}"), &json::write(value)));
}
