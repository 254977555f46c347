//! A field for a whole number.

use super::form::{Typing, typed};
use crate::ui::{
    dom::{View, div, field_of, span},
    toast,
    widgets::button,
};
use std::rc::Rc;

/// A whole number from 1 to `most`, typed or stepped.
pub struct Number {
    pub name: &'static str,
    pub given: Option<u16>,
    /// What an empty field stands for.
    pub usual: u16,
    pub most: u16,
    pub step: u16,
}

impl Number {
    pub fn view(self, suffix: &str, typing: Typing, report: Rc<dyn Fn(Option<u16>)>) -> View {
        let Self { name, given, usual, most, .. } = self;
        let (now, shown) = (given.unwrap_or(usual), given.map(|number| number.to_string()).unwrap_or_default());
        let read = move |text: &str| match text.trim().trim_end_matches('%') {
            "" => Some(None),
            digits => digits.parse().ok().filter(|number| (1..=most).contains(number)).map(Some),
        };
        let step = |sign: &str, verb: &str, to: u16| {
            let (report, to) = (report.clone(), to.clamp(1, most));
            button(sign)
                .label(&format!("{verb} {}", name.to_ascii_lowercase()))
                .disabled(to == now)
                .tap(move || report(Some(to)))
        };
        let lower = step("−", "Lower", now.saturating_sub(1) / self.step * self.step);
        let raise = step("+", "Raise", (now / self.step).saturating_add(1).saturating_mul(self.step));
        let input = typed(&shown, typing, Rc::new(move |text| read(text).into_iter().for_each(&*report)))
            .label(name)
            .attr("inputmode", "numeric")
            .attr("placeholder", &usual.to_string())
            .on("change", move |event| {
                let input = field_of(event);
                if read(&input.value()).is_none() {
                    toast::say(&format!("{name} must be a whole number from 1 to {most}."));
                    input.set_value(&shown);
                }
            });
        div("ob-number").child(lower).child(input).maybe((!suffix.is_empty()).then(|| span("", suffix))).child(raise)
    }
}
