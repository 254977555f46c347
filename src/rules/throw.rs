use super::{Dice, Modifier, Naturals, Reading, Ruleset};

/// A throw that has targets and modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Test(usize),
    Rally,
}

/// What a test and the rally have in common.
#[derive(Clone, Copy)]
pub struct ThrowTerms<'a> {
    pub name: &'a str,
    pub dice: Dice,
    /// Whether `by_grade` holds targets, and not modifiers.
    pub has_targets: bool,
    pub by_grade: &'a [i8],
    pub modifiers: &'a [Modifier],
    pub naturals: Naturals,
}

impl Ruleset {
    /// The tests in order, then the rally.
    pub fn throws(&self) -> Vec<Throw> {
        (0..self.tests.len()).map(Throw::Test).chain(self.rally.as_ref().map(|_| Throw::Rally)).collect()
    }

    pub fn throw(&self, throw: Throw) -> Option<ThrowTerms<'_>> {
        match throw {
            Throw::Test(place) => self.tests.get(place).map(|test| ThrowTerms {
                name: &test.name,
                dice: test.dice,
                has_targets: test.reading != Reading::Bands,
                by_grade: &test.by_grade,
                modifiers: &test.modifiers,
                naturals: test.naturals,
            }),
            Throw::Rally => self.rally.as_ref().map(|rally| ThrowTerms {
                name: "Rally",
                dice: rally.dice,
                has_targets: true,
                by_grade: &rally.by_grade,
                modifiers: &rally.modifiers,
                naturals: rally.naturals,
            }),
        }
    }
}
