//! Every screen that is loaded on use. Code reached only from here stays out of the first download.

use super::{
    about, armies, backup,
    dom::{View, nothing},
    game::Game,
    house_rules, import, report,
    route::{Desk, Route, Tab},
    samples, share,
};

pub fn screen(route: &Route, game: Option<Game>) -> View {
    match (route, game) {
        (Route::Battle(_, tab), Some(game)) => match tab {
            Tab::Table => nothing(),
            Tab::Reference => house_rules::battle_reference(game),
            Tab::ApplyRules => house_rules::apply(game),
            Tab::Share => share::battle(game),
            Tab::Print => share::print_battle(game),
            Tab::Roster => armies::amend(game),
            Tab::Report => report::screen(game),
            Tab::Finish => report::finish(game),
        },
        (Route::Desk(desk, id), _) => match desk {
            Desk::Import => import::screen(),
            Desk::Samples => samples::screen(id),
            Desk::NewBattle => armies::new_battle(id),
            Desk::Armies => armies::library(),
            Desk::Army => armies::editor(id),
            Desk::ShareArmy => share::army(id),
            Desk::PrintArmy => share::print_army(id),
            Desk::RulesList => house_rules::list(),
            Desk::Reference => house_rules::reference(id),
            Desk::EditRules => house_rules::editor(id),
            Desk::ShareRules => share::rules(id),
            Desk::Backup => backup::screen(id),
            Desk::About => about::screen(),
        },
        (Route::Link(fragment), _) => share::opened(fragment),
        _ => nothing(),
    }
}
