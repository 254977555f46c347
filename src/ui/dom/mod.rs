//! One view type and one signal type for the whole app.
//!
//! leptos's `view!` gives every piece of markup a type of its own, and with it its own copy of the code
//! that builds and patches it. Here all markup is a [`View`], which leptos mounts and re-renders through
//! its `Render` trait, so that code is in the binary once.

mod events;
mod mounted;
mod var;
mod view;

pub use var::{Callback, Var};
pub use view::*;
