//! The engine: an action and its dice go in, and an outcome is recorded. Nothing here is random or stored.

mod action;
mod attempt;
mod board;
mod cascade;
mod combat;
mod entry;
mod history;
mod odds;
mod referee;
mod sequel;
mod state;
mod survival;
mod terms;

pub use action::{Action, Setting};
pub use attempt::{Attempt, Lead, Stage, Trial, Verdict};
pub use board::Board;
pub use combat::{Effect, EffectKind, close_combat, fatigue_effects};
pub use entry::{Change, Consequence, Entry, Event, Throw};
pub use history::Battle;
pub use odds::{Chance, Odds};
pub use sequel::Respite;
pub use state::{State, UnitState};
pub use survival::{saving_chance, survival, typical_odds};
pub use terms::{Situation, Tick, ticks};
