//! The chance of still being on the table after each test.

use super::plot::{WIDTH, chart, label, scaled, shape};
use crate::{battle::Chance, ui::dom::View, wording::percent};

const TOP: u32 = 56;
const BOTTOM: u32 = 376;
const STEP: u32 = 100;

fn point(test: usize, chance: Chance) -> (u32, u32) {
    (STEP / 2 + test as u32 * STEP, BOTTOM - scaled(chance, BOTTOM - TOP))
}

/// `joint` goes between the points: a line, or a move that leaves a dot.
fn path(chances: &[Chance], joint: &str) -> String {
    let points = chances.iter().enumerate().map(|(test, chance)| point(test, *chance));
    format!("M{}h0", points.map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join(joint))
}

pub fn view(now: &[Chance], was: &[Chance]) -> View {
    let figures = |chances: &[Chance]| chances.iter().map(|chance| percent(*chance)).collect::<Vec<_>>().join(", ");
    let before = if was.is_empty() { String::new() } else { format!(" Was {}.", figures(was)) };
    let middle = (TOP + BOTTOM) / 2;
    let mut plot = chart(BOTTOM + 50, &format!("Still on the table after 1 to 10 tests: {}.{before}", figures(now)))
        .child(shape("rule", &format!("M0 {TOP}H{WIDTH}M0 {middle}H{WIDTH}M0 {BOTTOM}H{WIDTH}")))
        .maybe((!was.is_empty()).then(|| shape("line dashed", &path(was, "L"))))
        .child(shape("line", &path(now, "L")))
        .child(shape("line dots", &path(now, "h0M")));
    for (test, chance) in now.iter().enumerate() {
        let (x, y) = point(test, *chance);
        plot = plot.child(label("halo", x, y - 22, &percent(*chance))).child(label(
            "faint",
            x,
            BOTTOM + 44,
            &(test + 1).to_string(),
        ));
    }
    plot
}
