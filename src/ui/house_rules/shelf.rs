//! Finding, keeping and copying rulesets.

use crate::{
    formats::rules_file,
    rules::{BuiltIn, HouseRules, Rules, Ruleset},
    ui::{
        dom::View,
        missing,
        route::Desk,
        saved,
        widgets::{Icon, icon_button},
    },
    wording::differences,
};

/// Saves rules that came from elsewhere, unless they are built in or already here. Returns their id or key.
pub fn keep(ruleset: &Ruleset) -> String {
    keep_whole(&HouseRules { ruleset: ruleset.clone(), parent: None })
}

/// [`keep`], for rules that come with their parent.
fn keep_whole(house: &HouseRules) -> String {
    let builtin = BuiltIn::matching(&house.ruleset).map(|builtin| builtin.key().to_owned());
    let known = || saved::house_rules().into_iter().find(|(_, known)| known.ruleset == house.ruleset);
    builtin.or_else(|| Some(known()?.0)).unwrap_or_else(|| add(house))
}

/// Keeps the rules in a ruleset file and goes to their reference, or says what is wrong with it.
pub fn open_file(text: &str) -> Result<(), String> {
    rules_file::read(text).map(|house| Desk::Reference.of(&keep_whole(&house)).go())
}

/// The built-in rules that are most like these.
pub fn nearest(ruleset: &Ruleset) -> Rules {
    let nearest = BuiltIn::ALL.into_iter().min_by_key(|builtin| differences(&builtin.rules(), ruleset).len());
    nearest.unwrap_or(BuiltIn::ALL[0]).rules()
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
    missing::screen(cause, &Desk::RulesList.route())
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
