use crate::ui::dom::{View, svg};

/// Stroked path data in a 24×24 box.
#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const ADD: Self = Self("M12 5v14M5 12h14");
    pub const ARMY: Self = Self("M6 21V4m0 1c4-2 7 2 13 0v9c-6 2-9-2-13 0");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BOOK: Self = Self("M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const DIE: Self =
        Self("M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zm1.5 4.5h.1M12 12h.1m3.4 3.5h.1");
    pub const DOWN: Self = Self("M5 9l7 7 7-7");
    pub const DOWNLOAD: Self = Self("M12 4v11m-4-4l4 4 4-4M5 20h14");
    pub const EDIT: Self = Self("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z");
    pub const REDO: Self = Self("M15 5l5 5-5 5m5-5H9a4 4 0 000 9h2");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub const UNDO: Self = Self("M9 5l-5 5 5 5m-5-5h11a4 4 0 010 9h-2");
    pub const UP: Self = Self("M5 15l7-7 7 7");
}

pub fn icon(icon: Icon) -> View {
    drawing("icon", "0 0 24 24", icon.0)
}

/// One decorative stroked path.
pub fn drawing(class: &str, view_box: &str, path: &str) -> View {
    svg("svg", class).attr("viewBox", view_box).attr("aria-hidden", "true").child(svg("path", "").attr("d", path))
}
