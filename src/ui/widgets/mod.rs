//! The controls and frames that every screen is made of.

mod buttons;
mod chip;
mod fields;
mod frames;
mod icon;

pub use buttons::*;
pub use chip::*;
pub use fields::*;
pub use frames::*;
pub use icon::*;
