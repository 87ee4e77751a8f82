//! A handle to a machine, by which any request can be sent to it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use roost_protocol::{Call, ItemId, Result};

use crate::bridge;

thread_local! {
    static VIEWED: Cell<Site> = const { Cell::new(Site::HERE) };
    /// Each name is kept once and for good, so that a handle can be copied into any closure.
    static NAMES: RefCell<HashSet<&'static str>> = RefCell::default();
}

/// A request about one item needs none: the daemon sends that to the item's own machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site(Option<&'static str>);

impl Site {
    pub const HERE: Self = Self(None);

    pub fn named(name: &str) -> Self {
        NAMES.with_borrow_mut(|names| {
            let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
            names.insert(kept);
            Self(Some(kept))
        })
    }

    pub fn of_item(id: &ItemId) -> Self {
        id.machine().map_or(Self::HERE, Self::named)
    }

    /// The one that the switcher is at.
    pub fn viewed() -> Self {
        VIEWED.get()
    }

    pub(super) fn view(self) {
        VIEWED.set(self);
    }

    pub fn name(self) -> Option<&'static str> {
        self.0
    }

    /// The name under which the window remembers something for this machine alone.
    pub fn memory(self, name: &str) -> String {
        self.0.map_or_else(|| name.to_owned(), |machine| format!("{name}@{machine}"))
    }

    pub async fn call<C: Call>(self, call: C) -> Result<C::Reply> {
        bridge::call_on(self.0, call).await
    }
}
