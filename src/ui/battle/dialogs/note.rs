use crate::{
    battle::Action,
    roster::Id,
    ui::{
        battle::table::Table,
        dom::{Var, View, div, el},
        widgets::{button, field},
    },
};

pub fn view(table: Table, unit: Option<Id>, turn: u16) -> View {
    let words = Var::new(String::new());
    let save = move || {
        table.act(&Action::Note { unit, turn, text: String::clone(&words.peek()) });
        table.close_dialog();
    };
    let area = el("textarea", "input").attr("rows", "4").attr("maxlength", "2000").flag("autofocus", true);
    div("stack")
        .child(field(
            &format!("What happened on turn {turn}? It goes in the report."),
            area.on_text("input", Box::new(move |text| words.set(text))),
        ))
        .child(button("Save the note").class("primary").tap(save))
}
