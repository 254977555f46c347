//! Keeps the screen on. web-sys has this API only behind its unstable flag.

use std::cell::{Cell, RefCell};

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    type WakeLock;
    type Sentinel;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = wakeLock)]
    static WAKE_LOCK: Option<WakeLock>;

    #[wasm_bindgen(method, catch)]
    async fn request(this: &WakeLock, kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
    static ON_RETURN: Closure<dyn Fn()> = Closure::new(take);
}

pub fn supported() -> bool {
    WAKE_LOCK.with(Option::is_some)
}

/// Holds the screen awake, or lets it sleep. The browser drops the lock when the app is hidden, so
/// it is taken again on each return.
pub fn hold(wanted: bool) {
    if WANTED.replace(wanted) == wanted {
        return;
    }
    if wanted {
        // Adding the same listener again does nothing.
        let _ = ON_RETURN.with(|listener| {
            document().add_event_listener_with_callback("visibilitychange", listener.as_ref().unchecked_ref())
        });
        take();
    } else {
        swap(None);
    }
}

fn take() {
    if !WANTED.get() || document().hidden() {
        return;
    }
    let Some(lock) = WAKE_LOCK.with(|lock| lock.as_deref().cloned()) else {
        return;
    };
    spawn_local(async move {
        // A browser that is saving power may refuse, and play goes on without it.
        if let Ok(sentinel) = lock.unchecked_ref::<WakeLock>().request("screen").await {
            swap(Some(sentinel.unchecked_into()));
            if !WANTED.get() {
                swap(None);
            }
        }
    });
}

fn swap(next: Option<Sentinel>) {
    if let Some(old) = HELD.replace(next) {
        old.release();
    }
}
