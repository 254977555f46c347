//! A short message at the foot of the screen.

use super::{
    dom::{Var, View, div, live, span},
    widgets::{Icon, button, tool},
};
use leptos::prelude::set_timeout;
use std::{rc::Rc, time::Duration};

struct Toast {
    message: String,
    undo: Option<Rc<dyn Fn()>>,
}

thread_local! {
    static TOAST: Var<Option<Toast>> = Var::global(None);
}

fn showing() -> Var<Option<Toast>> {
    TOAST.with(|toast| *toast)
}

pub fn say(message: &str) {
    show(Toast { message: message.into(), undo: None }, 5);
}

/// Says what was done, with a button that takes it back.
pub fn offer_undo(message: &str, undo: Rc<dyn Fn()>) {
    show(Toast { message: message.into(), undo: Some(undo) }, 20);
}

/// For a screen that has an Undo of its own.
pub fn withdraw_undo() {
    if matches!(&*showing().peek(), Some(Toast { undo: Some(_), .. })) {
        showing().set(None);
    }
}

fn show(toast: Toast, seconds: u64) {
    showing().set(Some(toast));
    let shown = showing().peek();
    let expire = move || {
        if Rc::ptr_eq(&shown, &showing().peek()) {
            showing().set(None);
        }
    };
    set_timeout(expire, Duration::from_secs(seconds));
}

pub fn view() -> View {
    live(|| {
        let toast = showing().get();
        div("toasts").attr("role", "status").maybe(toast.as_ref().as_ref().map(|toast| {
            let undo = toast.undo.clone().map(|undo| {
                button("Undo").tap(move || {
                    showing().set(None);
                    undo();
                })
            });
            let dismiss = undo.is_some().then(|| tool(Icon::CLOSE, "Dismiss").tap(|| showing().set(None)));
            div("toast").child(span("", &toast.message)).maybe(undo).maybe(dismiss)
        }))
    })
}
