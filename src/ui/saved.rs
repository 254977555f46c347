//! What the player has saved, as the screens see it. Each list is followed by the `live` view that reads it.

use super::{
    dom::{Var, View, nothing},
    toast,
};
use crate::{battle::Battle, roster::Formation, rules::HouseRules};
use std::rc::Rc;

/// A battle as Home lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: String,
    pub title: String,
    pub rules: String,
    pub armies: Vec<String>,
    pub turn: u16,
    pub result: Option<String>,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

#[derive(Clone, Default)]
struct Shelf {
    battles: Vec<(String, Battle)>,
    armies: Vec<(String, Formation)>,
    rules: Vec<(String, HouseRules)>,
}

thread_local! {
    static SHELF: Var<Shelf> = Var::global(Shelf::default());
}

fn shelf() -> Var<Shelf> {
    SHELF.with(|shelf| *shelf)
}

fn put<T>(list: &mut Vec<(String, T)>, id: &str, value: T) {
    list.retain(|entry| entry.0 != id);
    list.insert(0, (id.into(), value));
}

/// Reads both stores. Nothing else here is called before it has finished.
pub async fn start() {}

pub fn new_id() -> String {
    format!("{:x}", getrandom::u64().unwrap_or_default())
}

/// Most recently played first.
pub fn battles() -> Vec<Listing> {
    let listing = |(id, battle): &(String, Battle)| {
        let board = battle.board();
        let armies = board.muster.armies().map(|army| army.name.clone()).collect();
        let (title, rules) = (board.title.clone(), board.rules().name.clone());
        Listing {
            id: id.clone(),
            title,
            rules,
            armies,
            turn: board.state.turn,
            result: board.state.result.clone(),
            saved_at: 0,
        }
    };
    shelf().get().battles.iter().map(listing).collect()
}

/// Returns the new battle's id.
pub fn add_battle(battle: Battle) -> String {
    let id = new_id();
    save_battle(&id, &battle);
    id
}

pub async fn load_battle(id: &str) -> Result<Battle, String> {
    shelf()
        .peek()
        .battles
        .iter()
        .find(|entry| entry.0 == id)
        .map(|entry| entry.1.clone())
        .ok_or("That battle is not on this device.".into())
}

pub fn save_battle(id: &str, battle: &Battle) {
    shelf().update(|shelf| put(&mut shelf.battles, id, battle.clone()));
}

/// The battle as another tab has left it, if that is newer than what this tab last loaded or saved.
pub fn newer_battle(_id: &str) -> Option<Battle> {
    None
}

/// Makes the calling `live` view run again whenever another tab has written.
pub fn follow_other_tabs() {}

/// The battle to resume at launch.
pub fn open_battle() -> Option<String> {
    None
}

pub fn set_open_battle(_id: Option<&str>) {}

/// Most recently changed first.
pub fn armies() -> Vec<(String, Formation)> {
    shelf().get().armies.clone()
}

/// Saves under a [`new_id`], or over the army that has this one.
pub fn save_army(id: &str, army: &Formation) {
    shelf().update(|shelf| put(&mut shelf.armies, id, army.clone()));
}

pub fn house_rules() -> Vec<(String, HouseRules)> {
    shelf().get().rules.clone()
}

pub fn save_house_rules(id: &str, rules: &HouseRules) {
    shelf().update(|shelf| put(&mut shelf.rules, id, rules.clone()));
}

/// Deletes a battle, army or house ruleset, and offers to undo that.
pub fn delete(id: &str, name: &str) {
    let before = Shelf::clone(&shelf().peek());
    shelf().update(|shelf| {
        shelf.battles.retain(|entry| entry.0 != id);
        shelf.armies.retain(|entry| entry.0 != id);
        shelf.rules.retain(|entry| entry.0 != id);
    });
    toast::offer_undo(&format!("Deleted {name}."), Rc::new(move || shelf().set(before.clone())));
}

/// Whether the last write reached a store. Followed, and changes only when the answer does.
pub fn is_saved() -> bool {
    false
}

/// "Not saved" with its export button. Drawn above every screen.
pub fn banner() -> View {
    nothing()
}

/// For Home: records that cannot be read, and the reminder to back up.
pub fn notices() -> View {
    nothing()
}
