//! Finding and keeping saved armies.

use crate::{
    roster::Formation,
    ui::{dom::View, missing, route::Desk, saved},
};

pub fn saved_army(id: &str) -> Option<Formation> {
    saved::armies().into_iter().find(|entry| entry.0 == id).map(|entry| entry.1)
}

pub fn missing() -> View {
    missing::screen("That army is not on this device.", &Desk::Armies.route())
}

/// Saves an army to the library, unless an equal one is there.
pub fn keep(army: &Formation) {
    let army = army.renumbered();
    if !saved::armies().iter().any(|(_, kept)| kept.name == army.name && kept.renumbered() == army) {
        saved::save_army(&saved::new_id(), &army);
    }
}
