//! One module for each format that Mettle reads or writes.

pub mod link;
pub mod oob;
pub mod qr;
pub mod rules_file;
