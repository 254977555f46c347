//! Turns the tree into a roster: finds the armies, settles the playing level, guesses ratings, applies corrections.

use super::line::{Echelon, Guessing, Item};
use super::tree::{Node, Tree};
use super::vocabulary::*;
use super::words::{arm_of, grade_of, sense_of, words};
use super::{Corrections, Source};
use crate::roster::{Formation, Id, Roster, limits};
use crate::rules::{Arm, Ruleset};

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// It has no armies if no line names one or a unit.
    pub roster: Roster,
    /// The list's own title, if it has one.
    pub title: String,
    /// In order of id.
    pub guesses: Vec<Guess>,
    /// In order of line.
    pub unused: Vec<Unused>,
    pub level: Level,
    /// Each level that the list can be played at, with the units that it gives.
    pub levels: Vec<(Level, usize)>,
    /// By id, from 1.
    origins: Vec<Origin>,
}

/// The lines behind a unit or formation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Origin {
    pub source: Source,
    /// It is named in a table's cell, so its line cannot be read as another kind of thing.
    pub in_table: bool,
    /// The line of its commander, if he has one to himself.
    pub commander_line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub id: Id,
    pub field: Field,
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// What kind of thing the line is.
    Role,
    Name,
    Commander,
    Arm,
    Grade,
    Figures,
    Resilience,
}

/// A line, or a part of one, that is not in the roster.
#[derive(Clone, Debug, PartialEq)]
pub struct Unused {
    pub line: usize,
    pub text: String,
    pub why: &'static str,
}

/// What one tile stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Lowest,
    Regiments,
    Brigades,
    Divisions,
}

impl Level {
    fn folds(self, node: &Node) -> bool {
        let echelon = [None, Some(Echelon::Regiment), Some(Echelon::Brigade), Some(Echelon::Division)][self as usize];
        !node.is_unit && echelon.is_some() && node.echelon == echelon && !node.children.is_empty()
    }
}

