//! Fatigue: taking it, shedding it, and what it costs.

use super::{Subject, action_button};
use crate::{
    battle::{Action, Effect, EffectKind, Trial, fatigue_effects},
    rules::{Fatigue, Ruleset},
    ui::dom::{View, div, el},
    wording::{effect_name, signed},
};

pub fn add_button(subject: Subject) -> View {
    action_button(subject.table, "Add fatigue", Action::AddFatigue(subject.unit.id)).disabled(!subject.in_play())
}

/// Stays put while its saving throw is open, so that a double tap cannot undo itself.
pub fn broken_button(subject: Subject) -> View {
    let waiting = subject.board.state.pending(subject.unit.id).is_some();
    action_button(subject.table, "Broken result", Action::BrokenResult(subject.unit.id))
        .disabled(!subject.in_play() || waiting)
}

pub fn cancel_button(subject: Subject) -> Option<View> {
    let pending = subject.board.state.pending(subject.unit.id).filter(|pending| pending.trial == Trial::SavingThrow);
    pending.map(|_| action_button(subject.table, "Cancel the throw", Action::Cancel(subject.unit.id)))
}

pub fn controls(subject: Subject) -> View {
    let Subject { table, unit, state, .. } = subject;
    let recover = action_button(table, "Recover", Action::Recover(unit.id))
        .disabled(!subject.in_play() || state.fatigue <= state.permanent);
    div("buttons tall").child(recover).child(add_button(subject).class("primary")).child(broken_button(subject))
}

pub fn effects(subject: Subject, fatigue: &Fatigue) -> View {
    lines(subject.rules, &fatigue_effects(fatigue, subject.state.fatigue)).label("What fatigue costs it")
}

pub fn lines(rules: &Ruleset, effects: &[Effect]) -> View {
    let length = rules.distances.as_ref().map_or("″", |distances| distances.length.sign());
    el("ul", "effects").children(effects.iter().map(|effect| {
        let amount =
            signed(effect.amount) + if effect.kind == EffectKind::Movement && effect.amount != 0 { length } else { "" };
        el("li", "").text(effect_name(effect.kind)).text(" ").child(el("b", "").text(&amount))
    }))
}
