//! The screen for an address that names something which cannot be shown.

use super::{
    dom::View,
    route::Route,
    widgets::{empty_state, page},
};

pub fn screen(cause: &str, list: &Route) -> View {
    page("Cannot open this", list, Vec::new(), empty_state(cause, "Go back to see what is saved here."))
}
