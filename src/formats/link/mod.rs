//! Armies, battles and house rules in the fragment of a link. docs/sharing.md describes the format.

mod columns;
mod envelope;
mod payload;
mod wire;

pub use envelope::{find, has_tag, seal};

use crate::{
    battle::Board,
    roster::{Formation, Roster},
    rules::Rules,
};

/// The most that a link may hold, as text and once inflated.
pub const MOST_BYTES: usize = 1 << 20;

const DAMAGED: &str = "This link is cut short or damaged. Ask for it again, and copy all of it.";
const TOO_BIG: &str = "This is too much for a link. The most is 1 MB, 2,000 units and 8 levels of formation.";

/// What a link holds. Ids do not travel: a roster that has been read is numbered afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// One army or more, before any play. The title may be empty.
    Armies {
        title: String,
        roster: Roster,
        rules: Option<Rules>,
    },
    /// A battle as it stands, without its history.
    Battle(Board),
    Rules(Rules),
}

impl Shared {
    pub fn army(army: &Formation, rules: Option<&Rules>) -> Self {
        Self::Armies { title: String::new(), roster: Roster::new(vec![army.clone()]), rules: rules.cloned() }
    }

    /// A battle's title, armies and rules, without what has happened in it.
    pub fn roster_of(board: &Board) -> Self {
        let (title, rules) = (board.title.clone(), Some(board.rules().clone()));
        Self::Armies { title, roster: board.muster.roster().clone(), rules }
    }
}

/// The fragment, without its "#". Refuses whatever [`read`] would refuse for its size.
pub fn write(shared: &Shared) -> Result<String, String> {
    let payload = payload::write(shared)?;
    let fragment = (payload.len() <= MOST_BYTES).then(|| seal(&payload));
    fragment.filter(|fragment| fragment.len() <= MOST_BYTES).ok_or_else(|| TOO_BIG.into())
}

/// Reads a link, its fragment alone, or any message that has one in it.
pub fn read(text: &str) -> Result<Shared, String> {
    payload::read(&envelope::open(text)?)
}

/// Whether two boards would make the same link: they may differ in their ids and in nothing else.
pub fn same_board(one: &Board, other: &Board) -> bool {
    payload::renumbered(one) == payload::renumbered(other)
}
