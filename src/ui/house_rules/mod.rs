//! The rules list, the rule reference and the house-rules editor.

use crate::rules::{BuiltIn, HouseRules, Ruleset};
use crate::ui::dom::{View, nothing};
use crate::ui::{game::Game, saved};

pub fn list() -> View {
    nothing()
}

pub fn reference(_id: &str) -> View {
    nothing()
}

pub fn editor(_id: &str) -> View {
    nothing()
}

pub fn battle_reference(_game: Game) -> View {
    nothing()
}

pub fn apply(_game: Game) -> View {
    nothing()
}

/// The rules on one printed page.
pub fn chart(_rules: &crate::rules::Ruleset) -> View {
    nothing()
}

/// Saves rules that came from elsewhere, unless they are built in or already here. Returns their id or key.
pub fn keep(ruleset: &Ruleset) -> String {
    keep_whole(&HouseRules { ruleset: ruleset.clone(), parent: None })
}

/// [`keep`], for rules that come with their parent.
pub fn keep_whole(house: &HouseRules) -> String {
    let builtin = BuiltIn::matching(&house.ruleset).map(|builtin| builtin.key().to_owned());
    let known = || saved::house_rules().into_iter().find(|(_, known)| known.ruleset == house.ruleset);
    builtin.or_else(|| Some(known()?.0)).unwrap_or_else(|| {
        let id = saved::new_id();
        saved::save_house_rules(&id, house);
        id
    })
}
