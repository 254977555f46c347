use crate::{
    battle::Action,
    roster::Id,
    ui::{
        battle::table::Table,
        dom::{View, div, el},
        focus,
        widgets::{button, field},
    },
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

pub fn view(table: Table, unit: Option<Id>, turn: u16) -> View {
    // The field alone keeps the words, because another tab's play draws this afresh.
    let save = move || {
        let Some(area) = focus::find("dialog textarea") else { return };
        table.act(&Action::Note { unit, turn, text: area.unchecked_into::<HtmlInputElement>().value() });
        table.close_dialog();
    };
    let area = el("textarea", "input").attr("rows", "4").attr("maxlength", "2000").flag("autofocus", true);
    div("stack")
        .child(field(&format!("What happened on turn {turn}? It goes in the report."), area))
        .child(button("Save the note").class("primary").tap(save))
}
