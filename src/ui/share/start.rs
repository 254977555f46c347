//! Taking up a battle from a link without making a second copy of it.

use crate::{
    battle::{Battle, Board},
    formats::link::same_board,
    ui::{
        dom::{Var, View, div, live, nothing, p},
        game,
        route::Tab,
        saved, toast,
        widgets::{button, dialog, link},
    },
};
use leptos::task::spawn_local;

/// A battle on this device that is the link's, or that began as the link's.
struct Twin {
    id: String,
    turn: u16,
    played_on: bool,
}

/// Prefers one that is unchanged, and then the most recently played.
async fn twin_of(board: &Board) -> Option<Twin> {
    let armies: Vec<String> = board.muster.armies().map(|army| army.name.clone()).collect();
    let mut played = None;
    for listing in saved::battles().into_iter().filter(|it| it.title == board.title || it.armies == armies) {
        let Ok(battle) = saved::load_battle(&listing.id).await else { continue };
        let twin = Twin { id: listing.id, turn: listing.turn, played_on: !same_board(battle.board(), board) };
        if !twin.played_on {
            return Some(twin);
        }
        if played.is_none() && same_board(&battle.start(), board) {
            played = Some(twin);
        }
    }
    played
}

#[derive(Clone, Copy)]
pub struct Starter {
    /// Set while the saved battles are searched, so that a double tap starts one battle.
    busy: Var<bool>,
    offer: Var<Option<(Twin, Board)>>,
}

impl Starter {
    pub fn new() -> Self {
        Self { busy: Var::new(false), offer: Var::new(None) }
    }

    fn with_twin(self, board: Board, then: fn(Self, Board, Option<Twin>)) {
        if *self.busy.peek() {
            return;
        }
        self.busy.set(true);
        spawn_local(async move {
            let twin = twin_of(&board).await;
            if self.busy.alive() {
                self.busy.set(false);
                then(self, board, twin);
            }
        });
    }

    pub fn start(self, board: Board) {
        self.with_twin(board, |starter, board, twin| match twin {
            Some(twin) if twin.played_on => starter.offer.set(Some((twin, board))),
            Some(twin) => Tab::Table.of(&twin.id).replace(),
            None => game::start(board),
        });
    }

    /// Puts it with the other battles, and leaves it closed.
    pub fn save(self, board: Board) {
        self.with_twin(board, |_, board, twin| {
            toast::say(if twin.is_some() {
                "This battle is already on this device."
            } else {
                "Saved with your battles."
            });
            if twin.is_none() {
                saved::add_battle(Battle::new(board));
            }
        });
    }

    /// Asks what to do about a battle that has been played on.
    pub fn view(self) -> View {
        live(move || {
            let offer = self.offer.get();
            let Some((twin, _)) = &*offer else { return nothing() };
            let again = button("Start another").tap(move || {
                let offer = self.offer.peek();
                self.offer.set(None);
                offer.iter().for_each(|(_, board)| game::start(board.clone()));
            });
            let carry_on = link(None, "Carry on", &Tab::Table.of(&twin.id)).class("primary");
            let body = div("stack")
                .child(p(
                    "",
                    &format!("It has reached turn {} on this device. Starting another keeps both.", twin.turn),
                ))
                .child(div("row").child(carry_on).child(again));
            dialog("You have already begun this battle", Box::new(move || self.offer.set(None)), body)
        })
    }
}
