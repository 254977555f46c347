//! Home: the battles on this device, and the ways to start another.

use super::{
    dom::{View, div, el, live, p, span},
    install, lazy,
    route::{Desk, Route, Tab},
    saved::{self, Listing},
    widgets::{Icon, anchor, chip, empty_state, icon, link, tool},
};
use crate::{
    platform::clock,
    rules::{Colour, Symbol},
    wording::Look,
};

pub fn screen() -> View {
    lazy::expect_desk();
    let looks = [
        (Colour::Green, Symbol::Tick),
        (Colour::Yellow, Symbol::Pause),
        (Colour::Orange, Symbol::Back),
        (Colour::Red, Symbol::Alarm),
    ];
    let masthead = el("header", "masthead")
        .child(
            div("")
                .child(el("h1", "").attr("tabindex", "-1").text("Mettle"))
                .child(p("", "A morale referee for horse-and-musket wargames")),
        )
        .child(div("stack-of-chips").children(looks.map(|(colour, symbol)| chip(Look::Symbol(colour, symbol)))));
    let starts = div("starts")
        .child(start(
            Icon::DOWNLOAD,
            "Import",
            "Paste a list, a spreadsheet or a link, or scan a code.",
            &Desk::Import.route(),
        ))
        .child(start(
            Icon::DIE,
            "Try a sample",
            "The Bridge at Ebersfurt: 24 units under A Tangled Mass.",
            &Desk::Samples.route(),
        ))
        .child(start(
            Icon::ADD,
            "New battle",
            "Pick from your saved armies, or type one in.",
            &Desk::NewBattle.route(),
        ));
    let samples = div("row more-samples")
        .child(span("soft", "More samples:"))
        .child(link(None, "Sortlack Wood, 1807", &Desk::Samples.of("sortlack")).class("quiet"))
        .child(link(None, "The Mill at Oderbruck", &Desk::Samples.of("mill")).class("quiet"));
    let shelves = el("nav", "shelves")
        .child(link(Some(Icon::ARMY), "Armies", &Desk::Armies.route()))
        .child(link(Some(Icon::BOOK), "Rules", &Desk::RulesList.route()))
        .child(link(Some(Icon::COPY), "Back up and restore", &Desk::Backup.route()))
        .child(link(Some(Icon::LIST), "About and settings", &Desk::About.route()));
    let footer = live(|| {
        p(
            "soft small",
            &format!(
                "Version {}{}",
                install::version(),
                if install::ready_offline() { " · Ready offline" } else { "" }
            ),
        )
    });
    let body = div("stack home")
        .child(masthead)
        .child(install::update_button())
        .child(install::notices())
        .child(starts)
        .child(samples)
        .child(live(battles))
        .child(saved::notices())
        .child(shelves)
        .child(footer);
    el("main", "page-body").child(body)
}

fn start(symbol: Icon, title: &str, what: &str, route: &Route) -> View {
    anchor("start", route).child(icon(symbol)).child(span("lead", title)).text(" ").child(span("soft", what))
}

fn battles() -> View {
    let (finished, playing): (Vec<Listing>, Vec<Listing>) =
        saved::battles().into_iter().partition(|battle| battle.result.is_some());
    let list = |battles: &[Listing]| el("ul", "battles").children(battles.iter().map(battle));
    div("stack")
        .child(el("h2", "").text("Battles in progress"))
        .child(if playing.is_empty() {
            empty_state("The table is clear", "Bring in your armies, or see how it plays with a sample.")
        } else {
            list(&playing)
        })
        .maybe((!finished.is_empty()).then(|| el("h2", "").text("Finished battles")))
        .maybe((!finished.is_empty()).then(|| list(&finished)))
}

fn battle(battle: &Listing) -> View {
    let (id, title) = (battle.id.clone(), battle.title.clone());
    let day = clock::moment(battle.saved_at);
    let summary = anchor("", &Tab::Table.of(&id))
        .child(span("lead", &title))
        .child(span("", &battle.result.clone().unwrap_or_else(|| battle.armies.join(" against "))))
        .child(span("soft small", &format!("Turn {} · {} · {day}", battle.turn, battle.rules)));
    el("li", "").key(&id).child(summary).child(
        tool(Icon::DELETE, &format!("Delete {title}")).class("quiet guarded").tap(move || saved::delete(&id, &title)),
    )
}
