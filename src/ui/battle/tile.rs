//! A unit's tile.

use crate::{
    battle::{Board, UnitState},
    roster::Fielded,
    rules::Ruleset,
    ui::{
        dom::{View, span},
        widgets::chip,
    },
    wording::{signed, status},
};

/// Everything on a tile that play can change. A tile is drawn again only when this differs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    state: UnitState,
    pending: bool,
    may_rally: bool,
    pub chosen: bool,
    pub hidden: bool,
}

impl Tile {
    pub fn of(board: &Board, unit: &Fielded) -> Self {
        let (state, pending) = (board.state.unit(unit.id), board.state.pending(unit.id).is_some());
        Self { state, pending, may_rally: board.may_rally(unit), chosen: false, hidden: false }
    }

    /// The corner flag: its class, its text and how it is read out.
    fn flag(self, rules: &Ruleset, unit: &Fielded) -> Option<(&'static str, String, String)> {
        let (state, call) = (self.state, |text: &str, spoken: &str| Some(("flag call", text.into(), spoken.into())));
        match (state.acts_turn(rules), state.rally_turn(rules)) {
            _ if state.is_lost(unit, rules) => None,
            _ if self.pending => call("Throw", "throw pending"),
            _ if state.test_due => call("Test due", "test due"),
            _ if self.may_rally => call("Rally", "may rally"),
            (Some(turn), _) => Some(("flag", format!("Acts T{turn}"), format!("acts on turn {turn}"))),
            (_, Some(turn)) => Some(("flag", format!("Rally T{turn}"), format!("may rally on turn {turn}"))),
            _ => None,
        }
    }

    /// Fills in `frame`, which is a button at the table and a plain box in the report.
    pub fn view(self, frame: View, rules: &Ruleset, unit: &Fielded) -> View {
        let (state, name, label) = (self.state, &unit.unit.name, &unit.unit.label);
        let (look, word) = status(rules, unit, state);
        let in_play = !state.is_lost(unit, rules);
        let mut spoken = vec![name.clone(), word.clone()];
        let flag = self.flag(rules, unit).map(|(class, text, said)| {
            spoken.push(said);
            span(class, &text)
        });
        let mark = rules.rally.as_ref().and_then(|rally| rally.mark.as_ref()).filter(|_| state.marked && in_play);
        let mut lasting: Vec<String> = mark.iter().map(|mark| signed(mark.amount.into())).collect();
        spoken.extend(mark.map(|mark| mark.name.clone()));
        if state.permanent > 0 && in_play {
            lasting.push(format!("{} perm", state.permanent));
            spoken.push(format!("{} permanent", state.permanent));
        }
        let figures =
            unit.unit.figures.filter(|_| !rules.chips.is_empty() && state.on_table(unit, rules)).map(|figures| {
                let left = figures.saturating_sub(state.losses);
                spoken.push(format!("{left} of {figures} figures"));
                format!(" · {left}/{figures}")
            });
        let rating = match rules.grades.get(unit.grade) {
            Some(grade) => grade.name.chars().take(3).collect(),
            None if rules.uses_resilience() => format!("R{}", unit.resilience),
            None => String::new(),
        };
        spoken.extend((!label.is_empty()).then(|| format!("base {label}")));
        frame
            .class(if name.chars().count() > 13 { "tile long" } else { "tile" })
            .class_if("chosen", self.chosen)
            .class_if("marked", mark.is_some())
            .class_if("gone", !state.on_table(unit, rules))
            .flag("hidden", self.hidden)
            .label(&spoken.join(", "))
            .child(chip(look))
            .child(span("name", name))
            .child(span("word", &(word + &figures.unwrap_or_default())))
            .child(span("rating", &rating).children((!label.is_empty()).then(|| span("base", label))))
            .children(flag)
            .children((!lasting.is_empty()).then(|| span("lasting", &lasting.join(" "))))
    }
}
