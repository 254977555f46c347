//! The saving throw, by fatigue and resilience.

use super::plot::{WIDTH, block, chart, label};
use crate::{
    battle::saving_chance,
    roster::{Unit, limits::RESILIENCE},
    rules::Rules,
    ui::{
        dom::{View, p, svg},
        widgets::card,
    },
    wording::percent,
};

const LEFT: u32 = 160;
const TOP: u32 = 104;
const ROW: u32 = 96;

pub fn view(rules: &Rules, baseline: &Rules) -> Option<View> {
    let (limit, frame) = (rules.fatigue.as_ref()?.limit, card("Chance to be saved"));
    if rules.saving_throw().is_none() {
        return Some(frame.child(p("soft", "With no saving throw, a “Broken” result always breaks a unit.")));
    }
    // Under a fixed limit resilience makes no difference, so one column serves.
    let columns = if limit.is_some() { Unit::DEFAULT_RESILIENCE..=Unit::DEFAULT_RESILIENCE } else { RESILIENCE };
    let (width, most) = ((WIDTH - 2 - LEFT) / columns.len() as u32, limit.unwrap_or(*RESILIENCE.end()));
    let mut parts =
        vec![label("faint", LEFT / 2 - 10, TOP - 18, "Fatigue"), label("faint", (LEFT + WIDTH) / 2, 32, "Resilience")];
    let mut says = String::from("Chance to be saved, from no fatigue upward.");
    for fatigue in 0..=most {
        parts.push(label("", LEFT / 2 - 10, TOP + u32::from(fatigue) * ROW + 60, &fatigue.to_string()));
    }
    for (column, resilience) in columns.enumerate() {
        let (x, name) =
            (LEFT + column as u32 * width, if limit.is_some() { "any".into() } else { resilience.to_string() });
        parts.push(label("", x + width / 2, TOP - 18, &name));
        says += &format!(" Resilience {name}:");
        for (fatigue, chance) in
            (0..=most).filter_map(|fatigue| Some((fatigue, saving_chance(rules, resilience, fatigue)?)))
        {
            let y = TOP + u32::from(fatigue) * ROW;
            let was = saving_chance(baseline, resilience, fatigue)
                .filter(|was| *was != chance)
                .map(|was| format!("was {}", percent(was)));
            says +=
                &format!(" {}{};", percent(chance), was.as_ref().map(|was| format!(" ({was})")).unwrap_or_default());
            parts.push(
                svg("g", "cell")
                    .child(block(x, y, width, ROW).attr("fill-opacity", &format!("{}%", chance.percent() * 2 / 5)))
                    .child(label("", x + width / 2, y + if was.is_some() { 42 } else { 60 }, &percent(chance)))
                    .maybe(was.map(|was| label("was", x + width / 2, y + 80, &was))),
            );
        }
    }
    Some(frame.child(chart(TOP + (u32::from(most) + 1) * ROW + 2, &says).children(parts)))
}
