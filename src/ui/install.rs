//! Installing, updating and staying awake.

use super::{
    dom::{Var, View, div, el, live, nothing, p, span},
    first_frame,
    widgets::{Icon, button, icon, icon_button, toggle},
};
use crate::platform::{
    install,
    offline::{self, Cache},
    preference, wake_lock,
};
use std::cell::Cell;

const WAKE_PREFERENCE: &str = "keep-awake";

thread_local! {
    static CACHE: Var<Cache> = {
        let cache = Var::global(Cache::default());
        offline::watch(move |now| cache.set_if_changed(now));
        cache
    };
    static OFFERED: Var<bool> = {
        let offered = Var::global(false);
        install::watch(move |now| offered.set_if_changed(now));
        offered
    };
    static WAKE_ALLOWED: Cell<bool> = Cell::new(preference::get(WAKE_PREFERENCE).as_deref() != Some("off"));
    static IN_BATTLE: Cell<bool> = const { Cell::new(false) };
}

/// The install button, or the Add to Home Screen steps on an iPad.
pub fn notices() -> View {
    if install::in_apple_tab() {
        return home_screen_steps();
    }
    // Watching starts with a report, which must not land while the view below is reading.
    let offered = OFFERED.with(|offered| *offered);
    live(move || {
        if !*offered.get() {
            return nothing();
        }
        pitch("Keep Mettle on this device", "It opens from its own icon, fills the screen and needs no network.")
            .child(icon_button(Icon::DOWNLOAD, "Install").tap(install::prompt))
    })
}

fn pitch(title: &str, reason: &str) -> View {
    el("section", "install")
        .child(el("img", "").attr("src", "icons/icon.svg").attr("alt", ""))
        .child(div("install-pitch").child(el("h2", "").text(title)).child(p("", reason)))
}

fn home_screen_steps() -> View {
    let step = |words| el("li", "").child(span("", words));
    let reason = "The installed app starts empty, and Safari may erase what is left in a tab after a week away.";
    pitch("Install Mettle before you type in an army", reason).child(
        el("ol", "")
            .child(step("In Safari, tap Share").child(icon(Icon::SHARE)))
            .child(step("Choose Add to Home Screen"))
            .child(step("Open it once while online")),
    )
}

fn cache() -> Cache {
    *CACHE.with(|cache| cache.get())
}

/// Whether the whole cache is there. Followed by the `live` view that asks.
pub fn ready_offline() -> bool {
    cache().ready
}

pub use offline::version;

/// Shown only while an update is waiting.
pub fn update_button() -> View {
    live(|| if cache().update_waiting { button("Update Mettle").tap(offline::apply_update) } else { nothing() })
}

pub fn wake_switch() -> View {
    if !wake_lock::supported() {
        return nothing();
    }
    let choose = |allowed| {
        WAKE_ALLOWED.set(allowed);
        preference::set(WAKE_PREFERENCE, if allowed { "on" } else { "off" });
        keep_awake(IN_BATTLE.get());
    };
    toggle("Keep the screen awake in a battle", WAKE_ALLOWED.get(), Box::new(choose))
}

/// `true` while a battle is on screen.
pub fn keep_awake(in_battle: bool) {
    IN_BATTLE.set(in_battle);
    first_frame::after(Box::new(|| wake_lock::hold(IN_BATTLE.get() && WAKE_ALLOWED.get())));
}
