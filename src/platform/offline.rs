//! The offline cache and its updates, through public/offline.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = mettleOffline)]
extern "C" {
    #[wasm_bindgen(js_name = watch)]
    fn js_watch(callback: JsValue);

    fn build() -> String;

    /// Reloads this tab, and no other, into the build that is waiting.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cache {
    /// Every file of the app is on the device.
    pub ready: bool,
    /// So is every file of a build other than the one running.
    pub update_waiting: bool,
}

/// Calls `changed` each time the service worker reports. There is one watcher.
pub fn watch(changed: impl Fn(Cache) + 'static) {
    let report = move |ready, update_waiting| changed(Cache { ready, update_waiting });
    js_watch(Closure::<dyn Fn(bool, bool)>::new(report).into_js_value());
}

/// The release, and the id of this build's exact bytes: "1.2.3 (5307f58ff4)".
pub fn version() -> String {
    format!("{} ({})", env!("CARGO_PKG_VERSION"), build())
}
