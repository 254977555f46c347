//! Fatigue, the saving throw and break points.

use super::{Writer, cell, cells, phrases};
use crate::{
    roster::limits::RESILIENCE,
    rules::{Fatigue, FormationBreak, Measure, Ruleset},
    wording::counted,
};

pub(super) fn write(out: &mut Writer, rules: &Ruleset) {
    if let Some(fatigue) = &rules.fatigue {
        track(out, rules, fatigue);
        saving_throw(out, rules, fatigue);
    }
    army_break(out, rules);
    if let Some(rule) = rules.formation_break {
        demoralisation(out, rules, rule);
    }
}

fn track(out: &mut Writer, rules: &Ruleset, fatigue: &Fatigue) {
    let unit = rules.unit_word();
    let carries = fatigue.limit.map_or("fatigue equal to its resilience, from 3 to 6".into(), |limit| {
        counted(limit.into(), "point") + " of fatigue"
    });
    out.section("Fatigue");
    out.text(&format!("A {unit} can carry {carries}. One more point breaks it, with no saving throw."));
    if fatigue.saving_throw.is_none() {
        out.text("A “Broken” combat result breaks it too.");
    }
    let effects = phrases::fatigue_effects(rules, fatigue);
    let rows = effects.iter().map(|(name, modifier)| cells(&[name, modifier]));
    out.table([cells(&["Effect", "Modifier"])].into_iter().chain(rows).collect());
    out.ruling("You remove fatigue a point at a time, when the full rules allow, and never below its permanent part.");
    if [fatigue.close_combat, fatigue.cavalry_against_fresh, fatigue.cavalry_against_tired] != [0; 3] {
        out.ruling(
            "The close-combat lines add up. The strength modifier is shown beside the total, and is not part of it.",
        );
    }
}

fn saving_throw(out: &mut Writer, rules: &Ruleset, fatigue: &Fatigue) {
    let Some(save) = fatigue.saving_throw else { return };
    out.section("Saving throw");
    out.text(&format!(
        "A “Broken” combat result allows a throw of {}. If saved, the {} gives ground. Otherwise it breaks.",
        phrases::dice(save.dice),
        rules.unit_word()
    ));
    let limits = fatigue.limit.map_or(RESILIENCE, |limit| limit..=limit);
    let heading = |limit| if fatigue.limit.is_some() { cell("Saves on") } else { cell(&format!("Resilience {limit}")) };
    let mut rows = vec![[cell("Fatigue")].into_iter().chain(limits.clone().map(heading)).collect()];
    for points in 0..=*limits.end() {
        let saves = |limit| {
            let (least, most) = save.window.ends(points, limit);
            cell(&match (least.max(*save.dice.totals().start()), most.min(*save.dice.totals().end())) {
                _ if points > limit => String::new(),
                (least, most) if least > most => "never".into(),
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least}–{most}"),
            })
        };
        rows.push([cell(&points.to_string())].into_iter().chain(limits.clone().map(saves)).collect());
    }
    out.table(rows);
    let tires = match save.tires {
        0 => "no more fatigue".into(),
        points => format!("{}, never past {}", counted(points.into(), "more point"), phrases::limit(fatigue)),
    };
    out.ruling(&format!("It saves on a throw {}, and takes {tires}.", phrases::window(fatigue, save.window)));
}

fn army_break(out: &mut Writer, rules: &Ruleset) {
    let Some(rule) = rules.army_break else { return };
    let unit = rules.unit_word();
    out.section("Army break point");
    out.text("An army that reaches its break point has lost. Mettle announces that, and lets play go on.");
    if rule.measure == Measure::Points {
        out.text(&format!("Each {unit} is worth its resilience plus its strength modifier, in points."));
    }
    out.ruling(&format!(
        "It breaks on losing {}, rounded up and at least 1. {}A scenario may give an army its own factor, or its break point outright in points or {unit}s.",
        phrases::break_share(rules, rule.measure, rule.share),
        if rules.chips.is_empty() { "" } else { "A unit is lost once it flees or is out of the game. " }
    ));
    if rules.formation_break.is_none() {
        out.text("Formations are never demoralised.");
    }
}

fn demoralisation(out: &mut Writer, rules: &Ruleset, rule: FormationBreak) {
    let (unit, takes) = (rules.unit_word(), phrases::demoralised(rules, rule));
    out.section("Demoralisation");
    out.text(&match takes.is_empty() {
        true => "A formation that has lost enough is marked as demoralised.".into(),
        false => format!("A formation that has lost enough is demoralised: each remaining {unit} takes {takes}. That may lose it more of them."),
    });
    out.ruling(&format!(
        "A formation is demoralised on losing {}, rounded up. {}An army’s own factor serves its formations too, and a scenario may give one its own factor or a number of {unit}s.",
        phrases::break_share(rules, rule.measure, rule.share),
        if rule.measure == Measure::Points { "Here only resilience counts for points. " } else { "" }
    ));
    out.ruling(&format!(
        "Each formation is demoralised once, and stays so. One within another suffers for both, unless they hold exactly the same {unit}s. The innermost is settled first, then the rest in roster order, until nothing changes. One undo takes back the whole chain. The army itself is never demoralised."
    ));
    out.ruling(&format!(
        "A {unit} returned to play by hand stops counting as lost, for its army too. {}Units added mid-battle change the thresholds, and never undo a demoralisation.",
        if rule.fatigue > 0 { "It has the permanent fatigue of each demoralised formation above it, and no other. " } else { "" }
    ));
}
