//! The table: both armies, and the panel that referees the chosen unit.

mod armies;
mod bar;
mod density;
mod dialogs;
mod headings;
mod panel;
mod survey;
mod table;
mod tile;

pub use armies::still_board;

use crate::{
    battle::Battle,
    ui::{
        dom::{View, div, el, live},
        focus,
        game::Game,
        toast,
    },
};
use leptos::prelude::{on_cleanup, window_event_listener_untyped};
use table::Table;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn screen(game: Game) -> View {
    toast::withdraw_undo();
    let table = Table::new(game);
    let body = el("main", "table").child(armies::view(table)).child(panel::view(table));
    // On the window, because a touch leaves the focus where it was, and that may be nowhere.
    let keys = window_event_listener_untyped("keydown", move |event| shortcut(table, event.unchecked_ref()));
    on_cleanup(|| keys.remove());
    div("page").child(bar::view(table)).child(body).child(live(move || dialogs::view(table)))
}

fn shortcut(table: Table, key: &KeyboardEvent) {
    if focus::find("dialog[open], select:focus, [type=search]:focus").is_some() {
        return;
    }
    match &*key.key() {
        "z" | "Z" if key.ctrl_key() || key.meta_key() => {
            table.step(if key.shift_key() { Battle::redo } else { Battle::undo })
        }
        "Escape" => focus::move_to(".tile.chosen"),
        // A number is the face that was thrown, in the first row that is waiting for one.
        number
            if number.parse::<u8>().is_ok() && !(key.repeat() || key.ctrl_key() || key.meta_key() || key.alt_key()) =>
        {
            focus::find(&format!(".faces[data-die] [aria-disabled=false][aria-label^='{number},']"))
                .inspect(|face| face.click());
        }
        _ => {}
    }
}
