//! The levels that a list can be played at.

use super::line::Echelon;
use super::tree::{Node, Tree};
use super::{Field, Level};

impl Level {
    pub(super) fn folds(self, node: &Node) -> bool {
        let echelon = [None, Some(Echelon::Regiment), Some(Echelon::Brigade), Some(Echelon::Division)][self as usize];
        !node.is_unit && echelon.is_some() && node.echelon == echelon && !node.children.is_empty()
    }
}

pub fn levels(tree: &Tree, armies: &[usize]) -> Vec<(Level, usize)> {
    let mut levels = Vec::new();
    for level in [Level::Lowest, Level::Regiments, Level::Brigades, Level::Divisions] {
        let found = tree.nodes.iter().enumerate().any(|(at, node)| level.folds(node) && !armies.contains(&at));
        if found || level == Level::Lowest {
            let parts = armies.iter().flat_map(|army| &tree.nodes[*army].children);
            levels.push((level, parts.map(|at| units_at(tree, *at, level)).sum()));
        }
    }
    levels
}

/// Mettle's own exports have, and so does a list that gives the units in its brigades a resilience.
pub fn has_playing_units(tree: &Tree) -> bool {
    let rated = |at: &usize| {
        let item = &tree.nodes[*at].item;
        item.unit.resilience.is_some() && !item.is_guessed(Field::Resilience)
    };
    tree.nodes.iter().any(|node| node.exact || Level::Brigades.folds(node) && node.children.iter().any(rated))
}

fn units_at(tree: &Tree, at: usize, level: Level) -> usize {
    let node = &tree.nodes[at];
    if node.is_unit || level.folds(node) { 1 } else { node.children.iter().map(|at| units_at(tree, *at, level)).sum() }
}
