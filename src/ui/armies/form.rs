//! Fields that edit one value between them.

use crate::ui::{
    dom::{Callback, View},
    widgets::{choice, field, text_input},
};
use std::rc::Rc;

/// Takes the changed value, and the caption of the field if the change was typed.
pub type Report<T> = Box<dyn Fn(T, Option<&'static str>)>;

/// When typed text is reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    EachKey,
    WhenDone,
}

pub struct Form<T> {
    pub value: T,
    typing: Typing,
    report: Report<T>,
}

impl<T: Clone + 'static> Form<T> {
    pub fn new(value: T, typing: Typing, report: Report<T>) -> Rc<Self> {
        Rc::new(Self { value, typing, report })
    }

    pub fn change(&self, typed_in: Option<&'static str>, change: &dyn Fn(&mut T)) {
        let mut value = self.value.clone();
        change(&mut value);
        (self.report)(value, typed_in);
    }

    pub fn input(self: &Rc<Self>, caption: &'static str, shown: &str, set: fn(&mut T, &str)) -> View {
        let form = self.clone();
        typed(shown, self.typing, Rc::new(move |text| form.change(Some(caption), &|value| set(value, text))))
    }

    pub fn text(self: &Rc<Self>, caption: &'static str, shown: &str, set: fn(&mut T, &str)) -> View {
        field(caption, self.input(caption, shown, set))
    }

    pub fn choice(
        self: &Rc<Self>,
        caption: &str,
        options: &[&str],
        chosen: Option<usize>,
        set: fn(&mut T, usize, &str),
    ) -> View {
        let (form, names) = (self.clone(), options.iter().map(|name| name.to_string()).collect::<Vec<_>>());
        let choose: Callback<usize> =
            Box::new(move |place| form.change(None, &|value| set(value, place, &names[place])));
        choice(caption, options, chosen, choose)
    }
}

/// Spaces at either end are kept while the player types, and dropped when they are done.
pub fn typed(shown: &str, typing: Typing, report: Rc<dyn Fn(&str)>) -> View {
    let done = report.clone();
    let input = text_input(shown, "change", Box::new(move |text| done(text.trim()))).attr("spellcheck", "false");
    match typing {
        Typing::EachKey => input.on_text("input", Box::new(move |text| report(&text))),
        Typing::WhenDone => input,
    }
}

/// Nothing is left nameless: an empty field stands for this.
pub const UNNAMED: &str = "Unnamed";

pub fn or_unnamed(name: &str) -> String {
    if name.trim().is_empty() { UNNAMED } else { name }.into()
}

pub fn name_field<T: Clone + 'static>(form: &Rc<Form<T>>, name: &str, set: fn(&mut T, &str)) -> View {
    let input = form.input("Name", if name == UNNAMED { "" } else { name }, set);
    field("Name", input.attr("placeholder", UNNAMED).attr("autocapitalize", "words"))
}
