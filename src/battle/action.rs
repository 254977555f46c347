use super::{Situation, Trial};
use crate::{
    roster::{Id, Roster},
    rules::{ChipId, Rules},
};

/// Something that a player does. Each is one step of undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// To one unit, or to all.
    Orders(Option<Id>),
    /// Starts a test, rally or saving throw, or goes on with the unit's pending one.
    Throw {
        unit: Id,
        trial: Trial,
        situation: Situation,
        totals: Vec<u8>,
        by_app: bool,
    },
    /// Drops a half-finished test.
    Cancel(Id),
    /// Figures lost. A negative number corrects a mistake.
    Losses(Id, i16),
    /// Removes the "test due" flag without a test.
    Dismiss(Id),
    /// A fleeing unit reaches the table edge.
    Leave(Id),
    AddFatigue(Id),
    Recover(Id),
    /// Opens the saving throw, or breaks the unit if the rules have none.
    BrokenResult(Id),
    EndTurn,
    Set(Id, Setting),
    SetDemoralised(Id, bool),
    SetSwept(Id, bool),
    SetTurn(u16),
    /// Reinforcements, new names, corrected ratings and break settings. Nothing may be taken away.
    Amend(Roster),
    ApplyRules(Rules),
    Retitle(String),
    /// About a unit, or else about the turn.
    Note {
        unit: Option<Id>,
        turn: u16,
        text: String,
    },
    /// Ends the battle with this result.
    Finish(String),
    Reopen,
}

/// One of a unit's values, set by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Chip(ChipId),
    /// `false` also clears its chip.
    Ordered(bool),
    /// The turn on which it acts again, or may try a rally.
    Until(u16),
    Marked(bool),
    Losses(u16),
    TestDue(bool),
    Fatigue(u8),
    Permanent(u8),
    /// `false` returns it to play, however it was lost.
    Out(bool),
}
