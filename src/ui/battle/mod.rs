//! The table: both armies, and the panel that referees the chosen unit.

mod armies;
mod bar;
mod density;
mod dialogs;
mod headings;
mod panel;
mod table;
mod tile;

pub use armies::still_board;

use crate::{
    battle::Battle,
    ui::{
        dom::{View, div, el, live},
        game::Game,
        toast,
    },
};
use table::Table;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn screen(game: Game) -> View {
    toast::withdraw_undo();
    let table = Table::new(game);
    let body = el("main", "table").child(armies::view(table)).child(panel::view(table));
    div("page")
        .on("keydown", move |event| shortcut(table, event.unchecked_ref()))
        .child(bar::view(table))
        .child(body)
        .child(live(move || dialogs::view(table)))
}

fn shortcut(table: Table, key: &KeyboardEvent) {
    let target = key.target().map(JsCast::unchecked_into::<web_sys::Element>);
    if target.is_some_and(|target| target.closest("dialog, select, [type=search]").is_ok_and(|found| found.is_some())) {
        return;
    }
    match &*key.key() {
        "z" | "Z" if key.ctrl_key() || key.meta_key() => {
            table.step(if key.shift_key() { Battle::redo } else { Battle::undo })
        }
        "Escape" => focus(".tile.chosen"),
        // A number is the face that was thrown, in the first row that is waiting for one.
        number
            if number.parse::<u8>().is_ok() && !(key.repeat() || key.ctrl_key() || key.meta_key() || key.alt_key()) =>
        {
            find(&format!(".faces[data-die] [aria-disabled=false][aria-label^='{number},']"))
                .inspect(|face| face.click());
        }
        _ => {}
    }
}

fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    leptos::prelude::document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

fn focus(selector: &str) {
    _ = find(selector).map(|found| found.focus());
}
