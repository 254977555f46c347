//! The rule reference, on screen and as a printed chart.

use super::shelf;
use crate::{
    rules::{BuiltIn, Ruleset},
    ui::{
        dom::{View, div, el, live, p, span},
        game::Game,
        route::{Desk, Route, Tab},
        widgets::*,
    },
    wording::{
        differences,
        reference::{self as words, Block, Cell, Section},
    },
};

/// Takes a built-in ruleset's key or a house ruleset's id.
pub fn reference(id: &str) -> View {
    let back = Desk::RulesList.route();
    if let Some(rules) = BuiltIn::with_key(id).map(BuiltIn::rules) {
        return screen(&rules, &back, vec![shelf::copy_button("Copy and change", &rules)], None, None);
    }
    let house = match shelf::find(id) {
        Ok(house) => house,
        Err(cause) => return shelf::missing(&cause),
    };
    let rules = &house.ruleset;
    let unfinished = rules.problems().first().map(|first| {
        notice(&format!("These rules are unfinished, and cannot be played yet. {}", first.message)).class("warning")
    });
    let actions = vec![
        link(Some(Icon::EDIT), "Edit", &Desk::EditRules.of(id)).class("shrinks"),
        link(Some(Icon::SHARE), "Share", &Desk::ShareRules.of(id)).class("shrinks"),
    ];
    let changes = house.parent.as_ref().map(|parent| changes(parent, rules));
    screen(rules, &back, actions, unfinished, changes)
}

pub fn battle_reference(game: Game) -> View {
    live(move || {
        let change = link(Some(Icon::EDIT), "Change rules", &game.route(Tab::ApplyRules));
        screen(game.battle.get().board().rules(), &game.route(Tab::Table), vec![change], None, None)
    })
}

fn screen(rules: &Ruleset, back: &Route, mut actions: Vec<View>, warning: Option<View>, last: Option<View>) -> View {
    actions.push(icon_button(Icon::PRINT, "Print").class("shrinks").tap(|| _ = leptos::prelude::window().print()));
    let cards = words::reference(rules).into_iter().map(|section| fill(card(&section.title), &section));
    // It has no controls, so it takes the focus itself to be scrolled by keyboard.
    let reading = el("section", "stack no-print")
        .label("Rule reference")
        .attr("tabindex", "0")
        .maybe(warning)
        .child(div("rules-reference").children(cards).maybe(last));
    page(rules.title(), back, actions, div("").child(reading).child(chart(rules).class("rules-unshown")))
        .class("tight-bar")
}

/// The rules on one printed page, in black and white. Longer rules get smaller type.
pub fn chart(rules: &Ruleset) -> View {
    let sections = words::reference(rules);
    // The page's area is fixed, so the type shrinks with the square root of what it must hold.
    let tenths = (1_750_000 / words::lines(&sections)).isqrt().min(140);
    let section = |section: &Section| fill(el("section", "").child(el("h3", "").text(&section.title)), section);
    div("rules-chart")
        .attr("style", &format!("--tenths:{tenths}"))
        .child(el("h2", "").text(rules.title()))
        .child(div("").children(sections.iter().map(section)))
}

fn fill(frame: View, section: &Section) -> View {
    frame.children(section.blocks.iter().map(|block| match block {
        Block::Text(words) => p("", words),
        Block::Ruling(words) => el("p", "rules-ruling").child(span("tag", "Our ruling")).text(" ").text(words),
        Block::Table(rows) => table(rows),
    }))
}

/// The first row and the first column are headings.
pub fn table(rows: &[Vec<Cell>]) -> View {
    let row = |(number, cells): (usize, &Vec<Cell>)| {
        el("tr", "").children(cells.iter().enumerate().map(|(column, cell)| {
            let frame = match (number, column) {
                (0, _) => el("th", "caption").attr("scope", "col"),
                (_, 0) => el("th", "").attr("scope", "row"),
                _ => el("td", ""),
            };
            let note = (!cell.note.is_empty()).then(|| el("small", "").text(&cell.note));
            frame.child(div("").maybe(cell.look.map(chip)).child(span("", &cell.text).maybe(note)))
        }))
    };
    el("table", "rules-table").child(el("tbody", "").children(rows.iter().enumerate().map(row)))
}

/// The short list of how `new` differs from `old`.
pub fn changes(old: &Ruleset, new: &Ruleset) -> View {
    let found = differences(old, new);
    let lines =
        found.iter().map(|one| el("li", "").child(el("b", "").text(&one.subject)).text(&format!(" – {}", one.change)));
    let body = if found.is_empty() {
        p("soft", "Nothing: they play the same.")
    } else {
        el("ul", "rules-changes").children(lines)
    };
    card(&format!("What differs from {}", old.title())).child(body)
}
