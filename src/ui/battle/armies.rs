//! The armies, side by side. A tap draws again only the tiles and headings that it changed.

use super::{
    density::{BIG_GAME, Density},
    focus,
    headings::{self, Heading},
    table::{Focus, Mode, Sight, Table},
    tile::Tile,
};
use crate::{
    battle::Board,
    roster::{Muster, Rank},
    ui::{
        dom::{Var, View, div, el, live, nothing},
        widgets::{bare_button, button, empty_state, text_input},
    },
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;

/// The board as it stood, to be looked at.
pub fn still_board(board: &Board) -> View {
    let muster = &board.muster;
    lay_out(
        muster,
        None,
        &|place| match &muster.ranks()[place] {
            army if army.parent.is_none() => headings::army(board, army),
            formation => Heading::of(board, formation).view(div(""), muster, formation),
        },
        &|place| {
            let unit = &muster.units()[place];
            Tile::of(board, unit).view(div("").attr("role", "img"), muster.rules(), unit)
        },
    )
    .class("still")
}

fn lay_out(
    muster: &Muster,
    compact: Option<bool>,
    heading: &dyn Fn(usize) -> View,
    tile: &dyn Fn(usize) -> View,
) -> View {
    let mut columns: Vec<Vec<View>> = Vec::new();
    for (place, rank) in muster.ranks().iter().enumerate() {
        columns.extend(rank.parent.is_none().then(Vec::new));
        let Some(column) = columns.last_mut() else { continue };
        column.push(heading(place));
        column.extend((!rank.own_units.is_empty()).then(|| div("tiles").children(rank.own_units.clone().map(tile))));
    }
    let density = Density::of(muster, compact);
    div("armies")
        .class(density.class)
        .attr("style", &format!("--rows:{};--headings:{}", density.rows, density.headings))
        .children(columns.into_iter().map(|column| div("army").children(column)))
}

/// What each tile and heading should show now.
fn survey(board: &Board, focus: &Focus, sight: &Sight) -> (Vec<Tile>, Vec<Heading>) {
    let muster = &board.muster;
    // The browser has the case tables already.
    let lower = |text: &str| String::from(js_sys::JsString::from(text).to_lower_case());
    let search = if sight.search.is_empty() { String::new() } else { lower(sight.search.trim()) };
    let named = |name: &str| !name.is_empty() && lower(name).contains(&search);
    let filtering = !search.is_empty() || sight.attention_only;
    let folds = muster.units().len() > BIG_GAME && !filtering;
    let is_folded = |rank: &Rank| folds && sight.folded.contains(&rank.id);
    let tile = |unit: &crate::roster::Fielded| {
        let chosen = focus.involves(unit.id);
        let found = search.is_empty()
            || named(&unit.unit.name)
            || named(&unit.unit.label)
            || muster.chain(unit).any(|rank| named(&rank.name));
        // A unit that is being tapped stays when it no longer needs attention, so that nothing moves under the finger.
        let wanted =
            found && (!sight.attention_only || chosen || focus.mode == Mode::Rest || board.needs_attention(unit));
        let mut tile = Tile::of(board, unit);
        (tile.chosen, tile.hidden) = (chosen, !wanted || muster.chain(unit).any(is_folded));
        tile
    };
    let tiles: Vec<Tile> = muster.units().iter().map(tile).collect();
    let heading = |rank: &Rank| {
        let waiting = || muster.units_of(rank).iter().filter(|unit| board.needs_attention(unit)).count();
        let mut above = std::iter::successors(rank.parent, |&place| muster.ranks()[place].parent)
            .map(|place| &muster.ranks()[place]);
        let mut heading = Heading::of(board, rank);
        heading.fold = folds.then(|| is_folded(rank).then(waiting));
        heading.hidden =
            above.any(is_folded) || (filtering && tiles[rank.units.clone()].iter().all(|tile| tile.hidden));
        heading
    };
    let headings = muster.ranks().iter().map(heading).collect();
    (tiles, headings)
}

pub fn view(table: Table) -> View {
    let battle = table.game.battle;
    let setup = move || (battle.get().board().muster.clone(), table.sight.get().compact);
    let drawn = Var::new(setup());
    let follow_setup = live(move || {
        let (now, old) = (setup(), drawn.peek());
        if !Rc::ptr_eq(&now.0, &old.0) || now.1 != old.1 {
            drawn.set(now);
        }
        nothing()
    });
    div("board").child(follow_setup).child(live(move || armies(table, drawn.get().0.clone(), drawn.get().1)))
}

fn armies(table: Table, muster: Rc<Muster>, compact: Option<bool>) -> View {
    let battle = table.game.battle;
    let first = survey(battle.peek().board(), &table.focus.peek(), &table.sight.peek());
    let tiles: Vec<Var<Tile>> = first.0.iter().copied().map(Var::new).collect();
    let headings: Vec<Var<Heading>> = first.1.iter().copied().map(Var::new).collect();
    let armies = lay_out(&muster, compact, &|place| heading(table, muster.clone(), place, headings[place]), &|place| {
        tile(table, muster.clone(), place, tiles[place])
    });
    let filter = (muster.units().len() > BIG_GAME).then(|| live(move || filter(table)));
    let shown = RefCell::new(first);
    let follow_play = live(move || {
        let (battle, focus, sight) = (battle.get(), table.focus.get(), table.sight.get());
        if !Rc::ptr_eq(&battle.board().muster, &muster) {
            return nothing();
        }
        let old = shown.replace(survey(battle.board(), &focus, &sight));
        let new = shown.borrow();
        (0..tiles.len()).filter(|&place| old.0[place] != new.0[place]).for_each(|place| tiles[place].set(new.0[place]));
        (0..headings.len())
            .filter(|&place| old.1[place] != new.1[place])
            .for_each(|place| headings[place].set(new.1[place]));
        match (sight.attention_only || !sight.search.is_empty()) && new.0.iter().all(|tile| tile.hidden) {
            true => empty_state("No unit matches", "Clear the search, or turn off Needs attention."),
            false => nothing(),
        }
    });
    div("field-of-battle").maybe(filter).child(div("ground").child(armies).child(follow_play))
}

fn heading(table: Table, muster: Rc<Muster>, place: usize, heading: Var<Heading>) -> View {
    live(move || {
        let rank = &muster.ranks()[place];
        if rank.parent.is_none() {
            let battle = table.game.battle.get();
            return battle
                .board()
                .muster
                .rank(rank.id)
                .map_or_else(nothing, |army| headings::army(battle.board(), army));
        }
        let (id, heading) = (rank.id, *heading.get());
        let frame = match heading.fold {
            Some(folded) => bare_button("").state("aria-expanded", folded.is_none()).tap(move || {
                table.sight.update(|sight| match sight.folded.iter().position(|other| *other == id) {
                    Some(at) => _ = sight.folded.remove(at),
                    None => sight.folded.push(id),
                });
            }),
            None => div(""),
        };
        heading.view(frame, &muster, rank)
    })
}

fn tile(table: Table, muster: Rc<Muster>, place: usize, tile: Var<Tile>) -> View {
    live(move || {
        let (unit, tile) = (&muster.units()[place], *tile.get());
        let id = unit.id;
        let frame = bare_button("").attr("data-unit", &id.0.to_string()).on("click", move |event| {
            table.tap_tile(id);
            // From the keyboard, go on to the panel once it is drawn. Escape comes back.
            if event.unchecked_ref::<web_sys::UiEvent>().detail() == 0 {
                leptos::task::spawn_local(async {
                    leptos::task::tick().await;
                    focus(".unit-head h2");
                });
            }
        });
        tile.view(frame, muster.rules(), unit)
    })
}

fn filter(table: Table) -> View {
    let sight = table.sight.get();
    let search =
        text_input(&sight.search, "input", Box::new(move |text| _ = table.sight.update(|sight| sight.search = text)));
    let any_folded = !sight.folded.is_empty();
    let fold_all = move || {
        let battle = table.game.battle.peek();
        let top =
            battle.board().muster.ranks().iter().filter(|rank| rank.depth == 1 && !any_folded).map(|rank| rank.id);
        table.sight.update(|sight| sight.folded = top.collect());
    };
    el("div", "filter")
        .attr("role", "search")
        .child(search.attr("type", "search").attr("placeholder", "Find").label("Find a unit"))
        .child(
            button("Needs attention")
                .state("aria-pressed", sight.attention_only)
                .tap(move || _ = table.sight.update(|sight| sight.attention_only ^= true)),
        )
        .child(button(if any_folded { "Unfold all" } else { "Fold all" }).tap(fold_all))
}
