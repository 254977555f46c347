//! The list of saved armies.

use super::tree::{coloured, strength};
use crate::{
    roster::{ArmyColour, Formation, Names},
    ui::{
        dom::{View, div, el, live, span},
        install,
        route::{Desk, Route},
        saved,
        widgets::{Icon, anchor, empty_state, icon, icon_button, link, page},
    },
};

pub fn library() -> View {
    let list = live(|| {
        let armies = saved::armies();
        if armies.is_empty() {
            return no_armies();
        }
        div("ob-cards").children(armies.into_iter().map(|(id, army)| entry(id, army)))
    });
    let actions = vec![
        link(Some(Icon::ADD), "New army", &Desk::Army.route()).class("shrinks"),
        link(Some(Icon::DIE), "New battle", &Desk::NewBattle.route()).class("primary"),
    ];
    page("Armies", &Route::Home, actions, div("stack").child(install::notices()).child(list)).class("tight-bar")
}

pub fn no_armies() -> View {
    let ways = div("row").child(link(Some(Icon::EDIT), "Type one in", &Desk::Army.route())).child(link(
        Some(Icon::LIST),
        "Import a list",
        &Desk::Import.route(),
    ));
    empty_state("No armies yet", "An army is saved once and fights as many battles as you like.").child(ways)
}

/// Dresses a link, button or box in an army's colour, name and strength.
pub fn plate(frame: View, army: &Formation) -> View {
    let lead = if army.commander.is_empty() { String::new() } else { format!("{} · ", army.commander) };
    let words =
        span("grow", "").child(span("lead", &army.name)).text(" ").child(span("soft small", &(lead + &strength(army))));
    coloured(frame.class("ob-plate"), army.colour.or(Some(ArmyColour::Blue))).child(icon(Icon::ARMY)).child(words)
}

fn entry(id: String, army: Formation) -> View {
    let name = army.name.clone();
    let named = |control: View, verb: &str| control.class("quiet").label(&format!("{verb} {name}"));
    let way = |icon, verb, desk: Desk| named(link(Some(icon), verb, &desk.of(&id)), verb);
    let card = el("article", "ob-card").key(&id).label(&name).child(plate(anchor("", &Desk::Army.of(&id)), &army));
    let tools = div("ob-tools")
        .child(way(Icon::EDIT, "Edit", Desk::Army))
        .child(named(icon_button(Icon::COPY, "Duplicate"), "Duplicate").tap(move || duplicate(&army)))
        .child(way(Icon::SHARE, "Share", Desk::ShareArmy))
        .child(way(Icon::PRINT, "Print", Desk::PrintArmy));
    let delete = named(icon_button(Icon::DELETE, "Delete"), "Delete").class("danger guarded");
    card.child(tools.child(delete.tap(move || saved::delete(&id, &name))))
}

fn duplicate(army: &Formation) {
    let armies = saved::armies();
    let name = Names::of(armies.iter().map(|(_, other)| &*other.name).collect()).claim(&army.name);
    saved::save_army(&saved::new_id(), &Formation { name, ..army.clone() });
}
