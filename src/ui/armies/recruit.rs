//! Adding units several at a time, or a whole saved army.

use super::{
    editing::{Editing, Recruits},
    form::{Form, Typing},
    library::plate,
    number::Number,
    unit,
};
use crate::{
    roster::{Id, Unit, batch},
    ui::{
        dom::{View, div, live, p},
        saved,
        widgets::{bare_button, button, empty_state, field, group, text_area},
    },
    wording::counted,
};
use std::rc::Rc;

pub fn units(editing: Editing, formation: Id) -> View {
    let change = move |change: &dyn Fn(&mut Recruits)| {
        editing.recruits.update(change);
        editing.refusal.set_if_changed(None);
    };
    live(move || {
        let Recruits { names, count, pattern } = &*editing.recruits.get();
        let typed = text_area(names, "input", Box::new(move |text| change(&|recruits| recruits.names = text.clone())));
        let typed = typed.attr("rows", "4").attr("spellcheck", "false").attr("autocapitalize", "words");
        let each = Number { name: "How many of each", given: *count, usual: 1, most: 2000, step: 1 };
        let each = each.view("", Typing::EachKey, Rc::new(move |count| change(&|recruits| recruits.count = count)));
        let total = names.lines().filter(|line| !line.trim().is_empty()).count() * usize::from(count.unwrap_or(1));
        let add = button(&format!("Add {}", counted(total, "unit"))).class("primary grow").disabled(total == 0);
        let rate = move |pattern: Unit, _| match pattern.bad_rating() {
            Some(allowed) => editing.refusal.set(Some(format!("A unit’s {allowed}."))),
            None => change(&|recruits| recruits.pattern = pattern.clone()),
        };
        let form = Form::new(pattern.clone(), Typing::EachKey, Box::new(rate));
        div("stack")
            .child(field("Names, one on a line", typed.attr("placeholder", "Leib Garde\n1st Musketeers\nHussars")))
            .child(
                div("row fields")
                    .child(group("Copies of each", each))
                    .child(add.tap(move || enlist(editing, formation))),
            )
            .child(p("soft small", "They all start with these ratings. Tap any unit afterwards to change its own."))
            .child(unit::ratings(&form, Some(&editing.shown.get().rules)))
    })
}

fn enlist(editing: Editing, formation: Id) {
    let (recruits, shown) = (editing.recruits.peek(), editing.shown.peek());
    let beside = shown.roster.army_of(formation).map(|army| army.all_units()).unwrap_or_default();
    match batch(&recruits.names, recruits.count.unwrap_or(1).into(), &recruits.pattern, &beside) {
        Ok(units) => {
            if editing.arrange(&|roster| roster.add_units(formation, units.clone())) {
                editing.recruits.set(Recruits { pattern: recruits.pattern.clone(), ..Recruits::default() });
            }
        }
        Err(refusal) => editing.refusal.set(Some(refusal)),
    }
}

/// A copy joins `into` as one of its formations, or else the battle as another side.
pub fn saved_armies(editing: Editing, into: Option<Id>) -> View {
    let armies = saved::armies();
    if armies.is_empty() {
        return empty_state("No saved armies", "Make one under Armies on the home screen, or import one.");
    }
    let hint = if into.is_some() { "A copy joins as a formation." } else { "A copy joins the battle as another side." };
    div("stack").child(p("soft", hint)).children(armies.into_iter().map(|(_, army)| {
        plate(bare_button(""), &army).tap(move || {
            editing.arrange(&|roster| match into {
                Some(parent) => roster.attach(parent, army.clone()),
                None => Some(roster.add_army(army.clone())),
            });
        })
    }))
}
