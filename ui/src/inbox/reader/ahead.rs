//! Fetches the selected item's neighbours, so that a step to one is drawn in a single frame.

use std::time::Duration;

use leptos::prelude::*;
use roost_protocol::ItemId;
use roost_protocol::window::{ReadItem, Reading};

use crate::bridge;
use crate::inbox::{Inbox, Step};

/// Nothing is fetched while the person holds a key down.
const REST: Duration = Duration::from_millis(80);

#[derive(Clone, Copy)]
pub struct Ahead {
    inbox: Inbox,
    /// Each neighbour, with the list's scroll position when it was fetched.
    fetched: StoredValue<Vec<(Reading, i32)>>,
}

impl Ahead {
    pub fn new(inbox: Inbox) -> Self {
        Self { inbox, fetched: StoredValue::default() }
    }

    /// Fetches the neighbours if `selected` stays selected. Nothing is fetched over a network.
    pub fn fetch_around(self, selected: ItemId) {
        let Self { inbox, fetched } = self;
        let fetch = async move {
            for step in [Step::Next, Step::Previous] {
                let stays = inbox.selected.with_untracked(|now| now.as_ref() == Some(&selected));
                let Some(id) = inbox.neighbour(step).filter(|id| stays && *id != selected && id.machine().is_none())
                else {
                    continue;
                };
                // What is to be approved is only ever shown as it is now.
                if untrack(|| inbox.row(&id)).is_some_and(|row| !row.needs_approval()) {
                    fetched.try_update_value(|fetched| fetched.retain(|(read, _)| read.detail.row.id != id));
                    inbox.progress.write_value().fresh_ahead.insert(id.clone());
                    let read = bridge::call(ReadItem { id, occurrence: None, whole: false, is_ahead: true }).await;
                    let short = read.ok().filter(|read| !has_pieces(&read.html) && !has_pieces(&read.notes_html));
                    let scroll_top = inbox.scroll_top.get_untracked();
                    fetched.try_update_value(|fetched| fetched.extend(short.map(|read| (read, scroll_top))));
                }
            }
        };
        if !bridge::is_browser() {
            set_timeout(move || leptos::task::spawn_local(fetch), REST);
        }
    }

    /// Returns the item if it was fetched and has not changed since, and forgets all that was fetched.
    /// A frame that moves the list is slow enough by itself, so the item is then left to the next.
    pub fn take(self, id: &ItemId) -> Option<Reading> {
        let fetched = std::mem::take(&mut *self.fetched.write_value());
        let is_current = std::mem::take(&mut self.inbox.progress.write_value().fresh_ahead).contains(id);
        let (read, scroll_top) = fetched.into_iter().rfind(|(read, _)| read.detail.row.id == *id)?;
        let list_rests = scroll_top == self.inbox.scroll_top.get_untracked() && self.inbox.painting_left() <= 0;
        (is_current && list_rests).then_some(read)
    }
}

fn has_pieces(html: &str) -> bool {
    html.contains(r#" data-piece=""#)
}
