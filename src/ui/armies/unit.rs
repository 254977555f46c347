//! A unit's name and ratings.

use super::form::{Form, Typing, name_field, or_unnamed};
use crate::{
    roster::{Unit, limits},
    rules::{Arm, Ruleset},
    ui::{
        dom::{Callback, View, div, el, p},
        toast,
        widgets::field,
    },
    wording::signed,
};
use std::rc::Rc;

const LETTERS: [&str; 5] = ["A", "B", "C", "D", "E"];

/// Every field of a unit, with the ratings that these rules use first. Text is reported when the player is done.
pub fn unit_form(unit: &Unit, rules: Option<&Ruleset>, on_change: Callback<Unit>) -> View {
    let report = move |unit: Unit, _| match unit.bad_rating() {
        Some(allowed) => toast::say(&format!("{}: {allowed}.", unit.name)),
        None => on_change(unit),
    };
    fields(&Form::new(unit.clone(), Typing::WhenDone, Box::new(report)), rules)
}

pub fn fields(form: &Rc<Form<Unit>>, rules: Option<&Ruleset>) -> View {
    let unit = &form.value;
    let name = name_field(form, &unit.name, |unit, name| unit.name = or_unnamed(name));
    let label = form.text("Base label", &unit.label, |unit, label| unit.label = label.into());
    div("stack").child(div("ob-pair").child(name).child(label)).child(ratings(form, rules)).child(form.text(
        "Note",
        &unit.note,
        |unit, note| unit.note = note.into(),
    ))
}

/// A rating that was never given shows the default that a battle would use.
pub fn ratings(form: &Rc<Form<Unit>>, rules: Option<&Ruleset>) -> View {
    let unit = &form.value;
    let arm = form.choice(
        "Arm",
        &["Infantry", "Cavalry", "Artillery"],
        Some(unit.arm.unwrap_or_default() as usize),
        |unit, place, _| unit.arm = Some([Arm::Infantry, Arm::Cavalry, Arm::Artillery][place]),
    );
    let groups = [
        (rules.is_none_or(|rules| !rules.grades.is_empty()), grade_and_figures(form, rules)),
        (rules.is_none_or(Ruleset::uses_strength), resilience_and_strength(form)),
    ];
    let (mut used, mut others) = (div("stack").child(arm), Vec::new());
    for (in_use, group) in groups {
        match in_use {
            true => used = used.child(group),
            false => others.push(group),
        }
    }
    used.maybe(
        (!others.is_empty()).then(|| {
            el("details", "ob-more").child(el("summary", "").text("Ratings for other rules")).children(others)
        }),
    )
}

/// Its place among these rules' grades. `None` if they do not know its grade.
pub fn grade_place(unit: &Unit, rules: &Ruleset) -> Option<usize> {
    unit.grade.as_ref().map_or(Some(rules.middle_grade()), |name| rules.grade_named(name))
}

fn grade_and_figures(form: &Rc<Form<Unit>>, rules: Option<&Ruleset>) -> View {
    let unit = &form.value;
    let (names, chosen, troops) = match rules.filter(|rules| !rules.grades.is_empty()) {
        Some(rules) => {
            let chosen = grade_place(unit, rules);
            let troops = chosen.map(|place| rules.grades[place].troops.clone());
            (rules.grades.iter().map(|grade| &*grade.name).collect(), chosen, troops)
        }
        None => {
            let grade = unit.grade.as_deref().unwrap_or("C");
            (
                LETTERS.to_vec(),
                LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(grade)),
                Some(String::new()),
            )
        }
    };
    let hint =
        troops.unwrap_or_else(|| format!("“{}” is a grade of other rules.", unit.grade.as_deref().unwrap_or("")));
    let grade = form.choice("Grade", &names, chosen, |unit, _, name| unit.grade = Some(name.into()));
    let figures =
        form.input("Figures", &unit.figures.map(|count| count.to_string()).unwrap_or_default(), |unit, text| {
            // What is no number becomes 0, which is refused with the range that is allowed.
            unit.figures = Some(text.trim()).filter(|text| !text.is_empty()).map(|text| text.parse().unwrap_or(0));
        });
    div("stack")
        .child(grade.child(p("soft small ob-hint", &hint)))
        .child(field("Figures", figures.attr("inputmode", "numeric").attr("placeholder", "Not counted")))
}

fn resilience_and_strength(form: &Rc<Form<Unit>>) -> View {
    let scale = |caption, names: Vec<String>, chosen: String, set| {
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        form.choice(caption, &names, names.iter().position(|name| *name == chosen), set)
    };
    let resilience = scale(
        "Resilience",
        limits::RESILIENCE.map(|points| points.to_string()).collect(),
        form.value.resilience.unwrap_or(Unit::DEFAULT_RESILIENCE).to_string(),
        |unit, place, _| unit.resilience = Some(limits::RESILIENCE.start() + place as u8),
    );
    let strength = scale(
        "Strength",
        limits::STRENGTH.map(|points| signed(points.into())).collect(),
        signed(form.value.strength.unwrap_or(0).into()),
        |unit, place, _| unit.strength = Some(limits::STRENGTH.start() + place as i8),
    );
    div("stack").child(resilience).child(strength)
}
