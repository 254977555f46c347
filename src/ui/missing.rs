//! The screen for an address that names something which cannot be shown.

use super::{
    dom::View,
    route::Route,
    widgets::{link, notice, page},
};

pub fn screen(cause: &str, list: &Route) -> View {
    page(
        "Cannot open this",
        list,
        Vec::new(),
        notice(cause).class("warning").child(link(None, "See what is saved here", list)),
    )
}
