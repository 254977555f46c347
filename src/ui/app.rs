//! The shell: follows the address, loads what its screen needs, and draws it.

use super::{
    battle,
    dom::{Var, View, div, live, nothing},
    first_frame, focus,
    game::Game,
    home, install, lazy, missing,
    route::{Route, Tab},
    saved, toast,
};
use crate::battle::Battle;
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// A route with everything that its screen needs.
struct Loaded {
    route: Route,
    /// Taken when the screen is drawn, so that the game is its only owner.
    battle: RefCell<Option<Battle>>,
    desk: Option<lazy::Desk>,
}

type Screen = Result<Loaded, String>;

pub fn run() {
    wasm_bindgen_futures::spawn_local(async {
        saved::start().await;
        let screen = Var::global(load(first_route()).await);
        let follow =
            Closure::<dyn Fn(web_sys::Event)>::new(move |_| wasm_bindgen_futures::spawn_local(navigate(screen)));
        _ = window().add_event_listener_with_callback("hashchange", follow.into_js_value().unchecked_ref());
        let Some(root) = document().get_element_by_id("app") else { return };
        root.set_text_content(None);
        let frame =
            move || div("frame").child(saved::banner()).child(live(move || draw(&screen.get()))).child(toast::view());
        leptos::mount::mount_to_renderer(&root, frame).forget();
    });
}

/// The address's route, or the battle to resume. The address catches up once the screen is showing.
fn first_route() -> Route {
    let route = Route::current();
    if route != Route::Launch {
        return route;
    }
    let resumed = saved::open_battle().map_or(Route::Home, |id| Tab::Table.of(&id));
    let address = resumed.hash();
    first_frame::after(Box::new(move || {
        if Route::current() == Route::Launch {
            _ = window().history().map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        }
    }));
    resumed
}

async fn navigate(screen: Var<Screen>) {
    let route = Route::current();
    let loaded = load(route.clone()).await;
    // The player may have moved on while it loaded.
    if Route::current() == route {
        screen.set(loaded);
        leptos::task::tick().await;
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            focus::move_to("h1[tabindex]");
        }
    }
}

async fn load(route: Route) -> Screen {
    let desk = match route {
        Route::Launch | Route::Home | Route::Battle(_, Tab::Table) => None,
        _ => Some(lazy::desk().await?),
    };
    let battle = match &route {
        Route::Battle(id, _) => Some(saved::load_battle(id).await?),
        _ => None,
    };
    Ok(Loaded { route, battle: RefCell::new(battle), desk })
}

fn draw(screen: &Screen) -> View {
    let loaded = match screen {
        Ok(loaded) => loaded,
        Err(cause) => return missing::screen(cause, &Route::Home),
    };
    // A screen is drawn once. What changes within it is its own `live` views' business.
    untrack(|| {
        let game = match (&loaded.route, loaded.battle.take()) {
            (Route::Battle(id, _), Some(battle)) => Some(Game::new(id.clone(), battle)),
            _ => None,
        };
        if game.is_some() || loaded.route == Route::Home {
            saved::set_open_battle(game.map(Game::id).as_deref().map(String::as_str));
        }
        install::keep_awake(game.is_some());
        let view = match (loaded.desk, game) {
            (Some(desk), _) => desk(&loaded.route, game),
            (None, Some(game)) => battle::screen(game),
            (None, None) => home::screen(),
        };
        let follow_other_tabs = game.map(|game| {
            live(move || {
                saved::follow_other_tabs();
                untrack(|| game.catch_up());
                nothing()
            })
        });
        div("screen").key(&loaded.route.hash()).child(view).maybe(follow_other_tabs)
    })
}
