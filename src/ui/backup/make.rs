//! Making a backup. The file is made as the screen opens, because a share sheet must open straight from its tap.

use crate::{
    formats::{backup::MOST_MEGABYTES, save::Kind},
    platform::{files, storage::BackupFile},
    ui::{
        dom::{Var, View, div, live, nothing, p},
        saved, toast,
        widgets::{self, Icon, icon_button, notice, problem},
    },
    wording::{counted, listed},
};
use js_sys::Array;
use leptos::prelude::untrack;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, FilePropertyBag, ShareData};

enum Made {
    NotYet,
    Failed,
    Ready(BackupFile),
}

/// Of the battle with this id, or of everything.
pub fn card(id: &str) -> View {
    let (id, made, edition) = (Rc::<str>::from(id), Var::new(Made::NotYet), Var::new(0_u32));
    let everything = id.is_empty();
    let contents = live(move || {
        let battle = saved::battles().into_iter().find(|battle| *battle.id == *id);
        let words = match &battle {
            Some(battle) => format!(
                "One file holds {} as it stands, with its whole history. To carry on with another tablet, restore the file there.",
                battle.title
            ),
            None if !everything => "That battle is not on this device.".into(),
            None => holdings(),
        };
        // Made again whenever a list changes. Only the latest counts.
        let (id, this) = (id.clone(), edition.peek().wrapping_add(1));
        edition.set(this);
        spawn_local(async move {
            let file = saved::backup(&id, battle.as_ref().map_or("backup", |battle| &battle.title)).await;
            if edition.alive() && *edition.peek() == this {
                made.set(file.map_or(Made::Failed, Made::Ready));
            }
        });
        p("", &words)
    });
    let last = if everything { live(|| p("soft", &saved::last_backup())) } else { nothing() };
    let title = if everything { "Back up everything" } else { "A file of this battle" };
    widgets::card(title).child(contents).child(live(move || ways(&made.get(), everything))).child(last)
}

fn holdings() -> String {
    let count = |(kind, thing)| {
        let count = saved::read(|store| store.list(kind, false).len());
        (count > 0).then(|| counted(count, thing))
    };
    let kinds = [(Kind::Battle, "battle"), (Kind::Army, "army list"), (Kind::Rules, "house ruleset")];
    match &kinds.into_iter().filter_map(count).collect::<Vec<_>>()[..] {
        [] => "There is nothing to back up yet. Start a battle, or restore a backup.".into(),
        counts => format!("One file holds {}. Keep it somewhere other than this device.", listed(counts, "and")),
    }
}

fn ways(made: &Made, everything: bool) -> View {
    let backup = match made {
        Made::NotYet => return p("soft", "Making the backup…"),
        Made::Failed => return problem("The backup could not be made. Try backing up one battle at a time."),
        Made::Ready(backup) => backup,
    };
    let (file, whole) = (backup.file(), backup.whole());
    let done = move |message: &str| {
        toast::say(message);
        if everything {
            untrack(saved::note_backup);
        }
    };
    let download = icon_button(Icon::DOWNLOAD, "Download").class("primary").tap({
        let file = file.clone();
        move || {
            files::download(&file.name(), &file);
            done(&format!("Look in your downloads for {}.", file.name()));
        }
    });
    let share = shareable(&file).map(|data| {
        icon_button(Icon::SHARE, "Share").tap(move || {
            let data = data.clone();
            spawn_local(async move { _ = files::share(&data).await.then(|| done("Backup shared.")) });
        })
    });
    let size = size_label(file.size() as u32);
    let copy = icon_button(Icon::COPY, "Copy").tap(move || {
        let file = file.clone();
        spawn_local(async move {
            match files::read_text(&file, MOST_MEGABYTES).await {
                Ok(text) if files::copy(&text).await => done("Backup copied. Paste it into a note or a message."),
                _ => toast::say("The browser would not copy it. Use Download."),
            }
        });
    });
    let partial = "Part of the browser’s storage could not be read, so older battles may be missing from this backup.";
    div("stack")
        .child(div("row").child(download).maybe(share).child(copy).child(size))
        .maybe((!whole).then(|| notice(partial).class("warning")))
}

fn size_label(bytes: u32) -> View {
    let kilobytes = bytes.div_ceil(1000);
    p("soft", &if kilobytes < 10_000 { format!("{kilobytes} kB") } else { format!("{} MB", kilobytes / 1000) })
}

/// A share sheet may refuse .json only once it is open, so the same text goes as .txt, which restores just as well.
fn shareable(file: &File) -> Option<ShareData> {
    let plain = FilePropertyBag::new();
    plain.set_type("text/plain");
    let name = format!("{}.txt", file.name());
    let data = ShareData::new();
    data.set_files(&Array::of1(
        &File::new_with_blob_sequence_and_options(&Array::of1(file), &name, &plain).ok()?.into(),
    ));
    files::can_share(&data).then_some(data)
}
