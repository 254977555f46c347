//! Whether the player has asked for less movement on screen.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type MediaQuery;
    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQuery;
    #[wasm_bindgen(method, getter)]
    fn matches(this: &MediaQuery) -> bool;
}

pub fn is_reduced() -> bool {
    match_media("(prefers-reduced-motion: reduce)").matches()
}
