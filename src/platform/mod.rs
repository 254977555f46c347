//! What the browser provides.

pub mod dice;
pub mod files;
pub mod preference;
