//! The ruleset being edited. Every change is saved at once and can be undone.

use super::place::At;
use crate::{
    rules::{HouseRules, Problem, Ruleset},
    ui::saved,
};

const UNDO_STEPS: usize = 200;

#[derive(Clone)]
pub struct Draft {
    pub id: String,
    pub house: HouseRules,
    pub problems: Vec<Problem>,
    /// Earlier and undone versions, each with where it was changed.
    pub past: Vec<(Ruleset, At)>,
    pub future: Vec<(Ruleset, At)>,
    /// The field last typed in. Typing on in it is the same step of undo.
    typing: Option<(String, At)>,
}

impl Draft {
    pub fn new(id: &str, house: HouseRules) -> Self {
        let problems = house.ruleset.problems();
        Self { id: id.into(), house, problems, past: Vec::new(), future: Vec::new(), typing: None }
    }

    /// Takes on a change made `at` a place. `typing_in` names the field that it was typed in.
    pub fn commit(&mut self, ruleset: Ruleset, at: At, typing_in: Option<&str>) {
        let (old, typing) = (self.replace(ruleset), typing_in.map(|label| (label.to_owned(), at)));
        if typing.is_none() || typing != self.typing {
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS - 1));
            self.past.push((old, at));
        }
        self.future.clear();
        self.typing = typing;
    }

    /// Undoes or redoes a step, and says where it was made.
    pub fn step(&mut self, back: bool) -> Option<At> {
        let (ruleset, at) = if back { &mut self.past } else { &mut self.future }.pop()?;
        let other = self.replace(ruleset);
        if back { &mut self.future } else { &mut self.past }.push((other, at));
        self.typing = None;
        Some(at)
    }

    /// Saves a new version, and returns the old.
    fn replace(&mut self, ruleset: Ruleset) -> Ruleset {
        self.problems = ruleset.problems();
        let old = std::mem::replace(&mut self.house.ruleset, ruleset);
        saved::save_house_rules(&self.id, &self.house);
        old
    }
}
