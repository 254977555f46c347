//! The doors into the parts of the app that are loaded on use.

use super::{desk, dom::View, game::Game, route::Route};

/// Draws any screen but Home and the table. `game` is the open battle, for a route that names one.
pub type Desk = fn(&Route, Option<Game>) -> View;

pub async fn desk() -> Result<Desk, String> {
    Ok(desk::screen)
}
