//! The panel when no unit is chosen.

use super::action_button;
use crate::{
    battle::{Action, Board},
    ui::{
        battle::table::{Mode, Table},
        dom::{View, div, el, p},
        route::Tab,
        widgets::{button, chip, link},
    },
    wording::Look,
};

pub fn view(table: Table, board: &Board) -> View {
    let rules = board.rules();
    if let Some(result) = &board.state.result {
        let buttons =
            div("buttons").child(link(None, "Read the report", &table.game.route(Tab::Report)).class("primary"));
        return div("stack")
            .child(el("h2", "").text("The battle is over"))
            .child(p("", result))
            .child(buttons.child(action_button(table, "Reopen", Action::Reopen)));
    }
    let how = match rules.tests.is_empty() {
        true => "Give it fatigue, settle a Broken result, or work out a close combat.",
        false => "Then throw your own dice and tap what they show, or let Mettle roll.",
    };
    let key = rules.chips.iter().map(|each| {
        el("li", "")
            .child(chip(Look::of(each)))
            .child(el("span", "").child(el("b", "").text(&each.name)).text(" ").text(&each.instruction))
    });
    div("stack overview")
        .child(el("h2", "").text(&format!("Tap a {}", rules.unit_word())))
        .child(p("", how))
        .maybe((!rules.advice.is_empty()).then(|| p("soft small", &rules.advice)))
        .maybe((!rules.chips.is_empty()).then(|| el("ul", "key").children(key)))
}

pub fn resting(table: Table) -> View {
    let head = div("mode-head")
        .child(el("h2", "").text("Recovery"))
        .child(button("Done").class("primary").tap(move || table.set_mode(Mode::Referee)));
    div("stack").child(head).child(p("", "Each tap on a tile takes off one point of fatigue. Permanent fatigue stays."))
}
