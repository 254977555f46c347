//! A roster laid out a field at a time: every name, then every label, and so on. Like beside like compresses well.

use super::{
    DAMAGED, TOO_BIG,
    wire::{Reader, Writer},
};
use crate::{
    roster::{ArmyColour, BreakAt, Formation, Roster, Unit, limits},
    rules::Arm,
};

/// Enough for every unit to have a whole chain of command to itself.
const MOST_FORMATIONS: usize = limits::UNITS * (limits::LEVELS + 1);

/// How one field is written and read. The order of each table is part of the format.
type Column<T> = (fn(&mut Writer, &T), fn(&mut Reader, &mut T) -> Option<()>);

fn byte(number: usize) -> Option<u8> {
    number.try_into().ok()
}

const FORMATION: [Column<Formation>; 5] = [
    (|out, it| out.text(&it.name), |from, it| from.text().map(|read| it.name = read)),
    (|out, it| out.text(&it.commander), |from, it| from.text().map(|read| it.commander = read)),
    (
        |out, it| out.optional(it.colour.map(|colour| colour as usize)),
        |from, it| from.optional(|place| ArmyColour::ALL.get(place).copied()).map(|read| it.colour = read),
    ),
    (|out, it| out.optional(it.factor.map(usize::from)), |from, it| from.optional(byte).map(|read| it.factor = read)),
    (
        |out, it| out.optional(it.break_at.map(break_number)),
        |from, it| from.optional(break_at).map(|read| it.break_at = read),
    ),
];

const UNIT: [Column<Unit>; 8] = [
    (|out, it| out.text(&it.name), |from, it| from.text().map(|read| it.name = read)),
    (|out, it| out.text(&it.note), |from, it| from.text().map(|read| it.note = read)),
    (|out, it| out.text(&it.label), |from, it| from.text().map(|read| it.label = read)),
    (|out, it| out.optional_text(it.grade.as_deref()), |from, it| from.optional_text().map(|read| it.grade = read)),
    (
        |out, it| out.optional(it.arm.map(|arm| arm as usize)),
        |from, it| from.optional(|place| Arm::ALL.get(place).copied()).map(|read| it.arm = read),
    ),
    (
        |out, it| out.optional(it.figures.map(usize::from)),
        |from, it| from.optional(|number| number.try_into().ok()).map(|read| it.figures = read),
    ),
    (
        |out, it| out.optional(it.resilience.map(usize::from)),
        |from, it| from.optional(byte).map(|read| it.resilience = read),
    ),
    (
        |out, it| out.optional(it.strength.map(|points| points.wrapping_add(3).cast_unsigned().into())),
        |from, it| {
            from.optional(|number| Some(byte(number)?.cast_signed().wrapping_sub(3))).map(|read| it.strength = read)
        },
    ),
];

fn break_number(break_at: BreakAt) -> usize {
    match break_at {
        BreakAt::Points(points) => usize::from(points) * 2,
        BreakAt::Units(units) => usize::from(units) * 2 + 1,
    }
}

fn break_at(number: usize) -> Option<BreakAt> {
    let measure = [BreakAt::Points, BreakAt::Units][number % 2];
    (number / 2).try_into().ok().map(measure)
}

pub fn write(out: &mut Writer, roster: &Roster) -> Result<(), String> {
    check(roster)?;
    let (formations, units) = (roster.walk(), roster.units());
    out.number(formations.len());
    for (depth, formation) in &formations {
        out.number(*depth);
        out.number(formation.units.len());
    }
    for (write, _) in FORMATION {
        formations.iter().for_each(|(_, formation)| write(out, formation));
    }
    for (write, _) in UNIT {
        units.iter().for_each(|unit| write(out, unit));
    }
    Ok(())
}

pub fn read(from: &mut Reader) -> Result<Roster, String> {
    let mut formations = outline(from)?;
    for (_, read) in FORMATION {
        formations.iter_mut().try_for_each(|(_, formation)| read(from, formation)).ok_or(DAMAGED)?;
    }
    for (_, read) in UNIT {
        let mut units = formations.iter_mut().flat_map(|(_, formation)| &mut formation.units);
        units.try_for_each(|unit| read(from, unit)).ok_or(DAMAGED)?;
    }
    let mut armies: Vec<Formation> = Vec::new();
    for (depth, formation) in formations {
        let level = (0..depth).try_fold(&mut armies, |level, _| Some(&mut level.last_mut()?.formations));
        level.ok_or(DAMAGED)?.push(formation);
    }
    let roster = Roster::new(armies);
    check(&roster)?;
    Ok(roster)
}

/// Blank formations with their depths and blank units. Sizes are refused before room is made for them.
fn outline(from: &mut Reader) -> Result<Vec<(usize, Formation)>, &'static str> {
    let (mut formations, mut all_units) = (Vec::new(), 0);
    for _ in 0..from.number().ok_or(DAMAGED)? {
        let (depth, units) = from.number().zip(from.number()).ok_or(DAMAGED)?;
        all_units += units;
        if depth > limits::LEVELS || all_units > limits::UNITS || formations.len() == MOST_FORMATIONS {
            return Err(TOO_BIG);
        }
        formations.push((depth, Formation { units: vec![Unit::default(); units], ..Formation::default() }));
    }
    Ok(formations)
}

/// An army can be saved without ever meeting a ruleset, so its numbers are checked here.
fn check(roster: &Roster) -> Result<(), String> {
    roster.check_edit()?;
    let formations = roster.walk();
    let bad_factor = |formation: &Formation| formation.factor.is_some_and(|factor| !limits::FACTOR.contains(&factor));
    if formations.len() > MOST_FORMATIONS {
        Err(TOO_BIG.into())
    } else if formations.is_empty() || formations.iter().any(|(_, formation)| bad_factor(formation)) {
        Err(DAMAGED.into())
    } else {
        Ok(())
    }
}
