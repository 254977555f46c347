//! Installing the app, through public/install.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = mettleInstall)]
extern "C" {
    #[wasm_bindgen(js_name = watch)]
    fn js_watch(callback: JsValue);

    /// Shows the browser's install dialog, if it has offered one. Call it from a tap.
    pub fn prompt();

    /// Whether this is a browser tab on an iPad or iPhone. Those have no install dialog, and the
    /// installed app does not share the tab's storage.
    #[wasm_bindgen(js_name = inAppleTab)]
    pub fn in_apple_tab() -> bool;
}

/// Says whether the browser offers to install, now and at each change. There is one watcher.
pub fn watch(offered: impl Fn(bool) + 'static) {
    js_watch(Closure::<dyn Fn(bool)>::new(offered).into_js_value());
}
