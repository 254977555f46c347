//! Choosing the rules for a battle.

use super::{
    dom::{Callback, View},
    saved,
    widgets::select,
};
use crate::rules::{BuiltIn, Rules};

/// The built-in rulesets, then the player's finished house rules.
pub fn playable() -> Vec<Rules> {
    let house = saved::house_rules().into_iter().filter_map(|(_, house)| house.ruleset.checked().ok());
    BuiltIn::ALL.into_iter().map(BuiltIn::rules).chain(house).collect()
}

/// A select named "Rules". `offered` usually comes from [`playable`], called once for the screen.
pub fn view(offered: &[Rules], chosen: &Rules, on_choose: Callback<Rules>) -> View {
    let names: Vec<&str> = offered.iter().map(|rules| &*rules.name).collect();
    let (place, offered) = (offered.iter().position(|rules| rules == chosen).unwrap_or(0), offered.to_vec());
    select("Rules", &names, place, Box::new(move |place| on_choose(offered[place].clone())))
}
