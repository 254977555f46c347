//! A link as one QR code, or as numbered parts that take turns.

use crate::{
    formats::qr::{self, Code},
    platform::motion,
    ui::{
        dom::{Var, View, div, live, nothing, p, span, svg},
        widgets::{Icon, button, notice, tool},
    },
};
use leptos::prelude::set_timeout;
use std::time::Duration;

/// Long enough for a slow tablet to take a frame and read it.
const SHOWN_FOR: Duration = Duration::from_millis(900);

/// Black on white in any theme and on paper, as scanners expect.
pub fn code(text: &str) -> View {
    let Some(code) = Code::new(text) else { return nothing() };
    svg("svg", "qr")
        .attr("role", "img")
        .label("QR code")
        .attr("viewBox", &format!("0 0 {0} {0}", code.side()))
        .attr("shape-rendering", "crispEdges")
        .child(svg("path", "").attr("d", "M0 0h999v999H0").attr("fill", "#fff"))
        .child(svg("path", "").attr("d", &code.path()).attr("fill", "#000"))
}

pub fn part_name(place: usize, count: usize) -> String {
    format!("Part {} of {count}", place + 1)
}

pub fn on_screen(link: &str) -> View {
    let parts = qr::parts(link);
    let (shown, how) = match &parts[..] {
        [] => return notice("This is too long for QR codes. Send the link or a file."),
        [only] => (code(only), "Scan it in Mettle, under Import. Neither tablet needs a network."),
        _ => (in_turn(parts), "Scan it in Mettle, under Import, and hold still until every part is in."),
    };
    div("stack share-codes").child(shown).child(p("soft", how))
}

fn in_turn(parts: Vec<String>) -> View {
    let (count, place, playing) = (parts.len(), Var::new(0), Var::new(!motion::is_reduced()));
    keep_turning(place, playing, count);
    let step = move |symbol, label, by: usize| {
        tool(symbol, label).tap(move || {
            playing.set(false);
            place.set((*place.peek() + by) % count);
        })
    };
    let controls = div("row")
        .child(step(Icon::BACK, "Previous part", count - 1))
        .child(live(move || span("share-part", &part_name(*place.get(), count))))
        .child(step(Icon::FORWARD, "Next part", 1))
        .child(live(move || {
            button(if *playing.get() { "Pause" } else { "Play" }).tap(move || playing.set(!*playing.peek()))
        }));
    div("stack share-codes").child(live(move || code(&parts[*place.get()]))).child(controls)
}

fn keep_turning(place: Var<usize>, playing: Var<bool>, count: usize) {
    let turn = move || {
        if place.alive() {
            place.set_if_changed((*place.peek() + usize::from(*playing.peek())) % count);
            keep_turning(place, playing, count);
        }
    };
    set_timeout(turn, SHOWN_FOR);
}
