//! What is selected and marked, and the guard against stray answer keys.

use std::time::Duration;

use leptos::prelude::*;
use roost_protocol::{ItemId, MarkSeen, Section};
use roost_ui_logic::layout::{HEADING_HEIGHT, ROW_HEIGHT, SELECTION};

use super::Inbox;
use crate::bridge;
use crate::components::page::{focus_is_on, focus_soon, is_narrow, is_touch};

const GUARD_TIME: Duration = Duration::from_millis(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Next,
    Previous,
    First,
    Last,
}

/// Which answer inputs are briefly ignored after a question appears without the person having selected it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guard {
    Down,
    /// The window has just got the focus, perhaps in the middle of typing elsewhere.
    Keys,
    KeysAndClicks,
}

impl Inbox {
    pub(super) fn raise_guard(self, guard: Guard) {
        self.guard_timer.get_value().iter().for_each(TimeoutHandle::clear);
        self.guard.update(|current| *current = guard.max(*current));
        self.guard_timer.set_value(set_timeout_with_handle(move || self.guard.set(Guard::Down), GUARD_TIME).ok());
    }

    /// Whether a digit, or Enter, may act now. Enter matters only where it would send a held answer.
    pub fn takes_answer_key(self, is_enter: bool) -> bool {
        untrack(|| {
            self.guard.get() == Guard::Down || is_enter && !self.selected_row().is_some_and(|row| row.holds_answer())
        })
    }

    /// Selects an item in response to the person's own key press or click.
    pub(super) fn select(self, id: ItemId) {
        self.guard.set(Guard::Down);
        self.put_cursor(Some(id));
        self.mark_seen();
    }

    /// The selected row has left, and `successor` takes its place.
    pub(super) fn select_successor(self, successor: Option<ItemId>) {
        // Someone who is typing keeps their field, or their next letters would become commands.
        if !focus_is_on(".answer-field, .reader .composer-field") {
            self.raise_guard(Guard::KeysAndClicks);
            let scroll_top = self.scroll_top.get_untracked();
            self.put_cursor(successor);
            // A phone shows no selection, so its list stays where it is.
            if is_touch() && is_narrow() {
                self.scroll_to(scroll_top);
            }
            // On a phone the next question's buttons would appear where the thumb is.
            if bridge::is_browser() && is_narrow() && self.reading.get_untracked() {
                self.focus_list();
            }
        }
    }

    pub(super) fn restore_selection(self, remembered: Option<ItemId>) {
        let listed = |id: &ItemId| self.layout.with_untracked(|layout| layout.place(id).is_some());
        let first = || self.layout.with_untracked(|layout| layout.ids.first().cloned());
        self.select_successor(remembered.filter(listed).or_else(first));
        self.focus_list();
    }

    /// Opens an item for a click on a notification, a toast or the tray, or for `roost open`.
    pub fn open_from_outside(self, id: ItemId) {
        self.search(String::new());
        self.marked.set(Default::default());
        self.focus_list();
        self.reading.set(true);
        self.reveal(id);
        leptos::task::spawn_local(async move {
            let ids = self.selected.get_untracked().into_iter().collect();
            self.keep(bridge::rows(ids).await.unwrap_or_default());
            if let Some(row) = untrack(|| self.selected_row()) {
                self.expand(row.section);
                // A script may open an item while nobody is there, so leave Needs you unread for `notify_command`.
                if row.section != Section::NeedsYou {
                    self.note_seen(row.id);
                }
            }
            request_animation_frame(move || self.scroll_to_selection());
        });
    }

    pub(super) fn reveal(self, id: ItemId) {
        self.raise_guard(Guard::KeysAndClicks);
        self.put_cursor(Some(id));
    }

    fn put_cursor(self, id: Option<ItemId>) {
        if self.selected.with_untracked(|selected| *selected != id) {
            if focus_is_on(".reader *") {
                // What has the focus is about to be replaced.
                focus_soon(if self.reading.get_untracked() && !self.is_list_shown() { ".reader" } else { ".rows" });
            }
            self.awaited_focus.set_value(None);
            self.left_unread.set_value(None);
            self.selected.set(id.clone());
            let remember = move || {
                if self.selected.with_untracked(|selected| *selected == id) {
                    bridge::remember(SELECTION.to_owned(), id.unwrap_or_default().to_string());
                }
            };
            set_timeout(remember, Duration::from_millis(250));
        }
        self.scroll_to_selection();
        self.sync();
    }

