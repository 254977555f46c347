//! Nests the settled lines into armies, formations and units.

use super::line::{Echelon, Item, Kind, Line, Step};
use super::outline::is_group;
use super::vocabulary::*;
use super::words::words;
use super::{Origin, Source, Unused};
use crate::roster::limits;

const MAX_FORMATIONS: usize = 4000;

#[derive(Default)]
pub struct Tree {
    /// The first is the root, which stands for no formation.
    pub nodes: Vec<Node>,
    pub unused: Vec<Unused>,
    pub title: String,
    units: usize,
    /// The source of the next node, if it comes from the same line as the last.
    next: Source,
}

#[derive(Default)]
pub struct Node {
    pub item: Item,
    pub origin: Origin,
    pub echelon: Option<Echelon>,
    pub is_unit: bool,
    /// It stays a formation even if it holds nothing.
    pub certain: bool,
    pub exact: bool,
    pub children: Vec<usize>,
    /// The table's column that named it.
    pub column: Option<usize>,
}

/// A heading that later lines may still fall under.
struct Open<'a> {
    node: usize,
    line: &'a Line,
    tier: u8,
    first_child: Option<&'a Line>,
}

pub fn grow(lines: &[Line]) -> Result<Tree, String> {
    let mut tree = Tree { nodes: vec![Node::default()], ..Tree::default() };
    let mut open: Vec<Open> = Vec::new();
    for (line, tier) in lines.iter().zip(tiers(lines)) {
        match line.kind {
            Kind::Details => {}
            Kind::Unused(why) => tree.leave(line.number, &line.text, why),
            Kind::Title if tree.title.is_empty() && line.text.len() <= limits::NAME => {
                tree.title = line.head().unit.name.clone();
                tree.leave(line.number, &line.text, "It is taken as the battle’s title");
            }
            Kind::Title => tree.leave(line.number, &line.text, "It looks like a title"),
            Kind::Commander => tree.appoint(open.last().map(|top| top.node), line),
            Kind::Heading | Kind::Formations | Kind::Unit => tree.place(line, tier, &mut open)?,
        }
    }
    Ok(tree)
}

/// How far down the chain of command each heading sits. One with no telling word sits a step above what follows it.
fn tiers(lines: &[Line]) -> Vec<u8> {
    let (mut tiers, mut below) = (vec![0; lines.len()], 10u8);
    for (at, line) in lines.iter().enumerate().rev() {
        if line.kind == Kind::Heading {
            let sense = line.head().sense;
            let attached = [(ARMY, 4), (CORPS, 6), (REGIMENT, 10)].into_iter().find(|(word, _)| sense & word != 0);
            let worded =
                line.echelon.map(|echelon| [0, 0, 4, 6, 8, 10][echelon as usize]).or(attached.map(|(_, tier)| tier));
            tiers[at] = worded.unwrap_or(if line.items.len() > 1 { 8 } else { below.saturating_sub(2).max(2) });
            below = tiers[at];
        } else if line.kind == Kind::Unit {
            below = if line.echelon == Some(Echelon::Brigade) { 8 } else { 10 };
        }
    }
    tiers
}

/// Whether a new heading falls under an open one.
fn holds(outer: &Open, line: &Line, tier: u8) -> bool {
    let (above, look) = (outer.line.look, line.look);
    let wing = |line: &Line| line.echelon.is_none() && line.head().sense & WING != 0;
    let same_wing = || {
        let last = |line: &Line| words(&line.head().unit.name).into_iter().rfind(|word| word.is(WING));
        let lines = |line| last(line).is_some_and(|word| word.among("line ligne"));
        let reserve = line.echelon.is_none() && line.head().sense & (GROUP | ARTILLERY | ECHELONS) == GROUP;
        if wing(line) { lines(outer.line) == lines(line) } else { reserve }
    };
    if line.exact {
        !line.is_army() && above.depth < look.depth
    } else if line.is_army() {
        let differs = outer.line.is_army() && outer.line.echelon != line.echelon && !line.certain;
        let nested = outer.first_child.is_none_or(|child| child.echelon == line.echelon) && outer.line.items.len() == 1;
        let inside = above.indent < look.indent || above.marker.is_none() && look.marker.is_some();
        differs && nested
            || inside && !line.certain && outer.first_child.is_none_or(|child| child.look.same_place(look))
    } else if outer.line.is_army() {
        true
    } else if above.depth > 0 && look.depth > 0 && above.depth != look.depth {
        above.depth < look.depth
    } else if above.heading > 0 && look.heading > 0 && above.heading != look.heading {
        above.heading < look.heading
    } else if above.indent != look.indent {
        above.indent < look.indent
    } else if outer.line.echelon.is_some() && line.echelon.is_some() {
        outer.tier < tier
    } else if above.marker.is_some() != look.marker.is_some() {
        look.marker.is_some()
    } else if line.echelon.is_none() && outer.first_child.is_some_and(|child| child.kind == Kind::Unit)
        || wing(outer.line) && same_wing()
        || outer.line.items.len() > 1 && outer.tier >= tier
    {
        false
    } else {
        let like_first =
            |child: &Line| child.kind == Kind::Heading && child.echelon.is_none() && is_group(child) && tier == 8;
        outer.tier < tier || line.echelon.is_none() && !wing(line) && outer.first_child.is_none_or(like_first)
    }
}

