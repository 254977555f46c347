//! Credits, settings and the version.

use super::{
    dom::{View, div, live, p},
    install,
    route::Route,
    theme,
    widgets::{card, page},
};
use crate::rules::BuiltIn;

pub fn screen() -> View {
    let settings = card("Settings").child(div("row").child(live(theme::switch))).child(install::wake_switch());
    let credits = card("The rules")
        .children([BuiltIn::TangledMass, BuiltIn::ThroneAndAltar].map(|builtin| p("", &builtin.rules().credit)))
        .child(p("", "Mettle is an unofficial aid. It covers morale only, and takes combat results as input."));
    let app = card("Mettle")
        .child(p("", "Your armies and battles stay on this device. There is no account and no server, and nothing is sent anywhere."))
        .child(p("soft", &format!("Version {}. Free software under the MIT licence.", install::version())))
        .child(install::update_button());
    page("About and settings", &Route::Home, Vec::new(), div("stack narrow").child(settings).child(credits).child(app))
}
