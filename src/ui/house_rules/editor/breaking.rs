//! The army's break point, and the demoralisation of formations.

use super::{
    controls::{fields, hint, result, switch},
    form::{Form, shown},
    place::At,
};
use crate::{
    rules::{Field, Measure, Part, Ruleset, Share},
    ui::{
        dom::{View, div},
        widgets::card,
    },
};

const ARMY: usize = 0;
const FORMATION: usize = 1;
const FRACTIONS: [Share; 4] =
    [Share { parts: 1, of: 4 }, Share { parts: 1, of: 3 }, Share { parts: 1, of: 2 }, Share { parts: 2, of: 3 }];

fn edited(rules: &mut Ruleset, at: At) -> (&mut Measure, &mut Share) {
    if at.row == ARMY {
        let rule = shown(&mut rules.army_break);
        (&mut rule.measure, &mut rule.share)
    } else {
        let rule = shown(&mut rules.formation_break);
        (&mut rule.measure, &mut rule.share)
    }
}

pub fn section(form: Form, rules: &Ruleset) -> View {
    let army = card("Army break point")
        .attr("aria-label", "Army break point")
        .child(switch(form, rules, Part::ArmyBreak, "An army breaks when it has lost enough"))
        .maybe(rules.army_break.map(|rule| threshold(form.row(ARMY), rule.measure, rule.share)))
        .child(form.problems(Field::ArmyBreak));
    let effects = rules.formation_break.map(|rule| {
        let fatigue = (rules.fatigue.is_some() || rule.fatigue > 0).then(|| {
            form.count("Permanent fatigue for each unit", rule.fatigue, 0..=9, |rules, _, points| {
                shown(&mut rules.formation_break).fatigue = points as u8
            })
        });
        let chip = (!rules.chips.is_empty() || rule.chip.is_some()).then(|| {
            result(form, rules, "Chip for each unit", "None", rule.chip, |rules, _, chip| {
                shown(&mut rules.formation_break).chip = chip
            })
        });
        threshold(form.row(FORMATION), rule.measure, rule.share).child(fields().maybe(fatigue).maybe(chip))
    });
    let formations = card("Demoralisation")
        .attr("aria-label", "Demoralisation")
        .child(switch(form, rules, Part::FormationBreak, "A formation is demoralised when it has lost enough"))
        .maybe(effects)
        .child(form.problems(Field::FormationBreak));
    div("stack")
        .child(army)
        .child(formations)
        .child(hint("A scenario can give any army or formation its own factor or break point."))
}

fn threshold(form: Form, measure: Measure, share: Share) -> View {
    let place = FRACTIONS.iter().position(|fraction| *fraction == share).unwrap_or(FRACTIONS.len());
    let names = ["A quarter", "A third", "Half", "Two thirds", "A percentage"];
    let fraction = form.choice("On losing", &names, place, |rules, at, place| {
        let share = edited(rules, at).1;
        *share = FRACTIONS.get(place).copied().unwrap_or(Share::percent(percent(*share)));
    });
    let typed = (place == FRACTIONS.len()).then(|| {
        form.typed_number("Per cent", percent(share), |rules, at, parts| *edited(rules, at).1 = Share::percent(parts))
    });
    let points = if form.at.row == ARMY { "Its resilience plus strength" } else { "Its resilience" };
    let measure = form.choice("Of", &[points, "Its units"], measure as usize, |rules, at, place| {
        *edited(rules, at).0 = [Measure::Points, Measure::Units][place]
    });
    div("stack").child(fields().child(fraction).maybe(typed)).child(measure)
}

fn percent(share: Share) -> u8 {
    (u32::from(share.parts) * 100).checked_div(share.of.into()).map_or(0, |percent| percent.min(255) as u8)
}
