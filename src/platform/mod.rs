//! What the browser provides.

pub mod dice;
pub mod files;
pub mod install;
pub mod offline;
pub mod preference;
pub mod wake_lock;
