//! A roster that is being edited, with undo and redo.

use crate::roster::{Id, Roster};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Draft {
    versions: Vec<Rc<Roster>>,
    shown: usize,
    /// The field whose keystrokes made the version on show.
    typing: Option<(Id, &'static str)>,
}

impl Draft {
    /// The steps that can be undone. Each is a whole roster.
    pub const STEPS: usize = 200;

    pub fn new(roster: Roster) -> Self {
        Self { versions: vec![Rc::new(roster)], shown: 0, typing: None }
    }

    pub fn roster(&self) -> &Rc<Roster> {
        &self.versions[self.shown]
    }

    /// Takes on an edited roster, or says why not. A run of edits by `typing` in one field is one step.
    pub fn commit(&mut self, roster: Roster, typing: Option<(Id, &'static str)>) -> Result<(), String> {
        if roster == **self.roster() {
            return Ok(());
        }
        roster.check_edit()?;
        let goes_on = typing.is_some() && typing == self.typing;
        self.versions.truncate(self.shown + usize::from(!goes_on));
        if self.versions.len() > Self::STEPS {
            self.versions.remove(0);
        }
        (self.shown, self.typing) = (self.versions.len(), typing);
        self.versions.push(Rc::new(roster));
        Ok(())
    }

    pub fn can_step(&self, forward: bool) -> bool {
        if forward { self.shown + 1 < self.versions.len() } else { self.shown > 0 }
    }

    /// Redoes or undoes one step, if there is one.
    pub fn step(&mut self, forward: bool) {
        if self.can_step(forward) {
            self.shown = if forward { self.shown + 1 } else { self.shown - 1 };
            self.typing = None;
        }
    }
}
