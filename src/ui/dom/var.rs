use leptos::prelude::*;
use std::{any::Any, marker::PhantomData, rc::Rc};

/// What a widget calls with the player's choice.
pub type Callback<T> = Box<dyn Fn(T)>;

/// A leptos signal that is compiled once for every `T`. It lives as long as the view that made it.
pub struct Var<T> {
    signal: Erased,
    holds: PhantomData<T>,
}

#[derive(Clone, Copy)]
struct Erased(RwSignal<Rc<dyn Any>, LocalStorage>);

impl Erased {
    fn new(value: Rc<dyn Any>) -> Self {
        Self(RwSignal::new_local(value))
    }

    fn global(value: Rc<dyn Any>) -> Self {
        // A signal that is made with no owner is never disposed.
        let owner = Owner::current();
        owner.clone().into_iter().for_each(Owner::unset);
        let signal = Self::new(value);
        owner.iter().for_each(Owner::set);
        signal
    }

    fn get(self, tracked: bool) -> Option<Rc<dyn Any>> {
        if tracked {
            self.0.track();
        }
        self.0.try_get_untracked()
    }

    fn replace(self, value: Rc<dyn Any>) -> Option<Rc<dyn Any>> {
        self.0.try_write().map(|mut held| std::mem::replace(&mut *held, value))
    }
}

impl<T> Clone for Var<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Var<T> {}

impl<T: 'static> Var<T> {
    pub fn new(value: T) -> Self {
        Self { signal: Erased::new(Rc::new(value)), holds: PhantomData }
    }

    /// One that outlives every view, for a `thread_local!`.
    pub fn global(value: T) -> Self {
        Self { signal: Erased::global(Rc::new(value)), holds: PhantomData }
    }

    fn typed(value: Option<Rc<dyn Any>>) -> Option<Rc<T>> {
        value?.downcast().ok()
    }

    /// The value. A `live` view that calls this is drawn again when it changes.
    pub fn get(self) -> Rc<T> {
        Self::typed(self.signal.get(true)).expect("its view is gone")
    }

    /// The value, without following it.
    pub fn peek(self) -> Rc<T> {
        Self::typed(self.signal.get(false)).expect("its view is gone")
    }

    /// Whether its view is still there. Ask after an `await`, before reading.
    pub fn alive(self) -> bool {
        self.signal.get(false).is_some()
    }

    /// Does nothing once its view is gone.
    pub fn set(self, value: T) {
        self.signal.replace(Rc::new(value));
    }

    /// Leaves its followers alone if the value is the same.
    pub fn set_if_changed(self, value: T)
    where
        T: PartialEq,
    {
        if Self::typed(self.signal.get(false)).is_some_and(|held| *held != value) {
            self.set(value);
        }
    }

    /// Changes the value in place. `change` must not read this `Var`. `None` once its view is gone.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> Option<R>
    where
        T: Clone,
    {
        let mut value = Self::typed(self.signal.replace(Rc::new(())))?;
        let result = change(Rc::make_mut(&mut value));
        self.signal.replace(value);
        Some(result)
    }
}
