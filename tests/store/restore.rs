//! Merging a backup into what is here.

use crate::{
    device::Device,
    saving::{army_names, save_army},
    tab::Tab,
};
use mettle::{formats::backup::Backup, store::Fate};

/// Restores twice, and returns what the first preview said.
fn restore(tab: &mut Tab, text: &str) -> Vec<Fate> {
    let backup = Backup::read(text).unwrap();
    let fates = tab.store.preview(&backup);
    for _ in 0..2 {
        tab.store.restore(&backup);
        tab.settle();
        assert!(!tab.store.preview(&backup).into_iter().any(Fate::changes_something));
    }
    fates
}

/// A battle that has been played to "a" on one tablet and handed to another.
fn handed_over() -> (Device, Tab, Device, Tab) {
    let (here, there) = (Device::new(1), Device::new(2));
    let (ours, mut theirs) = (Tab::playing(&here, &["a"]), Tab::launch(&there));
    assert_eq!(restore(&mut theirs, &here.backup()), [Fate::Added]);
    theirs.open(&ours.id).unwrap();
    (here, ours, there, theirs)
}

#[test]
fn everything_restores_with_its_history_even_past_the_quota() {
    let (here, there) = (Device::new(1), Device::new(2));
    let mut ours = Tab::playing(&here, &[]);
    ours.play_on(300);
    save_army(&mut ours, "Tannau");
    ours.store.set_note("open", &ours.id);
    there.stores().quota = 6000;
    assert_eq!(restore(&mut Tab::launch(&there), &here.backup()), [Fate::Added; 2]);
    let mut theirs = Tab::resume(&there, &ours.id);
    assert_eq!(theirs.battle, ours.battle);
    assert_eq!((army_names(&mut theirs), theirs.store.note("open")), (vec!["Tannau".into()], None));
}

#[test]
fn a_preview_changes_nothing() {
    let (here, there) = (Device::new(1), Device::new(2));
    Tab::playing(&here, &["a"]);
    let mut tab = Tab::launch(&there);
    tab.store.preview(&Backup::read(&here.backup()).unwrap());
    tab.settle();
    assert_eq!((there.used(), tab.ids(false)), (0, vec![]));
}

#[test]
fn a_battle_played_on_elsewhere_updates_ours_and_an_older_one_does_not() {
    let (here, mut ours, there, mut theirs) = handed_over();
    let old = here.backup();
    assert_eq!(restore(&mut ours, &old), [Fate::Same]);
    theirs.play(&["b"]);
    assert_eq!(restore(&mut ours, &there.backup()), [Fate::Updated]);
    assert_eq!(restore(&mut ours, &old), [Fate::Older]);
    assert_eq!(ours.stories(), ["a b"]);
}

#[test]
fn a_battle_played_on_both_tablets_is_kept_twice_and_no_more() {
    let (_, mut ours, there, mut theirs) = handed_over();
    ours.play(&["b"]);
    theirs.play(&["x", "y"]);
    assert_eq!(restore(&mut ours, &there.backup()), [Fate::KeptBeside]);
    theirs.play(&["z"]);
    assert_eq!(restore(&mut ours, &there.backup()), [Fate::Updated]);
    assert_eq!(ours.stories(), ["a b", "a x y z"]);
}

#[test]
fn restoring_never_deletes() {
    let (_, mut ours, there, mut theirs) = handed_over();
    theirs.store.set_deleted(&ours.id, true);
    assert_eq!(restore(&mut ours, &there.backup()), [Fate::Spared]);
    assert_eq!(ours.stories(), ["a"]);
}

#[test]
fn a_deleted_battle_comes_back_as_it_last_stood_and_an_erased_one_as_in_the_backup() {
    for erase in [false, true] {
        let device = Device::new(1);
        let mut tab = Tab::playing(&device, &[]);
        tab.play_on(100);
        let (backup, then) = (device.backup(), tab.battle.clone());
        tab.play(&["later"]);
        tab.store.set_deleted(&tab.id, true);
        if erase {
            tab.store.erase(&tab.id);
        }
        tab.settle();
        assert_eq!(restore(&mut tab, &backup), [Fate::BroughtBack]);
        assert_eq!(Tab::resume(&device, &tab.id).battle, if erase { then } else { tab.battle.clone() });
        assert_eq!(tab.ids(false).len(), 1);
    }
}

#[test]
fn a_backup_stands_in_for_a_record_that_is_damaged_in_both_stores() {
    let device = Device::new(1);
    let tab = Tab::playing(&device, &["a"]);
    let backup = device.backup();
    device.spoil(&tab.key(), |_| "{".into());
    let mut later = Tab::launch(&device);
    assert_eq!(restore(&mut later, &backup), [Fate::KeptBeside]);
    assert_eq!((later.stories(), later.store.unreadable().len()), (vec!["a".into()], 1));
}

#[test]
fn a_backup_mends_a_damaged_page_in_both_stores() {
    let device = Device::new(1);
    let mut tab = Tab::playing(&device, &[]);
    tab.play_on(100);
    let (backup, page) = (device.backup(), device.pages().remove(0));
    device.spoil(&page, |_| "lost".into());
    let mut later = Tab::resume(&device, &tab.id);
    assert_eq!(later.battle.done().len(), 36);
    assert_eq!(restore(&mut later, &backup), [Fate::Mends]);
    assert_eq!(Tab::resume(&device, &tab.id).battle, tab.battle);
    device.stores().working.remove(&page);
    assert_eq!(Tab::resume(&device, &tab.id).battle, tab.battle);
}

#[test]
fn a_backup_mends_a_page_that_only_the_durable_store_had() {
    let device = Device::new(1);
    let mut tab = Tab::playing(&device, &[]);
    tab.play_on(100);
    let (backup, page) = (device.backup(), device.pages().remove(0));
    device.spoil(&page, |_| "lost".into());
    device.stores().working.remove(&page);
    assert_eq!(restore(&mut Tab::resume(&device, &tab.id), &backup), [Fate::Mends]);
    device.stores().working.remove(&page);
    assert_eq!(Tab::resume(&device, &tab.id).battle, tab.battle);
}

#[test]
fn of_two_copies_of_a_page_in_a_backup_the_sound_one_is_restored() {
    let (here, there) = (Device::new(1), Device::new(2));
    let mut tab = Tab::playing(&here, &[]);
    tab.play_on(100);
    let item = format!("[{:?},", here.pages()[0]);
    let backup = here.backup().replacen(&item, &format!(r#"{item}{{"version":1,"entries":[7]}}],{item}"#), 1);
    restore(&mut Tab::launch(&there), &backup);
    assert_eq!(Tab::resume(&there, &tab.id).battle, tab.battle);
}
