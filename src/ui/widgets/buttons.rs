//! Add the class `primary`, `quiet` or `danger` to any of these.

use super::{Icon, icon};
use crate::ui::{
    dom::{View, el, span},
    route::Route,
};

fn with_face(control: View, symbol: Option<Icon>, label: &str) -> View {
    match symbol {
        Some(symbol) => control.child(icon(symbol)).child(span("", label)),
        None => control.text(label),
    }
}

/// A `<button>` with no look of its own.
pub fn bare_button(class: &str) -> View {
    el("button", class).attr("type", "button")
}

pub fn button(label: &str) -> View {
    with_face(bare_button("button"), None, label)
}

pub fn icon_button(symbol: Icon, label: &str) -> View {
    with_face(bare_button("button"), Some(symbol), label)
}

/// Shows only its icon.
pub fn tool(symbol: Icon, label: &str) -> View {
    bare_button("button tool").label(label).attr("title", label).child(icon(symbol))
}

/// An `<a>` to a screen, with no look of its own.
pub fn anchor(class: &str, route: &Route) -> View {
    el("a", class).attr("href", &route.hash())
}

/// A link that looks like a button.
pub fn link(symbol: Option<Icon>, label: &str, route: &Route) -> View {
    with_face(anchor("button", route), symbol, label)
}
