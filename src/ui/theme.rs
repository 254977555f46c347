//! Light, dark, or as the device is set. The page's loader applies the choice before the first paint.

use super::{
    dom::{Var, View},
    widgets::choice,
};
use crate::platform::preference;

const THEMES: [&str; 3] = ["", "light", "dark"];

thread_local! {
    static CHOSEN: Var<usize> = Var::global({
        let saved = preference::get("theme").unwrap_or_default();
        THEMES.iter().position(|theme| *theme == saved).unwrap_or(0)
    });
}

/// Draw it in a `live` view.
pub fn switch() -> View {
    let chosen = CHOSEN.with(|chosen| *chosen);
    let choose = move |place: usize| {
        chosen.set(place);
        preference::set("theme", THEMES[place]);
        _ = leptos::prelude::document().document_element().map(|page| page.set_attribute("data-theme", THEMES[place]));
    };
    choice("Theme", &["Auto", "Light", "Dark"], Some(*chosen.get()), Box::new(choose)).class("grow")
}
