//! Backing up, restoring, and bringing back what was deleted.

mod deleted;
mod make;
mod restore;

use crate::{
    formats::save::{Kind, Summary},
    store::Unreadable,
    ui::{
        dom::{View, div, el, live, p, span},
        route::{Route, Tab},
        saved,
        widgets::{notice, page},
    },
    wording::listed,
};

/// An id backs up that battle alone.
pub fn screen(id: &str) -> View {
    if !id.is_empty() {
        return page("Back up this battle", &Tab::Table.of(id), Vec::new(), div("stack narrow").child(make::card(id)));
    }
    let erasing = deleted::Erasing::new();
    let risks = live(move || {
        let (records, risk) = saved::safety(&|record: &Unreadable| erasing.discard_button(record));
        div("stack").flag("hidden", records.is_empty() && risk.is_none()).children(records).maybe(risk.map(notice))
    });
    let columns = div("columns").child(div("stack").child(make::card("")).child(erasing.card())).child(restore::card());
    page(
        "Back up and restore",
        &Route::Home,
        Vec::new(),
        div("stack").child(risks).child(columns).child(erasing.dialog()),
    )
}

/// One battle, army or ruleset in a list.
fn item(kind: Option<Kind>, name: &str, summary: &Summary) -> View {
    let detail = match kind {
        Some(Kind::Battle) => format!("Battle · turn {} · {}", summary.turn, listed(&summary.armies, "and")),
        Some(Kind::Army) => "Army".into(),
        _ => "House rules".into(),
    };
    let name = span("backup-name", if name.trim().is_empty() { "No name" } else { name });
    el("li", "row").child(div("grow").child(name).child(p("soft small", &detail)))
}
