//! The fatigue track and the saving throw.

use super::{
    controls::{dice, fields, hint, switch},
    form::{Form, shown},
};
use crate::{
    rules::{Dice, Fatigue, Field, Part, Ruleset, SavingThrow, Window, limits},
    ui::{
        dom::{View, div},
        widgets::card,
    },
    wording::{capitalised, reference::phrases},
};

const WINDOWS: [Window; 3] = [Window::AboveFatigue, Window::Inclusive, Window::Exclusive];

pub fn section(form: Form, rules: &Ruleset) -> View {
    let frame = card("Fatigue").child(switch(
        form,
        rules,
        Part::Fatigue,
        "Units gather fatigue, and break when they have too much",
    ));
    let Some(fatigue) = &rules.fatigue else { return div("stack").child(frame) };
    let kind = form.choice(
        "A unit can carry",
        &["Its resilience", "A fixed number"],
        fatigue.limit.is_some().into(),
        |rules, _, place| {
            let limit = &mut shown(&mut rules.fatigue).limit;
            *limit = (place == 1).then_some(limit.unwrap_or(4));
        },
    );
    let points = fatigue.limit.map(|limit| {
        let range = (*limits::FATIGUE.start()).into()..=(*limits::FATIGUE.end()).into();
        form.count("Points", limit, range, |rules, _, limit| shown(&mut rules.fatigue).limit = Some(limit as u8))
    });
    div("stack")
        .child(frame.child(fields().child(kind).maybe(points)).child(form.problems(Field::Fatigue)))
        .child(saving_throw(form, fatigue))
        .child(effects(form, fatigue))
}

fn saving_throw(form: Form, fatigue: &Fatigue) -> View {
    fn edited(rules: &mut Ruleset) -> &mut SavingThrow {
        shown(&mut shown(&mut rules.fatigue).saving_throw)
    }
    let allowed =
        form.toggle("A “Broken” result allows a saving throw", fatigue.saving_throw.is_some(), |rules, _, on| {
            shown(&mut rules.fatigue).saving_throw =
                on.then_some(SavingThrow { dice: Dice::D6, window: WINDOWS[0], tires: 1 })
        });
    let frame = card("Saving throw").child(allowed);
    let Some(save) = fatigue.saving_throw else { return frame };
    let names = WINDOWS.map(|window| capitalised(&phrases::window(fatigue, window)));
    let window = form.choice(
        "It saves on a throw",
        &names.each_ref().map(String::as_str),
        save.window as usize,
        |rules, _, place| edited(rules).window = WINDOWS[place],
    );
    let tires =
        form.count("Fatigue taken if saved", save.tires, 0..=9, |rules, _, points| edited(rules).tires = points as u8);
    frame.child(dice(form, "", save.dice, |rules, _, dice| edited(rules).dice = dice).child(tires)).child(window)
}

fn effects(form: Form, fatigue: &Fatigue) -> View {
    const LABELS: [&str; 5] = [
        "Shooting, with any fatigue",
        "Close combat, per point",
        "Cavalry against fresh infantry",
        "Cavalry, per point fresher than infantry",
        "Moving toward the enemy, per point",
    ];
    fn amounts(fatigue: &mut Fatigue) -> [&mut i8; 5] {
        let Fatigue { shooting, close_combat, cavalry_against_fresh, cavalry_against_tired, movement, .. } = fatigue;
        [shooting, close_combat, cavalry_against_fresh, cavalry_against_tired, movement]
    }
    let present = amounts(&mut fatigue.clone()).map(|amount| *amount);
    let effects = (0..LABELS.len()).map(|place| {
        form.row(place).amount(LABELS[place], present[place], |rules, at, amount| {
            *amounts(shown(&mut rules.fatigue))[at.row] = amount as i8
        })
    });
    card("What fatigue costs")
        .child(hint("An effect of 0 is left out of the game."))
        .child(div("rules-effects").children(effects))
}
