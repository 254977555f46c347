//! The tab's one [`Store`], and the signals that tell the screens what it has done.

use crate::{
    platform::storage::{self, Work},
    store::Store,
    ui::{dom::Var, toast},
};
use std::{
    cell::RefCell,
    future::poll_fn,
    task::{Poll, Waker},
};

#[derive(Clone, Copy)]
pub(super) struct Signals {
    /// Set when a list may have changed.
    lists: Var<()>,
    /// Set when the change was not this tab's.
    pub others: Var<()>,
    pub saved: Var<bool>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(storage::open(hear));
    static SIGNALS: Signals = Signals { lists: Var::global(()), others: Var::global(()), saved: Var::global(true) };
    static WAITING: RefCell<Vec<Waker>> = RefCell::default();
}

pub(super) fn signals() -> Signals {
    SIGNALS.with(|signals| *signals)
}

fn hear(event: &mut Work) {
    visit(event);
    WAITING.take().into_iter().for_each(Waker::wake);
}

fn visit(work: &mut Work) {
    let (news, saved) = STORE.with_borrow_mut(|store| {
        work(store);
        (store.take_news(), store.is_saved())
    });
    let signals = signals();
    signals.saved.set_if_changed(saved);
    if news.changed {
        signals.lists.set(());
        signals.others.set(());
    }
    if let Some(name) = news.kept_both {
        toast::say(&format!("There were two versions of {name}. Both have been kept."));
    } else if news.lacks_history {
        toast::say("Part of this battle’s history cannot be read, so Undo stops there. The table is as you left it.");
    }
}

/// Uses the store without following it or announcing a change.
pub(super) fn with<R>(work: impl FnOnce(&mut Store) -> R) -> R {
    let (mut work, mut result) = (Some(work), None);
    visit(&mut |store| result = work.take().map(|work| work(store)));
    result.unwrap_or_else(|| unreachable!("`visit` runs its work"))
}

/// Reads from the store. The calling `live` view is drawn again when a list changes.
pub fn read<R>(work: impl FnOnce(&mut Store) -> R) -> R {
    signals().lists.get();
    with(work)
}

/// Changes what is listed.
pub fn change(work: impl FnOnce(&mut Store)) {
    with(work);
    signals().lists.set(());
}

pub async fn until(ready: fn(&Store) -> bool) {
    poll_fn(|context| {
        if with(|store| ready(store)) {
            return Poll::Ready(());
        }
        WAITING.with_borrow_mut(|waiting| waiting.push(context.waker().clone()));
        Poll::Pending
    })
    .await;
}
