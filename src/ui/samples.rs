//! Starts a ready-made battle.

use super::{
    dom::{View, div},
    route::Tab,
    saved,
};
use crate::{
    battle::{Action, Battle, Board},
    roster::Sample,
};

/// Has nothing to show: the new battle takes its place.
pub fn screen(key: &str) -> View {
    let sample = Sample::with_key(key);
    let mut battle = Battle::new(Board::new(sample.title(), sample.muster()));
    if let Some(caveat) = sample.caveat() {
        _ = battle.act(Action::Note { unit: None, turn: 1, text: caveat.into() });
    }
    Tab::Table.of(&saved::add_battle(battle)).replace();
    div("page")
}
