//! Moving the keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

/// The first element that matches a selector.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn move_to(selector: &str) {
    _ = find(selector).map(|found| found.focus());
}

/// Hands the focus back to whatever opened the dialog, which merely ceasing to draw it would not.
pub fn leave_dialog() {
    finish_typing();
    find("dialog[open]").into_iter().for_each(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close());
}

/// The field that has the keyboard.
pub fn typing_in() -> Option<HtmlElement> {
    find("input:focus,textarea:focus")
}

/// On an iPad a tap on a button leaves the keyboard in its field, and the field's text uncommitted.
pub fn finish_typing() {
    _ = typing_in().map(|field| field.blur());
}
