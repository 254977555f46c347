//! Names and numbers as they stand in a sentence.

use crate::{
    battle::Chance,
    roster::{Id, Muster, Rank},
    wording::percent,
};

/// "the French", "the Duchy of Weissenau", "Prussia", "Blücher’s Army".
pub fn army_name(army: &Rank) -> String {
    let name = army.name.trim();
    let lower = name.to_ascii_lowercase();
    let takes_article = lower.contains(" of ")
        || ["ns", "ies", "sts", "tes", "als", "els", "nch", "tch", "ish", "ese", "iss", "army", "force", "forces"]
            .iter()
            .any(|ending| lower.ends_with(ending));
    let has_one = lower.starts_with("the ") || lower.contains("'s ") || lower.contains("’s ");
    if takes_article && !has_one { ["the ", name].concat() } else { name.into() }
}

/// The army that a unit or formation belongs to.
pub fn army_of(muster: &Muster, id: Id) -> Option<&Rank> {
    let mut rank = muster.unit(id).map(|unit| &muster.ranks()[unit.army]).or(muster.rank(id))?;
    while let Some(parent) = rank.parent {
        rank = &muster.ranks()[parent];
    }
    Some(rank)
}

/// A name, with whatever tells it from its namesakes in the same army: base label, formation or number.
pub fn name(muster: &Muster, id: Id) -> String {
    let name = muster.name(id);
    let ranks = muster.ranks();
    let Some(unit) = muster.unit(id) else {
        let army = |rank: &Rank| army_of(muster, rank.id).map(|army| army.id);
        let twin =
            |rank: &&Rank| ranks.iter().any(|other| other.id != id && other.name == name && army(other) == army(rank));
        let parent = muster.rank(id).filter(twin).and_then(|rank| rank.parent);
        return parent.map_or(name.into(), |parent| format!("{name} ({})", ranks[parent].name));
    };
    let (mut namesakes, mut beside, mut number) = (0, 0, 0);
    for other in muster.units_of(&ranks[unit.army]).iter().filter(|other| other.unit.name == name) {
        namesakes += 1;
        beside += usize::from(other.formation == unit.formation);
        number = if other.id == id { namesakes } else { number };
    }
    match (namesakes, beside) {
        (1, _) => name.into(),
        _ if !unit.unit.label.is_empty() => format!("{name} ({})", unit.unit.label),
        (_, 1) => format!("{name} ({})", ranks[unit.formation].name),
        _ => format!("{name} (no. {number})"),
    }
}

/// In words up to twelve.
pub fn spelt(number: usize) -> String {
    let mut words = "no one two three four five six seven eight nine ten eleven twelve".split(' ');
    words.nth(number).map_or_else(|| number.to_string(), Into::into)
}

/// "one brigade", "three brigades", "14 brigades".
pub fn so_many(number: usize, thing: &str) -> String {
    format!("{} {thing}{}", spelt(number), if number == 1 { "" } else { "s" })
}

/// "one chance in six", "a 42% chance".
pub fn odds(chance: Chance) -> String {
    match chance {
        Chance(1, 2) => "an even chance".into(),
        Chance(ways, out_of) if ways == 1 || out_of <= 12 => {
            format!("{} in {}", so_many(ways as usize, "chance"), spelt(out_of as usize))
        }
        _ => format!("a chance of {}", percent(chance)),
    }
}
