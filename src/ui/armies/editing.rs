//! The editor's state, and the one way to change it.

use super::{
    form::Typing,
    source::{Shown, Source},
};
use crate::{
    roster::{Id, Roster, Unit},
    ui::{
        dom::Var,
        focus::{self, finish_typing},
    },
};
use wasm_bindgen::prelude::*;

const TITLE: &str = ".ob-panel h2";

/// What the panel holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Open {
    /// The first army beside a wide list, and no sheet below a narrow one.
    Nothing,
    Details(Id),
    AddUnits(Id),
    Move(Id),
    /// A saved army joins this formation, or else the battle as another side.
    Join(Option<Id>),
}

impl Open {
    pub fn subject(self) -> Option<Id> {
        match self {
            Self::Nothing => None,
            Self::Details(id) | Self::AddUnits(id) | Self::Move(id) => Some(id),
            Self::Join(id) => id,
        }
    }
}

/// Units that are about to be added.
#[derive(Clone, Default)]
pub struct Recruits {
    pub names: String,
    pub count: Option<u16>,
    pub pattern: Unit,
}

#[derive(Clone, Copy)]
pub struct Editing {
    pub source: Source,
    pub shown: Var<Shown>,
    pub open: Var<Open>,
    pub folded: Var<Vec<Id>>,
    pub recruits: Var<Recruits>,
    pub refusal: Var<Option<String>>,
}

impl Editing {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            shown: Var::new(source.shown()),
            open: Var::new(Open::Nothing),
            folded: Var::new(Vec::new()),
            recruits: Var::new(Recruits::default()),
            refusal: Var::new(None),
        }
    }

    /// Each change to a battle is a line of its log, so there text waits until it is finished.
    pub fn typing(self) -> Typing {
        if self.source.in_battle() { Typing::WhenDone } else { Typing::EachKey }
    }

    pub fn refresh(self) {
        self.shown.set(self.source.shown());
        let roster = self.shown.peek().roster.clone();
        if self.open.peek().subject().is_some_and(|id| roster.army_of(id).is_none()) {
            self.open.set(Open::Nothing);
        }
    }

    fn settle(self, outcome: Result<(), String>) -> bool {
        self.refusal.set_if_changed(outcome.err());
        self.refresh();
        self.refusal.peek().is_none()
    }

    /// Whether the change was made. `typing` names the field that it was typed in.
    pub fn edit(self, typing: Option<(Id, &'static str)>, change: &mut dyn FnMut(&mut Roster)) -> bool {
        let before = self.shown.peek().roster.clone();
        let mut after = Roster::clone(&before);
        change(&mut after);
        if after == *before {
            self.refusal.set_if_changed(None);
            return false;
        }
        self.settle(self.source.commit(&before, after, typing))
    }

    /// Makes a change, then shows the unit or formation that it returns.
    pub fn arrange(self, change: &dyn Fn(&mut Roster) -> Option<Id>) -> bool {
        finish_typing();
        let mut subject = None;
        let made = self.edit(None, &mut |roster| subject = change(roster));
        if made {
            let open = subject.map_or(Open::Nothing, Open::Details);
            if open == *self.open.peek() { self.reveal(None) } else { self.show(open) }
        }
        made
    }

    pub fn step(self, forward: bool) {
        finish_typing();
        self.settle(self.source.step(forward));
    }

    /// Takes the keyboard into the panel, or back to the list when the panel closes.
    pub fn show(self, open: Open) {
        finish_typing();
        let closed = self.open.peek().subject().filter(|_| open == Open::Nothing);
        self.open.set(open);
        self.refusal.set_if_changed(None);
        self.reveal(Some(match open {
            Open::AddUnits(_) => ".ob-panel textarea".into(),
            _ => closed.map_or(TITLE.into(), line_of),
        }));
    }

    /// Unfolds the way to the panel's subject, and scrolls its line into view once it is drawn.
    fn reveal(self, to_focus: Option<String>) {
        let (subject, roster) = (self.open.peek().subject(), self.shown.peek().roster.clone());
        let hides = |id: &Id| {
            subject.is_some_and(|subject| {
                *id != subject && roster.formation(*id).is_some_and(|folded| folded.holds(subject))
            })
        };
        self.folded.set_if_changed(self.folded.peek().iter().copied().filter(|id| !hides(id)).collect());
        leptos::prelude::request_animation_frame(move || {
            if let Some((line, options)) =
                subject.and_then(|id| focus::find(&line_of(id))).zip(js_sys::JSON::parse(r#"{"block":"nearest"}"#).ok())
            {
                line.unchecked_ref::<Scrollable>().scroll_into_view(&options);
            }
            // The button that was pressed may have gone, or been disabled.
            let to_focus = to_focus.or_else(|| focus::find(":focus:not(:disabled)").is_none().then(|| TITLE.into()));
            // A player who is already in a field is left there.
            to_focus.filter(|_| focus::typing_in().is_none()).iter().for_each(|selector| focus::move_to(selector));
        });
    }
}

fn line_of(id: Id) -> String {
    format!("[data-line=\"{}\"]", id.0)
}

#[wasm_bindgen]
extern "C" {
    type Scrollable;
    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: &JsValue);
}
