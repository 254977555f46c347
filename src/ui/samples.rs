//! Starts a ready-made battle.

use super::{
    dom::{View, div},
    game,
};
use crate::{battle::Board, roster::Sample};

/// Has nothing to show: the new battle takes its place.
pub fn screen(key: &str) -> View {
    let sample = Sample::with_key(key);
    game::start(Board::new(sample.title(), sample.muster()));
    div("page")
}
