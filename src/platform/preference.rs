//! Small choices that belong to this device. They are not saved games, so losing one is harmless.

use super::storage::is_reachable;
use crate::json;
use gloo_storage::{LocalStorage, Storage};

pub fn get(name: &str) -> Option<String> {
    json::read(&is_reachable().then(|| LocalStorage::raw().get_item(&format!("mettle-{name}")))?.ok()??).ok()
}

pub fn set(name: &str, value: &str) {
    _ = is_reachable().then(|| LocalStorage::raw().set_item(&format!("mettle-{name}"), &json::write(value)));
}
