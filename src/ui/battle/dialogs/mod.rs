//! What opens over the table.

mod by_hand;
pub mod log;
mod menu;
mod note;

use super::table::{Dialog, Table};
use crate::ui::{
    dom::{View, nothing},
    widgets::dialog,
};

pub fn view(table: Table) -> View {
    let Some(open) = *table.dialog.get() else { return nothing() };
    let battle = table.game.battle.get();
    let board = battle.board();
    let about =
        |what: &str, unit: Option<_>| unit.map_or(what.into(), |id| format!("{what}: {}", board.muster.name(id)));
    let (title, body) = match open {
        Dialog::Menu => ("Battle menu".into(), menu::view(table, board)),
        Dialog::Log(lines, tapped) => ("Log".into(), log::view(table, &battle, lines, tapped)),
        Dialog::ByHand(unit) => (about("Set by hand", unit), by_hand::view(table, board, unit)),
        Dialog::Note(unit) => (about("Note", unit), note::view(table, unit, board.state.turn)),
    };
    dialog(&title, Box::new(move || table.dialog.set(None)), body)
}
