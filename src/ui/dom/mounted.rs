//! Puts a [`View`] in the page, and patches it to match the next one.

use super::{
    events::Listeners,
    view::{Kind, Tag, View},
};
use leptos::{
    prelude::{RenderEffect, document},
    tachys::view::{Mountable, Render},
};
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlInputElement, Node, Text};

thread_local! {
 static DOCUMENT: Document = document();
}

/// Always exactly one node.
pub enum Mounted {
    Text(Text, String),
    Element(Box<MountedTag>),
    Live(Following),
}

pub struct Following(RenderEffect<Mounted>);

/// The effect's task would keep what it drew, handlers and all, until it next ran.
impl Drop for Following {
    fn drop(&mut self) {
        self.0.take_value();
    }
}

pub struct MountedTag {
    element: Element,
    /// As last drawn, less its handlers and children.
    drawn: Tag,
    listeners: Option<Listeners>,
    children: Vec<Mounted>,
}

impl Render for View {
    type State = Mounted;

    fn build(self) -> Mounted {
        draw(self, None)
    }

    fn rebuild(self, state: &mut Mounted) {
        let old = std::mem::replace(
            state,
            Mounted::Text(Text::unchecked_from_js(wasm_bindgen::JsValue::NULL), String::new()),
        );
        *state = draw(self, Some(old));
    }
}

/// Draws a view in place of `old`, keeping its nodes where they are of the same kind.
fn draw(view: View, old: Option<Mounted>) -> Mounted {
    let old = match old {
        Some(Mounted::Live(effect)) => return draw(view, effect.0.take_value()),
        old => old,
    };
    let words = match *view.0 {
        Kind::Live(view) => {
            return Mounted::Live(Following(RenderEffect::new_with_value(move |old| draw(view.draw(), old), old)));
        }
        Kind::Element(tag) => return draw_element(tag, old),
        Kind::Unchanged => return old.unwrap_or_else(|| unreachable!("it has been drawn before")),
        Kind::Text(words) => words,
        Kind::Nothing => String::new(),
    };
    match old {
        Some(Mounted::Text(node, drawn)) => {
            if drawn != words {
                node.set_data(&words);
            }
            Mounted::Text(node, words)
        }
        old => Mounted::Text(document().create_text_node(&words), words).in_place_of(old),
    }
}

fn draw_element(mut tag: Tag, old: Option<Mounted>) -> Mounted {
    match old {
        Some(Mounted::Element(mut old)) if old.drawn.name == tag.name && old.drawn.key == tag.key => {
            old.patch(tag);
            Mounted::Element(old)
        }
        old => {
            let created = DOCUMENT.with(|document| match tag.svg {
                true => document.create_element_ns(Some("http://www.w3.org/2000/svg"), tag.name),
                false => document.create_element(tag.name),
            });
            let element = created.unwrap_or_else(|_| unreachable!("tag names are constants"));
            if let Some(run) = tag.on_mount.take() {
                let element = element.clone();
                leptos::task::spawn_local(async move { run(element) });
            }
            let mut new =
                Box::new(MountedTag { element, drawn: Tag::default(), listeners: None, children: Vec::new() });
            new.patch(tag);
            Mounted::Element(new).in_place_of(old)
        }
    }
}

impl MountedTag {
    fn patch(&mut self, mut tag: Tag) {
        let element = &self.element;
        for (name, _) in self.drawn.attributes.iter().filter(|old| tag.attributes.iter().all(|new| new.0 != old.0)) {
            _ = element.remove_attribute(name);
        }
        for (name, value) in tag.attributes.iter().filter(|new| !self.drawn.attributes.contains(new)) {
            if *name == "class" && !tag.svg {
                element.set_class_name(value);
            } else {
                _ = element.set_attribute(name, value);
            }
        }
        if self.listeners.is_some() || !tag.handlers.is_empty() {
            self.listeners.get_or_insert_with(|| Listeners::new(element)).set(std::mem::take(&mut tag.handlers));
        }
        if tag.words != self.drawn.words {
            self.children.clear();
            element.set_text_content(tag.words.as_deref());
        }
        let mut old_children = std::mem::take(&mut self.children).into_iter();
        self.children.reserve_exact(tag.children.len());
        for child in std::mem::take(&mut tag.children) {
            let old = old_children.next();
            let is_new = old.is_none();
            let child = draw(child, old);
            match &child {
                _ if !is_new => {}
                Mounted::Element(tag) => _ = element.append_child(&tag.element),
                other => _ = element.append_child(&other.node()),
            }
            self.children.push(child);
        }
        old_children.for_each(|child| child.release().remove());
        // After the children, because a select's value names one of them.
        let field: &HtmlInputElement = element.unchecked_ref();
        if let Some(value) = tag.value.as_ref().filter(|value| field.value() != **value) {
            let typing = tag.value == self.drawn.value
                && tag.name != "select"
                && document().active_element().as_ref() == Some(element);
            if !typing {
                field.set_value(value);
            }
        }
        if let Some(checked) = tag.checked {
            field.set_checked(checked);
        }
        self.drawn = tag;
    }
}

impl Mounted {
    fn node(&self) -> Node {
        match self {
            Self::Text(text, _) => text.clone().into(),
            Self::Element(tag) => tag.element.clone().into(),
            Self::Live(effect) => {
                effect.0.with_value_mut(|drawn| drawn.node()).expect("a live view is drawn when it is made")
            }
        }
    }

    /// Drops its handlers before its node leaves the page, because removing a focused field fires events at it.
    fn release(self) -> Element {
        self.node().unchecked_into()
    }

    fn in_place_of(self, old: Option<Self>) -> Self {
        if let Some(old) = old {
            _ = old.release().replace_with_with_node_1(&self.node());
        }
        self
    }
}

impl Mountable for Mounted {
    fn unmount(&mut self) {
        self.node().unchecked_ref::<Element>().remove();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        _ = parent.insert_before(&self.node(), marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        let node = self.node();
        node.parent_element().map(|parent| child.mount(&parent, Some(&node))).is_some()
    }

    fn elements(&self) -> Vec<Element> {
        self.node().dyn_into().into_iter().collect()
    }
}
