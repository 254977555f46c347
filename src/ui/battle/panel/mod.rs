//! The panel: beside the armies in landscape, and a sheet beneath them otherwise.
//!
//! Whatever a tap can add or resize comes below the control that was tapped, so nothing moves under the finger.

mod combat;
mod dice;
mod fatigue;
mod morale;
mod news;
mod overview;
mod unit;

use super::table::{Focus, Mode, Table};
use crate::{
    battle::{Action, Battle, Board, Throw, UnitState},
    roster::Fielded,
    rules::Ruleset,
    ui::{
        dom::{View, div, el, live},
        widgets::button,
    },
};

/// One unit, and everything that its controls are drawn from.
#[derive(Clone, Copy)]
struct Subject<'a> {
    table: Table,
    board: &'a Board,
    rules: &'a Ruleset,
    focus: &'a Focus,
    unit: &'a Fielded,
    state: UnitState,
    /// Its throw that is on show.
    finished: Option<&'a Throw>,
}

impl<'a> Subject<'a> {
    fn new(table: Table, battle: &'a Battle, focus: &'a Focus, unit: &'a Fielded) -> Self {
        let (board, finished) = (battle.board(), focus.on_show(battle).filter(|throw| throw.unit == unit.id));
        Self { table, board, rules: board.rules(), focus, unit, state: board.state.unit(unit.id), finished }
    }

    fn in_play(self) -> bool {
        !self.board.is_lost(self.unit)
    }
}

fn action_button(table: Table, label: &str, action: Action) -> View {
    button(label).quick().tap(move || table.act(&action))
}

/// A control that takes a tap only while `open`. Not `disabled`, which would drop the keyboard's place as a die is entered.
fn while_open(control: View, open: bool, act: impl Fn() + 'static) -> View {
    control.state("aria-disabled", !open).quick().tap(move || _ = open.then(&act))
}

pub fn view(table: Table) -> View {
    el("section", "panel").label("Referee").child(live(move || body(table))).child(live(move || news::view(table)))
}

fn body(table: Table) -> View {
    let (battle, focus) = (table.game.battle.get(), table.focus.get());
    let board = battle.board();
    let subject = |id| board.muster.unit(id).map(|unit| Subject::new(table, &battle, &focus, unit));
    let (class, content) = match (focus.unit.and_then(subject), focus.mode) {
        _ if board.state.result.is_some() => ("brief", overview::view(table, board)),
        (_, Mode::Rest) => ("brief", overview::resting(table)),
        (Some(own), Mode::ChooseOpponent) => ("brief", combat::choosing(own)),
        (Some(own), Mode::Combat(enemy)) => {
            ("open", subject(enemy).map_or_else(|| unit::view(own), |enemy| combat::view(own, enemy)))
        }
        (Some(own), _) => ("open", unit::view(own)),
        (None, _) => ("idle", overview::view(table, board)),
    };
    div("panel-body").class(class).child(content)
}
