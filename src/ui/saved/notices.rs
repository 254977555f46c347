//! What the player is told when their games are at risk, each with a way to take a copy.

use super::{
    is_saved,
    link::{change, read, with},
};
use crate::{
    formats::save::{Fault, Kind, key},
    platform::{
        clock, files,
        storage::{self, BackupFile},
    },
    store::Unreadable,
    ui::{
        dom::{Var, View, div, el, live, nothing, p},
        route::Desk,
        toast,
        widgets::{Icon, icon_button, link, notice},
    },
};
use wasm_bindgen_futures::spawn_local;

const BACKUP: &str = "backup";

thread_local! {
    /// Whether the browser will keep what is saved. `true` until it has answered.
    static PERSISTENT: Var<bool> = {
        let persistent = Var::global(true);
        spawn_local(async move { persistent.set_if_changed(storage::make_persistent().await) });
        persistent
    };
}

/// Asks once, and not before there is something to keep: some browsers put the question to the player.
pub(super) fn ask_to_persist() -> Var<bool> {
    PERSISTENT.with(|persistent| *persistent)
}

/// A backup of the battle with this id, or of everything. It includes work that could not be saved.
pub async fn backup(id: &str, title: &str) -> Option<BackupFile> {
    let name = format!("Mettle {title} {}.json", clock::today());
    let battle = if id.is_empty() { String::new() } else { Kind::Battle.key(id) };
    let pages = if id.is_empty() { String::new() } else { key::page(&battle, "") };
    with(|store| storage::backup(&name, &battle, &pages, &store.unstored())).await
}

pub fn note_backup() {
    change(|store| store.set_note(BACKUP, ""));
}

pub fn last_backup() -> String {
    match read(|store| store.note(BACKUP)) {
        Some((_, made)) => format!("Last backup: {}.", clock::moment(made)),
        None => "No backup has been made yet.".into(),
    }
}

fn export_button() -> View {
    icon_button(Icon::DOWNLOAD, "Export").tap(|| {
        spawn_local(async {
            match backup("", "backup").await.map(|made| made.file()) {
                Some(file) => files::download(&file.name(), &file),
                None => toast::say("The backup could not be made."),
            }
        });
    })
}

/// "Not saved" with its export button. Drawn above every screen.
pub fn banner() -> View {
    live(|| {
        if is_saved() {
            return nothing();
        }
        let cause = if storage::is_reachable() { "Storage is full." } else { "Storage is blocked." };
        let words = p("", "")
            .child(el("strong", "").text("Not saved"))
            .text(&format!(" {cause} Export before you close this page."));
        el("aside", "unsaved no-print").label("Saving").child(words.attr("role", "alert")).child(export_button())
    })
}

fn unreadable(record: &Unreadable) -> View {
    let what = match key::kind(&record.key) {
        Some(Kind::Battle) => "A battle",
        Some(Kind::Army) => "An army",
        Some(Kind::Rules) => "A ruleset",
        _ => "A record",
    };
    let cause = match record.fault {
        Fault::Newer => "was saved by a newer version of Mettle. Update the app to open it",
        Fault::Damaged => "is damaged and cannot be read",
    };
    let copy = if record.has_copy { " Its last readable copy is listed with the others." } else { "" };
    notice(&format!("{what} {cause}. It has been kept as it is.{copy}")).class("warning")
}

/// Each record that cannot be read, with `more` to do about it, and any risk to the rest.
pub fn safety(more: &dyn Fn(&Unreadable) -> View) -> (Vec<View>, Option<&'static str>) {
    let (records, fragile) = read(|store| (store.unreadable(), store.is_fragile()));
    let kept = |kind| !with(|store| store.list(kind, false)).is_empty();
    let risk = if fragile && !storage::is_reachable() {
        Some("This browser is blocking storage. You can play, but nothing will be saved.")
    } else if ![Kind::Battle, Kind::Army, Kind::Rules].into_iter().any(kept) {
        None
    } else if fragile {
        Some("The browser is not keeping Mettle’s second copy of your games, so a crash could lose the last minute.")
    } else {
        (!*ask_to_persist().get())
            .then_some("In a browser tab, saved games may be erased. Install Mettle, or back them up.")
    };
    (records.iter().map(|record| unreadable(record).child(export_button()).child(more(record))).collect(), risk)
}

/// For Home: records that cannot be read, and the reminder to back up.
pub fn notices() -> View {
    live(|| {
        let manage = |label| link(None, label, &Desk::Backup.route());
        let (records, risk) = safety(&|_| nothing());
        let reminder = risk.map(|risk| notice(&format!("{risk} {}", last_backup())).child(manage("Back up")));
        if records.is_empty() && reminder.is_none() {
            nothing()
        } else {
            div("stack").children(records).maybe(reminder)
        }
    })
}
