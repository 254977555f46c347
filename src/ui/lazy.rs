//! The doors into the parts of the app that are loaded on use. Under the `split` feature, whatever
//! is reached only through a door goes into a wasm file of its own. Without it they are plain calls.

use super::{desk, dom::View, game::Game, route::Route};
use crate::formats::qr;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::SplitLoaderError;

/// Draws any screen but Home and the table. `game` is the open battle, for a route that names one.
pub type Desk = fn(&Route, Option<Game>) -> View;

fn explain(_: SplitLoaderError) -> String {
    "This part of Mettle is not on the device yet. Connect to a network, then reload.".into()
}

pub async fn desk() -> Result<Desk, String> {
    desk_part().await.map_err(explain)
}

/// The text of each QR code in a greyscale picture.
pub async fn scan(width: usize, height: usize, grey: &[u8]) -> Result<Vec<String>, String> {
    scanner_part(width, height, grey).await.map_err(explain)
}

/// The page calls this once it is idle, so that no screen has to wait for the network later.
#[wasm_bindgen]
pub fn load_desk() {
    wasm_bindgen_futures::spawn_local(async { _ = desk().await });
}

/// `wasm_split` takes a plain function and makes it `async`.
macro_rules! door {
    ($part:ident, $($function:tt)*) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $($function)*

        #[cfg(not(feature = "split"))]
        async $($function)*
    };
}

door!(
    desk,
    fn desk_part() -> Result<Desk, SplitLoaderError> {
        Ok(desk::screen)
    }
);

door!(
    scanner,
    fn scanner_part(width: usize, height: usize, grey: &[u8]) -> Result<Vec<String>, SplitLoaderError> {
        Ok(qr::scan(width, height, grey))
    }
);
