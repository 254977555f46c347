//! Finding, keeping and copying rulesets.

use crate::{
    rules::{BuiltIn, HouseRules, Ruleset},
    ui::{
        dom::View,
        route::Desk,
        saved,
        widgets::{Icon, icon_button, notice, page},
    },
};

/// Saves rules that came from elsewhere, unless they are built in or already here. Returns their id or key.
pub fn keep(ruleset: &Ruleset) -> String {
    keep_whole(&HouseRules { ruleset: ruleset.clone(), parent: None })
}

/// [`keep`], for rules that come with their parent.
pub fn keep_whole(house: &HouseRules) -> String {
    let builtin = BuiltIn::matching(&house.ruleset).map(|builtin| builtin.key().to_owned());
    let known = || saved::house_rules().into_iter().find(|(_, known)| known.ruleset == house.ruleset);
    builtin.or_else(|| Some(known()?.0)).unwrap_or_else(|| add(house))
}

fn add(house: &HouseRules) -> String {
    let id = saved::new_id();
    saved::save_house_rules(&id, house);
    id
}

/// The saved house rules with this id, or why they cannot be shown.
pub fn find(id: &str) -> Result<HouseRules, String> {
    let (_, house) =
        saved::house_rules().into_iter().find(|known| known.0 == id).ok_or("Those rules are not on this device.")?;
    house.parent.iter().chain([&house.ruleset]).try_for_each(Ruleset::well_formed)?;
    Ok(house)
}

pub fn missing(cause: &str) -> View {
    page("Cannot open these rules", &Desk::RulesList.route(), Vec::new(), notice(cause).class("warning narrow"))
}

/// Makes house rules from a copy, and opens them in the editor.
pub fn copy_button(label: &str, parent: &Ruleset) -> View {
    let parent = parent.clone();
    icon_button(Icon::COPY, label).tap(move || {
        let house = saved::house_rules();
        let taken: Vec<&str> = house.iter().map(|(_, house)| &*house.ruleset.name).collect();
        Desk::EditRules.of(&add(&HouseRules::copy_of(&parent, &taken))).go();
    })
}
