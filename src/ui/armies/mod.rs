//! The army library, the roster editor and New battle.

mod break_point;
mod editing;
mod editor;
mod form;
mod library;
mod new_battle;
mod panel;
mod recruit;
mod source;
mod tree;
mod unit;

pub use break_point::break_settings;
pub use editor::{amend, editor};
pub use library::library;
pub use new_battle::new_battle;
pub use unit::unit_form;

use crate::{platform::preference, roster::Formation, rules::Rules, ui::saved};

const PREFERRED: &str = "army-rules";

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

/// The rules that the player last picked if they suit this army, or else the first that do.
fn suited(offered: &[Rules], army: &Formation) -> Rules {
    let preferred = preference::get(PREFERRED).and_then(|name| offered.iter().find(|rules| rules.name == name));
    preferred.into_iter().chain(offered).find(|rules| army.suits(rules)).unwrap_or(&offered[0]).clone()
}

fn prefer(rules: &Rules) {
    preference::set(PREFERRED, &rules.name);
}
