//! Every element shares one JavaScript listener, so that drawing again only swaps Rust closures.

use super::view::Handlers;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

#[wasm_bindgen]
extern "C" {
    type Listening;
    #[wasm_bindgen(method, getter = mettleSlot)]
    fn slot(this: &Listening) -> Option<usize>;
    #[wasm_bindgen(method, setter = mettleSlot)]
    fn set_slot(this: &Listening, slot: Option<usize>);
}

thread_local! {
    static SLOTS: RefCell<Vec<Handlers>> = RefCell::default();
    static FREE: RefCell<Vec<usize>> = RefCell::default();
    static LISTENER: Closure<dyn Fn(Event)> = Closure::new(dispatch);
}

fn dispatch(event: Event) {
    let Some(slot) = event.current_target().and_then(|target| target.unchecked_ref::<Listening>().slot()) else {
        return;
    };
    let kind = event.type_();
    for (_, handler) in SLOTS.with_borrow(|slots| slots[slot].clone()).iter().filter(|entry| entry.0 == kind) {
        leptos::prelude::untrack(|| handler.handle(&event));
    }
}

/// An element's handlers, for as long as it is in the page.
pub struct Listeners {
    element: Element,
    slot: usize,
}

impl Listeners {
    pub fn new(element: &Element) -> Self {
        let slot = FREE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            SLOTS.with_borrow_mut(|slots| {
                slots.push(Vec::new());
                slots.len() - 1
            })
        });
        element.unchecked_ref::<Listening>().set_slot(Some(slot));
        Self { element: element.clone(), slot }
    }

    pub fn set(&self, handlers: Handlers) {
        let old = SLOTS.with_borrow_mut(|slots| std::mem::take(&mut slots[self.slot]));
        for (kind, _) in handlers.iter().filter(|new| old.iter().all(|old| old.0 != new.0)) {
            LISTENER.with(|listener| {
                _ = self.element.add_event_listener_with_callback(kind, listener.as_ref().unchecked_ref())
            });
        }
        SLOTS.with_borrow_mut(|slots| slots[self.slot] = handlers);
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.set(Vec::new());
        self.element.unchecked_ref::<Listening>().set_slot(None);
        FREE.with_borrow_mut(|free| free.push(self.slot));
    }
}
