//! The name and notes, the grades, and distances.

use super::{
    controls::{fields, hint, picker, ranking, switch},
    form::{Form, shown},
    throws::grade_number,
};
use crate::{
    rules::{Arm, Field, Length, Part, Ruleset, limits},
    ui::{
        dom::{View, div},
        widgets::*,
    },
    wording::capitalised,
};

pub fn general(form: Form, rules: &Ruleset) -> View {
    let about = card("About these rules")
        .child(fields().child(form.name("Name of the rules", &rules.name, |rules, _, name| rules.name = name)))
        .child(form.problems(Field::Name))
        .child(form.prose("When to test", &rules.advice, |rules, _, advice| rules.advice = advice))
        .child(form.prose("Credit", &rules.credit, |rules, _, credit| rules.credit = credit))
        .child(hint("Every change is saved as you make it. A battle that has begun keeps its own rules until you apply these there, under Menu."));
    div("stack").child(about)
}

pub fn grades(form: Form, rules: &Ruleset) -> View {
    let form = form.item(form.at.item.min(rules.grades.len().saturating_sub(1)));
    let items: Vec<_> = rules.grades.iter().map(|grade| (None, &*grade.name)).collect();
    let add = form.does(icon_button(Icon::ADD, "Add a grade").disabled(items.len() >= limits::GRADES), |rules, at| {
        at.item = rules.grades.len();
        rules.add_grade();
    });
    let list = card("Grades, from best to worst")
        .child(picker(form, "Grades", &items, add))
        .child(form.problems(Field::Grades))
        .child(hint("A roster may use these names. Its letters A to E are spread over however many grades there are."));
    let losses = card("Losses").child(form.toggle(
        "Flag a test at every later loss too, not only the first past the threshold",
        rules.every_loss_flags,
        |rules, _, on| rules.every_loss_flags = on,
    ));
    let has_grades = !items.is_empty();
    div("stack").child(list).maybe(has_grades.then(|| grade(form, rules))).maybe(has_grades.then_some(losses))
}

fn grade(form: Form, rules: &Ruleset) -> View {
    let (place, grade) = (form.at.item, &rules.grades[form.at.item]);
    let threshold = form.typed_number(
        "Test at losses of (%, or blank for never)",
        grade.loss_threshold.unwrap_or(0),
        |rules, at, percent| rules.grades[at.item].loss_threshold = (percent > 0).then_some(percent),
    );
    let same = rules.grades.iter().all(|other| other.loss_threshold == grade.loss_threshold);
    let to_all = form.does(button("Use for every grade").disabled(same), |rules, at| {
        let threshold = rules.grades[at.item].loss_threshold;
        rules.grades.iter_mut().for_each(|grade| grade.loss_threshold = threshold);
    });
    let numbers = rules
        .throws()
        .into_iter()
        .filter_map(|throw| rules.throw(throw).map(|terms| grade_number(form, terms.name, throw, terms, place)));
    let actions = ranking(form, "grade", 0..rules.grades.len(), Ruleset::raise_grade, Ruleset::remove_grade);
    card(&format!("Grade {}", grade.name))
        .child(
            fields().child(
                form.name("Name of the grade", &grade.name, |rules, at, name| rules.grades[at.item].name = name),
            ),
        )
        .child(form.prose("Troops", &grade.troops, |rules, at, troops| rules.grades[at.item].troops = troops))
        .child(fields().child(threshold).child(to_all))
        .child(form.problems(Field::Grade(place)))
        .child(fields().children(numbers))
        .child(actions)
}

pub fn distances(form: Form, rules: &Ruleset) -> View {
    let frame = card("Distances")
        .child(switch(form, rules, Part::Distances, "Results say how far to move"))
        .child(hint("A chip that moves a unit then says “Fall back 12″”. Set how many moves under Chips."));
    let Some(distances) = &rules.distances else { return frame };
    let length =
        form.choice("Measured in", &["Inches", "Centimetres"], distances.length as usize, |rules, _, place| {
            shown(&mut rules.distances).set_length([Length::Inches, Length::Centimetres][place])
        });
    let arms = Arm::ALL.map(|arm| {
        let (form, reach, name) = (form.row(arm as usize), distances.reach(arm), capitalised(arm.name()));
        fields()
            .child(form.typed_number(&format!("{name} move"), reach.normal, |rules, at, distance| {
                shown(&mut rules.distances).reach_mut(Arm::ALL[at.row]).normal = distance
            }))
            .child(form.typed_number(&format!("{name} charge"), reach.charge, |rules, at, distance| {
                shown(&mut rules.distances).reach_mut(Arm::ALL[at.row]).charge = distance
            }))
    });
    frame.child(length).children(arms)
}
