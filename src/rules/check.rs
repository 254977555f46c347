//! Validation: what makes a ruleset playable, and where each mistake lies.

use super::{ChipId, Dice, Modifier, Naturals, Reading, Recovery, Ruleset, Share, Table, Test, When};
use serde::{Deserialize, Deserializer, Serialize, de};
use std::{ops::Deref, rc::Rc};

pub mod limits {
    use std::ops::RangeInclusive;

    pub const GRADES: usize = 10;
    pub const CHIPS: usize = 12;
    pub const TESTS: usize = 4;
    pub const MODIFIERS: usize = 12;
    pub const DICE: RangeInclusive<u8> = 1..=3;
    pub const SIDES: RangeInclusive<u8> = 4..=20;
    pub const FATIGUE: RangeInclusive<u8> = 1..=9;
}

/// A playable ruleset. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rules(Rc<Ruleset>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub field: Field,
    pub message: String,
}

/// Where in the editor a problem is explained. Numbers are places in the ruleset's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Grades,
    Grade(usize),
    Chips,
    Chip(usize),
    Tests,
    TestName(usize),
    Dice(Throw),
    Modifier(Throw, usize),
    Naturals(Throw),
    Table(usize, usize),
    Rally,
    Fatigue,
    FormationBreak,
    ArmyBreak,
}

/// A throw that has targets and modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Test(usize),
    Rally,
}

impl Deref for Rules {
    type Target = Ruleset;

    fn deref(&self) -> &Ruleset {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ruleset::deserialize(input)?.checked().map_err(|problem| de::Error::custom(problem.message))
    }
}

impl Ruleset {
    /// The playable form, or the first reason why there is none.
    pub fn checked(self) -> Result<Rules, Problem> {
        match self.problems().into_iter().next() {
            Some(problem) => Err(problem),
            None => Ok(Rules(Rc::new(self))),
        }
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut check = Check { rules: self, found: Vec::new() };
        check.require(!self.name.trim().is_empty(), Field::Name, "Give the rules a name.");
        check.grades();
        check.chips();
        check.tests();
        check.rally();
        check.fatigue();
        check.break_points();
        check.found
    }
}

