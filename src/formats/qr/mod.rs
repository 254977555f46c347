//! Links as QR codes, and QR codes as links.

mod scan;

pub use scan::scan;