impl Reading {
    pub fn origin(&self, id: Id) -> Origin {
        self.origins.get((id.0 as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn id_of(&self, source: Source) -> Option<Id> {
        self.origins.iter().position(|origin| origin.source == source).map(|at| Id(at as u32 + 1))
    }

    pub fn guesses_for(&self, id: Id) -> &[Guess] {
        let from = &self.guesses[self.guesses.partition_point(|guess| guess.id < id)..];
        &from[..from.partition_point(|guess| guess.id == id)]
    }
}

pub(super) fn finish(mut tree: Tree, rules: &Ruleset, corrections: &Corrections) -> Result<Reading, String> {
    let armies = armies(&mut tree);
    let total =
        |level| armies.iter().flat_map(|army| &tree.nodes[*army].children).map(|at| units_at(&tree, *at, level)).sum();
    let offered = |level: &Level| {
        *level == Level::Lowest
            || tree.nodes.iter().enumerate().any(|(at, node)| level.folds(node) && !armies.contains(&at))
    };
    let levels: Vec<(Level, usize)> = [Level::Lowest, Level::Regiments, Level::Brigades, Level::Divisions]
        .into_iter()
        .filter(offered)
        .map(|level| (level, total(level)))
        .collect();
    // Units that have a resilience of their own are already the rules' brigades.
    let settled = tree.nodes.iter().any(|node| {
        let rated = |at: &usize| {
            tree.nodes[*at].is_unit
                && tree.nodes[*at].item.unit.resilience.is_some()
                && tree.nodes[*at].item.guesses.iter().all(|guess| guess.0 != Field::Resilience)
        };
        node.exact || Level::Brigades.folds(node) && node.children.iter().any(rated)
    });
    let usual = (rules.chips.is_empty() && !settled).then_some(Level::Brigades);
    let possible = |level: &Level| levels.iter().any(|(other, _)| other == level);
    let level = corrections.level.filter(possible).or(usual.filter(possible)).unwrap_or(Level::Lowest);
    let title = std::mem::take(&mut tree.title);
    let reading = Reading {
        roster: Roster::default(),
        title,
        guesses: Vec::new(),
        unused: Vec::new(),
        level,
        levels,
        origins: Vec::new(),
    };
    let mut builder = Builder { tree, rules, corrections, reading, copies: Vec::new() };
    for army in armies {
        builder.copies.clear();
        let army = builder.formation(army, &Item::default());
        builder.reading.roster.armies.push(army);
    }
    builder.reading.roster.within_limits()?;
    Ok(Reading { unused: builder.tree.unused, ..builder.reading })
}

/// Drops the headings that head nothing, and gathers whatever has no army into one.
fn armies(tree: &mut Tree) -> Vec<usize> {
    for at in (0..tree.nodes.len()).rev() {
        let mut children = std::mem::take(&mut tree.nodes[at].children);
        children.retain(|child| {
            let node = &mut tree.nodes[*child];
            if node.is_unit || node.certain || !node.children.is_empty() {
                return true;
            }
            node.is_unit = node.echelon == Some(Echelon::Brigade) || node.item.is_rated();
            let (line, name, kept) = (node.origin.source.line, node.item.unit.name.clone(), node.is_unit);
            if !kept {
                tree.leave(line, &name, "It is a heading with no units under it");
            }
            kept
        });
        tree.nodes[at].children = children;
    }
    let roots = std::mem::take(&mut tree.nodes[0].children);
    let heading = |at: &usize| !tree.nodes[*at].is_unit && tree.nodes[*at].column.is_none();
    let nation = |at: &usize| {
        words(&tree.nodes[*at].item.unit.name).into_iter().find(|word| word.is(NATION)).map(|word| word.key)
    };
    let rivals = matches!(&roots[..], [a, b] if nation(a).is_some() && nation(b).is_some() && nation(a) != nation(b));
    if roots.iter().all(heading) && (roots.len() == 1 || rivals) {
        return roots;
    }
    let crowded = roots.len() > limits::ARMIES;
    let mut unnamed = None;
    for at in roots {
        let node = &tree.nodes[at];
        if !node.is_unit && (node.echelon == Some(Echelon::Army) || node.echelon == Some(Echelon::Side) && !crowded) {
            tree.nodes[0].children.push(at);
            continue;
        }
        let army = *unnamed.get_or_insert_with(|| {
            let mut item = Item::named("Army");
            item.guess(Field::Name, "The list does not name this army");
            tree.add(0, Node { item, ..Node::default() })
        });
        tree.nodes[army].children.push(at);
    }
    tree.nodes[0].children.clone()
}

fn units_at(tree: &Tree, at: usize, level: Level) -> usize {
    let node = &tree.nodes[at];
    if node.is_unit || level.folds(node) { 1 } else { node.children.iter().map(|at| units_at(tree, *at, level)).sum() }
}

struct Builder<'a> {
    tree: Tree,
    rules: &'a Ruleset,
    corrections: &'a Corrections,
    reading: Reading,
    /// How many numbered copies of each name this army has so far.
    copies: Vec<(String, usize)>,
}

impl Builder<'_> {
    /// Corrects an item and gives it its id.
    fn enrol(&mut self, at: usize, item: &mut Item) -> Id {
        let (id, origin) = (self.reading.roster.new_id(), self.tree.nodes[at].origin);
        self.corrections.apply(origin.source, item);
        self.reading.origins.push(origin);
        self.reading.guesses.extend(item.guesses.drain(..).map(|(field, why)| Guess { id, field, why }));
        id
    }

    fn formation(&mut self, at: usize, outer: &Item) -> Formation {
        let node = &mut self.tree.nodes[at];
        let (mut item, children, line) =
            (std::mem::take(&mut node.item), std::mem::take(&mut node.children), node.origin.source.line);
        item.guesses.retain(|(field, _)| !matches!(field, Field::Figures | Field::Resilience));
        item.unit.grade = item.unit.grade.or(outer.unit.grade.clone());
        if let Some(figures) = item.unit.figures {
            item.note(&format!("{figures} figures"));
        }
        self.tree.leave_details(line, &item);
        let mut formation = Formation { id: self.enrol(at, &mut item), ..Formation::default() };
        let (level, mut inner) = (self.reading.level, Vec::new());
        for child in children {
            if self.tree.nodes[child].is_unit || level.folds(&self.tree.nodes[child]) {
                let mut unit = self.unit(child, &item);
                unit.unit.id = self.enrol(child, &mut unit);
                formation.units.push(unit.unit);
            } else {
                inner.push(child);
            }
        }
        formation.formations = inner.into_iter().map(|child| self.formation(child, &item)).collect();
        let Item { unit, commander, colour, factor, break_at, .. } = item;
        Formation { name: unit.name, commander, colour, factor, break_at, ..formation }
    }

    fn unit(&mut self, at: usize, formation: &Item) -> Item {
        let mut item = std::mem::take(&mut self.tree.nodes[at].item);
        if !self.tree.nodes[at].is_unit {
            self.fold(at, &mut item);
        }
        guess_ratings(&mut item, formation, self.rules);
        if !item.commander.is_empty() && item.commander != item.unit.name {
            item.note(&format!("led by {}", item.commander));
            item.guesses.retain(|(field, _)| *field != Field::Commander);
        }
        if item.count.is_some_and(|count| count > 1) && self.tree.nodes[at].is_unit {
            let place = self.copies.iter().rposition(|(name, _)| *name == item.unit.name).unwrap_or(self.copies.len());
            if place == self.copies.len() {
                self.copies.push((item.unit.name.clone(), 0));
            }
            self.copies[place].1 += 1;
            item.unit.name = format!("{} {}", item.unit.name, self.copies[place].1);
        }
        item
    }

    /// Makes one unit of a formation. Its note lists what it held.
    fn fold(&mut self, at: usize, item: &mut Item) {
        let children = std::mem::take(&mut self.tree.nodes[at].children);
        let parts: Vec<Item> = children.into_iter().map(|child| self.unit(child, item)).collect();
        let commonest = |same: &dyn Fn(&Item, &Item) -> bool| {
            let sample = &parts[..parts.len().min(30)];
            sample.iter().rev().max_by_key(|part| sample.iter().filter(|other| same(part, other)).count())
        };
        let arm = commonest(&|a, b| a.unit.arm.unwrap_or_default() == b.unit.arm.unwrap_or_default());
        if let Some(arm) = arm.and_then(|part| part.unit.arm).filter(|_| item.unit.arm.is_none()) {
            item.unit.arm = Some(arm);
            item.guess(Field::Arm, "Most of its units are of this arm");
        }
        let grade = commonest(&|a, b| a.unit.grade == b.unit.grade).and_then(|part| part.unit.grade.clone());
        if item.unit.grade.is_none() && grade.is_some() {
            item.unit.grade = grade;
            item.guess(Field::Grade, "Most of its units have this grade");
        }
        let figures = parts.iter().try_fold(0u16, |sum, part| sum.checked_add(part.unit.figures?));
        item.unit.figures = item.unit.figures.or(figures.filter(|sum| limits::FIGURES.contains(sum)));
        item.guesses.retain(|(field, _)| *field != Field::Role);
        parts.iter().for_each(|part| item.note(&part.unit.name));
    }
}

fn guess_ratings(item: &mut Item, formation: &Item, rules: &Ruleset) {
    if item.guessing == Guessing::Nothing {
        return;
    }
    let (name, note) = (words(&item.unit.name), words(&item.unit.note));
    let outer = words(&formation.unit.name);
    // A note may list the guns attached to a battalion, so of its words only "squadrons" outweighs the name.
    let mounted = note.iter().filter(|word| word.is(BODY) && word.is(CAVALRY)).map(|word| word.sense).next();
    let weak = sense_of(&name) & GRADE_B != 0 && sense_of(&name) & (GENERIC | BODY) == 0;
    let own = arm_of(sense_of(&name) | mounted.unwrap_or(0)).or(arm_of(sense_of(&note)).filter(|_| !weak));
    let from_formation = formation.unit.arm.or(arm_of(sense_of(&outer)));
    let arm = own.or(from_formation).filter(|arm| item.guessing == Guessing::All || *arm != Arm::Infantry);
    if item.unit.arm.is_none() && arm.is_some() {
        item.unit.arm = arm;
        item.guess(Field::Arm, if own.is_some() { "From the words on its line" } else { "From its formation" });
    }
    if item.guessing != Guessing::All {
        return;
    }
    if item.unit.grade.is_none() {
        let worded = |text: &str, words| {
            grade_of(words)
                .map(|(grade, word)| (grade.to_string(), format!("From the word “{}”", &text[word.start..word.end])))
        };
        let rated = formation.unit.grade.clone().map(|grade| (grade, "From its formation".to_string()));
        let guard = worded(&formation.unit.name, &outer).filter(|(grade, _)| grade != "C");
        let found = rated.or(worded(&item.unit.name, &name)).or(worded(&item.unit.note, &note)).or(guard);
        if let Some((grade, why)) = found {
            item.unit.grade = Some(grade);
            item.guess(Field::Grade, &why);
        }
    }
    let points = ["A", "B", "D", "E"].iter().position(|grade| item.unit.grade.as_deref() == Some(grade));
    if let Some(at) = points.filter(|_| rules.uses_resilience() && item.unit.resilience.is_none()) {
        item.unit.resilience = Some([6, 5, 3, 3][at]);
        item.guess(Field::Resilience, "From the quality of its troops");
    }
}