/// Whether a unit is set out level with the heading, where the heading's own units were set in.
fn has_left(outer: &Open, line: &Line) -> bool {
    let (above, look) = (outer.line.look, line.look);
    let stepped_out = |child: &Line| {
        look.indent <= above.indent && look.indent < child.look.indent
            || look.same_place(above) && look.marker.is_some() && !look.same_place(child.look)
    };
    let inline = outer.line.items.len() > 1 && look.marker.is_some() && look.same_place(above);
    let outranks = line.echelon.is_some()
        && outer.line.echelon >= line.echelon
        && look.indent <= above.indent
        && look.marker == above.marker;
    !line.exact
        && !outer.line.is_army()
        && (inline || outranks && !line.row || outer.first_child.is_some_and(stepped_out))
}

impl Tree {
    pub fn leave(&mut self, line: usize, text: &str, why: &'static str) {
        let at = self.unused.partition_point(|other| other.line <= line);
        self.unused.insert(at, Unused { line, text: text.into(), why });
    }

    fn appoint(&mut self, formation: Option<usize>, line: &Line) {
        match formation.map(|at| &mut self.nodes[at]).filter(|node| line.certain || node.item.commander.is_empty()) {
            Some(node) => {
                (node.item.commander, node.origin.commander_line) = (line.head().commander.clone(), Some(line.number));
                self.leave_details(line.number, line.head());
            }
            None => self.leave(line.number, &line.text, "It names a commander with no formation of his own"),
        }
    }

    /// Lists what was said of a formation or a commander and has no place in a roster.
    pub fn leave_details(&mut self, line: usize, item: &Item) {
        if !item.unit.note.is_empty() {
            self.leave(line, &item.unit.note, "Only units have notes");
        }
    }

    fn place<'a>(&mut self, line: &'a Line, tier: u8, open: &mut Vec<Open<'a>>) -> Result<(), String> {
        let place = || format!("{} {}", if line.row { "Row" } else { "Line" }, line.number);
        let heading = line.kind == Kind::Heading;
        while open.last().is_some_and(|top| if heading { !holds(top, line, tier) } else { has_left(top, line) }) {
            open.pop();
        }
        let mut parent = open.last_mut().map_or(0, |top| {
            top.first_child.get_or_insert(line);
            top.node
        });
        let steps = line.path.iter().map(|step| &step.item);
        if let Some(fault) = steps.chain(&line.items).find_map(|item| item.fault.as_ref()) {
            return Err(format!("{}: {fault}", place()));
        }
        let mut source = if self.next.line == line.number { self.next } else { Source { line: line.number, part: 0 } };
        for step in &line.path {
            parent = self.step(if step.echelon == Some(Echelon::Army) { 0 } else { parent }, step, source, line.exact);
            source.part += 1;
        }
        for (at, item) in line.items.iter().enumerate().filter(|_| heading || line.kind == Kind::Unit) {
            let is_unit = at > 0 || !heading;
            let copies = item.count.filter(|_| is_unit).unwrap_or(1);
            self.units = self.units.saturating_add(if is_unit { copies } else { 0 });
            if self.units > limits::UNITS {
                return Err(format!("{} brings the list to over 2,000 units, which is the most.", place()));
            } else if copies == 0 {
                self.leave(line.number, &line.text, "Its count is 0");
            }
            let regiment = (item.sense & REGIMENT != 0).then_some(Echelon::Regiment);
            let echelon = line.echelon.or(regiment).filter(|_| at == 0);
            for _ in 0..copies {
                let (certain, exact) = (line.certain, line.exact);
                let origin = Origin { source, in_table: !line.path.is_empty(), commander_line: None };
                self.add(
                    parent,
                    Node { item: item.clone(), origin, echelon, is_unit, certain, exact, ..Node::default() },
                );
                source.part += 1;
            }
            if !is_unit {
                parent = self.nodes.len() - 1;
                open.push(Open { node: parent, line, tier, first_child: None });
            }
        }
        self.next = source;
        if open.len() > limits::LEVELS + 1 {
            Err(format!("{}: formations can go at most {} levels deep.", place(), limits::LEVELS))
        } else if self.nodes.len() > self.units + MAX_FORMATIONS {
            Err(format!("{} brings the list to over 4,000 formations, which is the most.", place()))
        } else {
            Ok(())
        }
    }

    /// Finds or starts the formation that a row names. Rows need not be in order.
    fn step(&mut self, parent: usize, step: &Step, source: Source, exact: bool) -> usize {
        let name = &step.item.unit.name;
        let known = self.nodes[parent].children.iter().rev().copied().filter(|_| !step.fresh).find(|at| {
            let node = &self.nodes[*at];
            let other = &node.item.unit.name;
            node.column == Some(step.column) && (other == name || !exact && other.eq_ignore_ascii_case(name))
        });
        if let Some(at) = known {
            let (own, given) = (&self.nodes[at].item.commander, &step.item.commander);
            if !own.is_empty() && !given.is_empty() && !own.eq_ignore_ascii_case(given) {
                self.leave(source.line, given, "The formation already has a commander");
            }
            self.nodes[at].item.absorb(step.item.clone());
            return at;
        }
        let (item, echelon, column) = (step.item.clone(), step.echelon, Some(step.column));
        let origin = Origin { source, in_table: true, commander_line: None };
        self.add(parent, Node { item, origin, echelon, column, exact, certain: exact, ..Node::default() })
    }

    pub fn add(&mut self, parent: usize, node: Node) -> usize {
        let at = self.nodes.len();
        self.nodes.push(node);
        self.nodes[parent].children.push(at);
        at
    }
}
