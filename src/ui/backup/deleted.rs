//! "Recently deleted", and the one step that cannot be undone.

use super::item;
use crate::{
    formats::save::{Fault, Kind},
    store::{Listed, Store, Unreadable},
    ui::{
        dom::{Var, View, div, el, live, nothing, p},
        focus::leave_dialog,
        saved, toast,
        widgets::{button, card, dialog},
    },
};

#[derive(Clone)]
struct Doomed {
    name: String,
    /// What `erase` takes.
    target: String,
    erase: fn(&mut Store, &str),
}

/// What the player has been asked about erasing.
#[derive(Clone, Copy)]
pub struct Erasing(Var<Option<Doomed>>);

impl Erasing {
    pub fn new() -> Self {
        Self(Var::new(None))
    }

    fn button(self, doomed: Doomed) -> View {
        button("Erase")
            .class("danger")
            .label(&format!("Erase {}", doomed.name))
            .tap(move || self.0.set(Some(doomed.clone())))
    }

    /// A record from a newer version is not offered: an update will open it.
    pub fn discard_button(self, record: &Unreadable) -> View {
        match record.fault {
            Fault::Newer => nothing(),
            Fault::Damaged => self.button(Doomed {
                name: "the damaged record".into(),
                target: record.key.clone(),
                erase: Store::discard,
            }),
        }
    }

    fn row(self, listed: &Listed) -> View {
        let (id, name) = (listed.id.clone(), saved::name(listed));
        let erase = self.button(Doomed { name: name.clone(), target: id.clone(), erase: Store::erase });
        let row = item(Some(listed.kind), &name, &listed.head.summary);
        let back = button("Bring back").label(&format!("Bring back {name}")).tap(move || {
            saved::change(|store| store.set_deleted(&id, false));
            toast::say(&format!("{name} is back."));
        });
        row.child(div("row").child(back).child(erase))
    }

    pub fn card(self) -> View {
        card("Recently deleted").child(live(move || {
            let deleted = |kind| saved::read(|store| store.list(kind, true));
            let all = [Kind::Battle, Kind::Army, Kind::Rules].map(deleted).concat();
            match all.is_empty() {
                true => p("soft", "Nothing. A battle, army or ruleset that you delete waits here until you erase it."),
                false => el("ul", "backup-list").children(all.iter().map(|listed| self.row(listed))),
            }
        }))
    }

    pub fn dialog(self) -> View {
        live(move || {
            let Some(doomed) = Option::clone(&self.0.get()) else { return nothing() };
            let warning = p("", &format!("Only a backup could bring back {} after this.", doomed.name));
            let erase = button("Erase for good").class("danger").tap(move || {
                self.0.set(None);
                saved::change(|store| (doomed.erase)(store, &doomed.target));
            });
            let buttons = div("row").child(button("Keep it").tap(leave_dialog)).child(erase);
            dialog("Erase for good?", Box::new(move || self.0.set(None)), div("stack").child(warning).child(buttons))
        })
    }
}
