//! Pages, cards and dialogs. Add the content with `child`.

use super::{Icon, link, tool};
use crate::ui::{
    dom::{View, div, el, p},
    focus,
    route::Route,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

/// A whole screen: a bar with the way back, the title and its actions, above a body that scrolls.
pub fn page(title: &str, back: &Route, actions: Vec<View>, body: View) -> View {
    let bar = el("header", "bar")
        .child(link(Some(Icon::BACK), "Back", back).class("shrinks"))
        .child(el("h1", "").attr("tabindex", "-1").text(title))
        .child(div("row").children(actions));
    div("page").child(bar).child(el("main", "page-body").child(body))
}

pub fn card(title: &str) -> View {
    el("section", "card").child(el("h2", "").text(title))
}

/// Add the class `warning` for something that needs the player's attention.
pub fn notice(message: &str) -> View {
    div("notice").child(p("", message))
}

/// Stands where a list has nothing yet. `next` says what to do.
pub fn empty_state(title: &str, next: &str) -> View {
    div("empty-state").child(p("lead", title)).child(p("", next))
}

/// A modal sheet, open for as long as it is drawn. `on_close` must stop it being drawn.
pub fn dialog(title: &str, on_close: Box<dyn Fn()>, body: View) -> View {
    let head = div("dialog-head")
        .child(el("h2", "").text(title))
        .child(tool(Icon::CLOSE, "Close").class("quiet").tap(focus::leave_dialog));
    el("dialog", "dialog")
        .key(title)
        .label(title)
        .on_mount(|sheet| _ = sheet.unchecked_into::<HtmlDialogElement>().show_modal())
        .on("close", move |_| on_close())
        .on("click", move |event| {
            // Only the backdrop is the dialog itself.
            if event.target() == event.current_target() {
                focus::leave_dialog();
            }
        })
        .child(head)
        .child(div("dialog-body").child(body))
}