    pub(super) fn scroll_to_selection(self) {
        let place = self.selected.with_untracked(|id| self.layout.with_untracked(|layout| layout.place(id.as_ref()?)));
        let Some((place, list)) = place.zip(self.scroller.get_untracked()) else { return };
        let top = self.layout.with_untracked(|layout| layout.top(place));
        let (highest, lowest) = (top - HEADING_HEIGHT, top + ROW_HEIGHT + HEADING_HEIGHT - list.client_height());
        let wanted = self.scroll_top.get_untracked().max(lowest).min(highest).max(0);
        if wanted != self.scroll_top.get_untracked() {
            self.scroll_to(wanted);
        }
    }

    pub(super) fn scroll_to(self, top: i32) {
        if let Some(list) = self.scroller.get_untracked() {
            list.set_scroll_top(top);
            // Do not wait for the scroll event, so that the rows are drawn in the same frame.
            self.scroll_top.set(list.scroll_top());
        }
    }

    /// Marks the selected item as read if it is on the screen. Call this only in response to the person's input.
    pub(super) fn mark_seen(self) {
        let Some(row) = untrack(|| self.selected_row()).filter(|row| row.unread) else { return };
        if self.is_item_shown() && self.left_unread.read_value().as_ref() != Some(&row.id) {
            self.note_seen(row.id);
        }
    }

    fn note_seen(self, id: ItemId) {
        self.rows.update(|rows| rows.get_mut(&id).into_iter().for_each(|row| row.unread = false));
        bridge::in_order(async move { drop(bridge::call(MarkSeen { id }).await) });
    }

    fn neighbour(self, step: Step) -> Option<ItemId> {
        self.layout.with_untracked(|layout| {
            let last = layout.ids.len().checked_sub(1)?;
            let place = match (step, self.selected.with_untracked(|id| layout.place(id.as_ref()?))) {
                (Step::Next, Some(place)) if place < last => place + 1,
                (Step::Previous, Some(place)) if place > 0 => place - 1,
                (Step::Next | Step::First, _) => 0,
                (Step::Previous | Step::Last, _) => last,
            };
            layout.ids.get(place).cloned()
        })
    }

    pub fn is_at_end(self, step: Step) -> bool {
        let end = if matches!(step, Step::Next | Step::Last) { Step::Last } else { Step::First };
        self.neighbour(end) == self.selected.get_untracked()
    }

    pub fn step(self, step: Step) {
        self.mark_seen();
        if let Some(id) = self.neighbour(step) {
            self.select(id);
        }
    }

    /// Extends the marked range, or shrinks it when moving back over it.
    pub fn extend(self, step: Step) {
        let from = self.selected.get_untracked();
        let to = if self.is_at_end(step) { from.clone() } else { self.neighbour(step) };
        let Some(to) = to else { return };
        self.marked.update(|marked| match from {
            Some(from) if from != to && marked.contains(&to) => _ = marked.remove(&from),
            from => marked.extend(from.into_iter().chain([to.clone()])),
        });
        self.guard.set(Guard::Down);
        self.put_cursor(Some(to));
    }

    pub fn toggle_mark(self, id: ItemId) {
        self.marked.update(|marked| {
            if !marked.remove(&id) {
                marked.insert(id);
            }
        });
    }

    /// Marks everything from the selected row to `id`.
    pub(super) fn mark_up_to(self, id: &ItemId) {
        self.layout.with_untracked(|layout| {
            let to = layout.place(id)?;
            let from = self.selected.with_untracked(|selected| layout.place(selected.as_ref()?)).unwrap_or(to);
            self.marked.update(|marked| marked.extend(layout.ids[from.min(to)..=from.max(to)].iter().cloned()));
            Some(())
        });
    }

    /// Marks the selected row's section only, so that clearing the inbox dismisses no question.
    pub fn mark_section(self) {
        self.layout.with_untracked(|layout| {
            let place = self.selected.with_untracked(|id| layout.place(id.as_ref()?)).unwrap_or(0);
            self.marked.set(layout.ids[layout.group_at(place)?.rows.clone()].iter().cloned().collect());
            Some(())
        });
    }

    pub fn toggle_collapsed(self, section: Section) {
        if self.sources.write_value().expanded.remove(&section) {
            self.lay_out();
        } else {
            self.expand(section);
        }
    }

    fn expand(self, section: Section) {
        if !section.is_open() && self.sources.write_value().expanded.insert(section) {
            self.reorder();
        }
    }

    pub fn is_searching(self) -> bool {
        !self.query.read().is_empty()
    }

    pub fn search(self, words: String) {
        if self.query.with_untracked(|query| *query != words) {
            self.query.set(words);
            self.progress.write_value().filtered_at = Some(crate::time::now());
            self.scroll_to(0);
            self.reorder();
        }
    }
}
