//! The bar above the table.

use super::table::{Dialog, Mode, Table};
use crate::{
    battle::{Action, Battle},
    ui::{
        dom::{View, div, el, live, p, span},
        install, lazy,
        route::Tab,
        saved,
        widgets::{Icon, button, icon_button},
    },
};

pub fn view(table: Table) -> View {
    let tool = |symbol, label| icon_button(symbol, label).class("shrinks");
    el("header", "bar table-bar")
        .child(tool(Icon::MENU, "Menu").tap(move || {
            table.dialog.set(Some(Dialog::Menu));
            lazy::expect_desk();
        }))
        .child(live(move || title(table)))
        .child(tool(Icon::BOOK, "Rules").tap(move || table.game.route(Tab::Reference).go()))
        .child(tool(Icon::SHARE, "Share").tap(move || table.game.route(Tab::Share).go()))
        .child(live(move || turn(table)))
}

fn title(table: Table) -> View {
    let battle = table.game.battle.get();
    let saved = if saved::is_saved() { " · saved" } else { "" };
    let offline = if install::ready_offline() { " · Ready offline" } else { "" };
    div("table-title")
        .class_if("long", battle.board().title.chars().count() > 26)
        .child(el("h1", "").attr("tabindex", "-1").text(&battle.board().title))
        .child(p("", &format!("{}{saved}{offline}", battle.board().rules().name)))
}

fn turn(table: Table) -> View {
    let (battle, resting) = (table.game.battle.get(), table.focus.get().mode == Mode::Rest);
    let board = battle.board();
    let ended = board.state.result.is_some();
    let orders = board.rules().orders.then(|| {
        let wanted = board.muster.units().iter().any(|unit| board.lacks_orders(unit));
        button("Orders to all").disabled(!wanted || ended).quick().tap(move || table.act(&Action::Orders(None)))
    });
    let rest = board.rules().fatigue.is_some().then(|| {
        let mode = if resting { Mode::Referee } else { Mode::Rest };
        button("Rest").state("aria-pressed", resting).disabled(ended).tap(move || table.set_mode(mode))
    });
    div("turn")
        .maybe(orders)
        .maybe(rest)
        .child(
            icon_button(Icon::UNDO, "Undo")
                .class("shrinks")
                .disabled(battle.done().is_empty())
                .quick()
                .tap(move || table.step(Battle::undo)),
        )
        .child(
            icon_button(Icon::REDO, "Redo")
                .class("shrinks")
                .disabled(!battle.can_redo())
                .quick()
                .tap(move || table.step(Battle::redo)),
        )
        .child(span("lead", &format!("Turn {}", board.state.turn)))
        .child(button("End turn").class("primary").disabled(ended).quick().tap(move || table.act(&Action::EndTurn)))
}