struct Check<'a> {
    rules: &'a Ruleset,
    found: Vec<Problem>,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, field: Field, message: &str) {
        if !holds {
            self.found.push(Problem { field, message: message.into() });
        }
    }

    fn at_most(&mut self, count: usize, most: usize, field: Field, things: &str) {
        self.require(count <= most, field, &format!("There can be at most {most} {things}."));
    }

    fn names(&mut self, names: Vec<&str>, field: fn(usize) -> Field, thing: &str) {
        for (place, name) in names.iter().map(|name| name.trim()).enumerate() {
            self.require(!name.is_empty(), field(place), &format!("Give this {thing} a name."));
            let repeats =
                !name.is_empty() && names[..place].iter().any(|other| other.trim().eq_ignore_ascii_case(name));
            self.require(!repeats, field(place), &format!("Another {thing} is already called “{name}”."));
        }
    }

    fn chip_exists(&mut self, id: ChipId, field: Field) {
        self.require(self.rules.chip(id).is_some(), field, "This uses a chip that has been removed. Choose another.");
    }

    fn setback(&mut self, id: ChipId, field: Field) {
        self.chip_exists(id, field);
        let steady = self.rules.chips.first().is_some_and(|chip| chip.id == id);
        self.require(!steady, field, "A result never improves a unit, so it cannot give the steady chip.");
    }

    fn grades(&mut self) {
        let Ruleset { grades, tests, rally, .. } = self.rules;
        let needed = !tests.is_empty() || rally.is_some();
        self.require(!needed || !grades.is_empty(), Field::Grades, "Tests and rallies need at least one grade.");
        self.at_most(grades.len(), limits::GRADES, Field::Grades, "grades");
        self.names(grades.iter().take(limits::GRADES).map(|grade| &*grade.name).collect(), Field::Grade, "grade");
        for (place, grade) in grades.iter().enumerate() {
            let fits = grade.loss_threshold.is_none_or(|percent| (1..=100).contains(&percent));
            self.require(fits, Field::Grade(place), "A loss threshold is from 1% to 100%.");
        }
    }

    fn chips(&mut self) {
        let Ruleset { chips, tests, rally, fatigue, orders, .. } = self.rules;
        self.require(!chips.is_empty() || fatigue.is_some(), Field::Chips, "The rules need chips, fatigue or both.");
        let needed = *orders || !tests.is_empty() || rally.is_some();
        self.require(!needed || !chips.is_empty(), Field::Chips, "Orders, tests and rallies need chips.");
        self.at_most(chips.len(), limits::CHIPS, Field::Chips, "chips");
        let chips = &chips[..chips.len().min(limits::CHIPS)];
        self.names(chips.iter().map(|chip| &*chip.name).collect(), Field::Chip, "chip");
        for (place, chip) in chips.iter().enumerate() {
            let field = Field::Chip(place);
            let steady = chip.recovery == Recovery::Steady;
            self.require(steady == (place == 0), field, "The first chip, and no other, is the steady one.");
            self.require(chips[..place].iter().all(|other| other.id != chip.id), field, "Two chips have the same id.");
            let stranded = matches!(chip.recovery, Recovery::Rally(_)) && rally.is_none();
            self.require(
                !stranded,
                field,
                "This chip waits for a rally, but the rules have none. Add the rally, or change how it recovers.",
            );
            let revives = !chip.recovery.is_lost() && chips[..place].iter().any(|better| better.recovery.is_lost());
            self.require(
                !revives,
                field,
                "Chips run from best to worst: move this above the ones that flee or are out of the game.",
            );
        }
    }

    fn dice(&mut self, dice: Dice, field: Field) -> bool {
        let fits = limits::DICE.contains(&dice.count) && limits::SIDES.contains(&dice.sides);
        self.require(fits, field, "Use one to three dice of 4 to 20 sides.");
        fits
    }

    fn throw(&mut self, throw: Throw, dice: Dice, by_grade: &[i8], modifiers: &[Modifier], naturals: Naturals) {
        let grades = self.rules.grades.len();
        self.dice(dice, Field::Dice(throw));
        self.require(by_grade.len() == grades, Field::Dice(throw), "Every grade needs a number here.");
        self.at_most(modifiers.len(), limits::MODIFIERS, Field::Dice(throw), "modifiers");
        for (place, modifier) in modifiers.iter().enumerate() {
            let field = Field::Modifier(throw, place);
            self.require(!modifier.name.trim().is_empty(), field, "Give this modifier a name.");
            match modifier.when {
                When::Ticked => {}
                When::Counted(most) => self.require(most > 0, field, "It must be able to count at least once."),
                When::Grade(grade) => self.require(
                    usize::from(grade) < grades,
                    field,
                    "This uses a grade that has been removed. Choose another.",
                ),
                When::Chip(id) => self.chip_exists(id, field),
                When::Losses(step) => self.require((1..=100).contains(&step), field, "The step is from 1% to 100%."),
                When::Fatigue => self.require(self.rules.fatigue.is_some(), field, "These rules have no fatigue."),
            }
        }
        let Naturals { pass_from, fail_to } = naturals;
        let field = Field::Naturals(throw);
        let possible = [pass_from, fail_to].iter().flatten().all(|total| dice.totals().contains(total));
        self.require(possible, field, "These dice cannot throw that total.");
        let overlap = pass_from.zip(fail_to).is_some_and(|(pass, fail)| pass <= fail);
        self.require(!overlap, field, "No throw can both always pass and always fail.");
    }

    fn tests(&mut self) {
        let tests = &self.rules.tests;
        self.at_most(tests.len(), limits::TESTS, Field::Tests, "tests");
        let tests = &tests[..tests.len().min(limits::TESTS)];
        self.names(tests.iter().map(|test| &*test.name).collect(), Field::TestName, "test");
        for (place, test) in tests.iter().enumerate() {
            self.throw(Throw::Test(place), test.dice, &test.by_grade, &test.modifiers, test.naturals);
            self.require(!test.tables.is_empty(), Field::Table(place, 0), "A test needs a table of results.");
            self.at_most(test.tables.len(), limits::CHIPS, Field::Table(place, 0), "tables");
            if let Reading::Target { reaction, .. } = test.reading {
                self.dice(reaction, Field::Table(place, 0));
            }
            for (number, table) in test.tables.iter().take(limits::CHIPS).enumerate() {
                self.table(test, number, table, Field::Table(place, number));
            }
        }
    }

    fn table(&mut self, test: &Test, number: usize, table: &Table, field: Field) {
        if number == 0 {
            self.require(
                table.for_chips.is_empty(),
                field,
                "The first table serves every other chip, so it names none.",
            );
        } else {
            self.require(!table.for_chips.is_empty(), field, "Choose the chips that use this table.");
        }
        for &id in &table.for_chips {
            self.chip_exists(id, field);
            let taken = test.tables[..number].iter().any(|other| other.for_chips.contains(&id));
            self.require(!taken, field, "One of these chips already has a table of its own.");
        }
        let (mut least, mut most) =
            (i16::from(*test.table_dice().totals().start()), i16::from(*test.table_dice().totals().end()));
        for band in &table.bands {
            self.require(
                band.from <= band.to,
                field,
                &format!("A row runs backwards, from {} to {}.", band.from, band.to),
            );
            band.chip.into_iter().for_each(|id| self.setback(id, field));
            (least, most) = (least.min(band.from.into()), most.max(band.to.into()));
        }
        let (mut gaps, mut overlaps) = (Vec::new(), Vec::new());
        for total in least..=most {
            match table.bands.iter().filter(|band| (band.from.into()..=band.to.into()).contains(&total)).count() {
                0 => gaps.push(total.to_string()),
                1 => {}
                _ => overlaps.push(total.to_string()),
            }
        }
        self.require(gaps.is_empty(), field, &format!("There is a gap: no row covers {}.", gaps.join(", ")));
        self.require(
            overlaps.is_empty(),
            field,
            &format!("Rows overlap: more than one covers {}.", overlaps.join(", ")),
        );
    }

    fn rally(&mut self) {
        if let Some(rally) = &self.rules.rally {
            self.throw(Throw::Rally, rally.dice, &rally.by_grade, &rally.modifiers, rally.naturals);
            let named = rally.mark.as_ref().is_none_or(|mark| !mark.name.trim().is_empty());
            self.require(named, Field::Rally, "Give the lasting mark a name.");
        }
    }

    fn fatigue(&mut self) {
        if let Some(fatigue) = &self.rules.fatigue {
            let fits = fatigue.limit.is_none_or(|limit| limits::FATIGUE.contains(&limit));
            self.require(fits, Field::Fatigue, "A unit can carry from 1 to 9 points.");
            if let Some(save) = fatigue.saving_throw {
                self.dice(save.dice, Field::Fatigue);
            }
        }
    }

    fn share(&mut self, share: Share, field: Field) {
        self.require(0 < share.parts && share.parts <= share.of, field, "The share is from 1% to 100%.");
    }

    fn break_points(&mut self) {
        if let Some(rule) = self.rules.army_break {
            self.share(rule.share, Field::ArmyBreak);
        }
        if let Some(rule) = self.rules.formation_break {
            let field = Field::FormationBreak;
            self.share(rule.share, field);
            rule.chip.into_iter().for_each(|id| self.setback(id, field));
            let tires = rule.fatigue > 0;
            self.require(
                !tires || self.rules.fatigue.is_some(),
                field,
                "These rules have no fatigue for a demoralised formation to take.",
            );
        }
    }
}
