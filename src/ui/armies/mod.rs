//! The army library, the roster editor and New battle.

mod break_point;
mod form;
mod unit;

pub use break_point::break_settings;
pub use unit::unit_form;

use crate::{
    roster::Formation,
    ui::{
        dom::{View, nothing},
        game::Game,
        saved,
    },
};

/// Saves an army to the library, unless an equal one is there. Returns its id.
pub fn keep(army: &Formation) -> String {
    let army = army.renumbered();
    let equal = saved::armies().into_iter().find(|(_, kept)| kept.name == army.name && kept.renumbered() == army);
    equal.map(|(id, _)| id).unwrap_or_else(|| {
        let id = saved::new_id();
        saved::save_army(&id, &army);
        id
    })
}

pub fn library() -> View {
    nothing()
}

pub fn editor(_id: &str) -> View {
    nothing()
}

/// An id picks that army to begin with.
pub fn new_battle(_id: &str) -> View {
    nothing()
}

pub fn amend(_game: Game) -> View {
    nothing()
}
