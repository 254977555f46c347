use super::{
    controls::{fields, hint, picker, ranking, switch},
    form::{Form, Set, shown},
};
use crate::{
    rules::{Chip, Colour, Field, Minus, Movement, Pace, Part, Recovery, Ruleset, Symbol, limits},
    ui::{
        dom::{View, div, span},
        widgets::*,
    },
    wording::{Look, capitalised, reference::phrases},
};

pub fn section(form: Form, rules: &Ruleset) -> View {
    let form = form.item(form.at.item.min(rules.chips.len().saturating_sub(1)));
    let options = card("Chips in play")
        .child(switch(form, rules, Part::Chips, "Units carry chips, and can have tests and a rally"))
        .child(form.problems(Field::Chips));
    let Some(chosen) = rules.chips.get(form.at.item) else { return div("stack").child(options) };
    let items: Vec<_> = rules.chips.iter().map(|chip| (Some(Look::of(chip)), &*chip.name)).collect();
    let add = icon_button(Icon::ADD, "Add a chip").disabled(items.len() >= limits::CHIPS).tap(move || {
        let parent = form.draft.peek().house.parent.clone();
        form.change(None, &mut |rules| {
            rules.add_chip(parent.as_ref()).into_iter().for_each(|place| form.item(place).show())
        });
    });
    let orders = form.toggle("A unit has no chip until it gets orders", rules.orders, |rules, _, on| rules.orders = on);
    div("stack")
        .child(card("Chips, from best to worst").child(picker(form, "Chips", &items, add)))
        .child(identity(form, rules, chosen))
        .child(effects(form, chosen))
        .child(options.child(orders))
}

fn identity(form: Form, rules: &Ruleset, chosen: &Chip) -> View {
    let names = fields()
        .child(form.name("Name of the chip", &chosen.name, |rules, at, name| rules.chips[at.item].name = name))
        .child(form.name("Full name, if longer", &chosen.title, |rules, at, title| rules.chips[at.item].title = title));
    let colours = Colour::ALL.map(|colour| (Look::Symbol(colour, chosen.symbol), colour.name()));
    let symbols = Symbol::ALL.map(|symbol| (Look::Symbol(chosen.colour, symbol), symbol.name()));
    card(if chosen.name.trim().is_empty() { "Unnamed chip" } else { &chosen.name })
        .child(names)
        .child(form.problems(Field::Chip(form.at.item)))
        .child(swatches(form, "Colour", &colours, chosen, |rules, at, place| {
            rules.chips[at.item].colour = Colour::ALL[place]
        }))
        .child(swatches(form, "Symbol", &symbols, chosen, |rules, at, place| {
            rules.chips[at.item].symbol = Symbol::ALL[place]
        }))
        .maybe((form.at.item > 0).then(|| actions(form, rules)))
}

fn swatches(form: Form, label: &str, options: &[(Look, &str)], chosen: &Chip, set: Set<usize>) -> View {
    let swatch = |(place, &(look, name)): (usize, &(Look, &str))| {
        let (choose, on) = (form.sets(set), look == Look::of(chosen));
        bare_button("rules-swatch")
            .state("aria-pressed", on)
            .child(chip(look))
            .child(span("", &capitalised(name)))
            .tap(move || choose(place))
    };
    group(label, div("rules-swatches").children(options.iter().enumerate().map(swatch)))
}

fn actions(form: Form, rules: &Ruleset) -> View {
    let place = form.at.item;
    let buttons = ranking(form, "chip", 1..rules.chips.len(), Ruleset::raise_chip, Ruleset::remove_chip);
    let warning = "This chip is in use. If you remove it, each result or modifier that uses it will need another.";
    div("stack").child(buttons).maybe(rules.chip_in_use(place).then(|| hint(warning)))
}

fn effects(form: Form, chosen: &Chip) -> View {
    let setback = form.at.item > 0;
    let leads = form.toggle("Dice for which part of the unit leads", chosen.part_leads, |rules, at, on| {
        rules.chips[at.item].part_leads = on
    });
    card("What it does")
        .child(form.prose("What to do with the figures", &chosen.instruction, |rules, at, words| {
            rules.chips[at.item].instruction = words
        }))
        .maybe(setback.then(|| recovery(form, chosen.recovery)))
        .child(minus(form, chosen.minus.as_ref()))
        .maybe(setback.then(|| movement(form, chosen.movement)))
        .maybe(setback.then_some(leads))
}

fn recovery(form: Form, recovery: Recovery) -> View {
    const KINDS: [Recovery; 4] = [Recovery::SitOut(1), Recovery::Rally(0), Recovery::Fleeing, Recovery::Out];
    let (place, turns) = match recovery {
        Recovery::SitOut(turns) => (0, Some(("Turns sat out", turns))),
        Recovery::Rally(wait) => (1, Some(("Turns before it may try", wait))),
        Recovery::Fleeing => (2, None),
        Recovery::Out | Recovery::Steady => (3, None),
    };
    let kind = form.choice(
        "How it recovers",
        &["Sits out", "Needs a rally", "Flees", "Out of the game"],
        place,
        |rules, at, place| {
            let recovery = &mut rules.chips[at.item].recovery;
            if std::mem::discriminant(recovery) != std::mem::discriminant(&KINDS[place]) {
                *recovery = KINDS[place];
            }
        },
    );
    let turns = turns.map(|(label, turns)| {
        form.count(label, turns, 0..=20, |rules, at, number| {
            if let Recovery::SitOut(turns) | Recovery::Rally(turns) = &mut rules.chips[at.item].recovery {
                *turns = number as u8;
            }
        })
    });
    div("stack").child(fields().child(kind).maybe(turns)).child(form.problems(Field::Recovery(form.at.item)))
}

fn minus(form: Form, minus: Option<&Minus>) -> View {
    let amount = form.amount("Minus per die", minus.map_or(0, |minus| minus.amount), |rules, at, amount| {
        let minus = &mut rules.chips[at.item].minus;
        let when = minus.take().map(|minus| minus.when).unwrap_or_default();
        *minus = (amount != 0).then_some(Minus { amount: amount as i8, when });
    });
    let when = minus.map(|minus| {
        form.name("Only if (or blank for always)", &minus.when, |rules, at, when| {
            shown(&mut rules.chips[at.item].minus).when = when.trim_start().into()
        })
    });
    fields().child(amount).maybe(when)
}

fn movement(form: Form, movement: Option<Movement>) -> View {
    let way = movement.map_or(0, |movement| 1 + usize::from(movement.forward));
    let way = form.choice("Moves the unit", &["No", "Back", "Forward"], way, |rules, at, way| {
        let movement = &mut rules.chips[at.item].movement;
        let old = movement.unwrap_or(Movement { forward: false, halves: 2, pace: Pace::Normal });
        *movement = (way > 0).then_some(Movement { forward: way == 2, ..old });
    });
    let Some(movement) = movement else { return fields().child(way) };
    let moves = phrases::moves(Movement { pace: Pace::Normal, ..movement });
    let far = form.sets(|rules, at, halves: i32| shown(&mut rules.chips[at.item].movement).halves = halves as u8);
    fields().child(way).child(stepper("How far", &moves, movement.halves.into(), 1..=12, far)).child(form.choice(
        "Kind of move",
        &["Normal", "Charge"],
        movement.pace as usize,
        |rules, at, place| shown(&mut rules.chips[at.item].movement).pace = [Pace::Normal, Pace::Charge][place],
    ))
}
