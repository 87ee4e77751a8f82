//! Keeps the list in step with the engine, asking only for the rows in view.

use std::collections::HashSet;
use std::time::Duration;

use leptos::prelude::*;
use roost_protocol::{Changed, GetOutline, ItemId, Millis, Result, Row, Section};
use roost_ui_logic::layout::{ARRANGEMENT, Layout, ROW_HEIGHT, SELECTION};

use super::Inbox;
use super::selection::Guard;
use crate::{bridge, time};

/// Rows this far beyond the view are fetched too, so that scrolling finds them ready.
const MARGIN: i32 = 20 * ROW_HEIGHT;
/// After the person's action, calls wait this long, or Roost's work would slow the frame that shows the action.
const PAINTING: Millis = 20;
/// Fetching the list waits for the reading pane's frame too.
const PAINTING_ALL: Millis = 40;
const MOST_CACHED: usize = 1_000;
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LATEST_RETRY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Progress {
    running: bool,
    wanted: bool,
    order_is_stale: bool,
    /// Rows that have not changed since they were fetched.
    fresh: HashSet<ItemId>,
    /// After a failure, the retry timer and its delay.
    retry: Option<(TimeoutHandle, Duration)>,
    /// When unread items were last sorted to the top.
    sorted_at: Option<Millis>,
    /// When the query was last changed.
    pub filtered_at: Option<Millis>,
    /// When the person last acted on an item.
    pub acted_at: Millis,
}

impl Inbox {
    pub async fn load(self, wanted: impl Future<Output = Result<Option<ItemId>>>) -> Result<()> {
        self.progress.update_value(|progress| {
            (progress.running, progress.order_is_stale, progress.sorted_at) = (true, true, Some(time::now()));
        });
        let [selection, arrangement] = [SELECTION, ARRANGEMENT].map(|name| bridge::recall(name.to_owned()));
        let (mut fetched, wanted, remembered, arrangement) =
            futures::future::join4(self.fetch(), wanted, selection, arrangement).await;
        if let Some(arrangement) = arrangement
            .and_then(|json| serde_json::from_str(&json).ok())
            .filter(|kept| *kept != self.arrangement.get_untracked())
        {
            self.arrangement.set(arrangement);
            self.progress.write_value().order_is_stale = true;
            fetched = self.fetch().await;
        }
        self.progress.write_value().running = false;
        fetched.inspect_err(|_| self.plan_retry(bridge::is_online()))?;
        match wanted? {
            Some(id) => self.open_from_outside(id),
            None => self.restore_selection(remembered.map(ItemId::from)),
        }
        self.sync();
        Ok(())
    }

    pub fn on_changed(self, changed: &Changed) {
        self.progress.update_value(|progress| {
            progress.order_is_stale |= changed.moved;
            match &changed.ids {
                Some(ids) => ids.iter().for_each(|id| _ = progress.fresh.remove(id)),
                None => progress.fresh.clear(),
            }
        });
        self.sync();
    }

    /// Sorts read items below unread ones. Called only while the window is hidden.
    pub(super) fn sort_again(self) {
        self.progress.write_value().sorted_at = Some(time::now());
        self.reorder();
    }

    pub(super) fn reorder(self) {
        self.progress.write_value().order_is_stale = true;
        self.sync();
    }

    /// Fetches whatever is stale or missing. Calls made during a fetch are merged into one more fetch.
    pub(super) fn sync(self) {
        let mut progress = self.progress.write_value();
        progress.wanted = true;
        if progress.sorted_at.is_none() || std::mem::replace(&mut progress.running, true) {
            return;
        }
        leptos::task::spawn_local(async move {
            while std::mem::take(&mut self.progress.write_value().wanted) {
                time::sleep(self.time_left(PAINTING_ALL)).await;
                // A browser that has lost its connection says so itself, and fetches everything when it is back.
                let failure = self.fetch().await.err().filter(|_| bridge::is_online());
                self.plan_retry(failure.is_some());
                if failure != self.failure.get_untracked() {
                    self.failure.set(failure);
                }
            }
            self.progress.write_value().running = false;
        });
    }

    /// Returns how long the frame that shows the person's last action may still take.
    pub(super) fn painting_left(self) -> Millis {
        if bridge::is_browser() { 0 } else { self.time_left(PAINTING) }
    }

    fn time_left(self, after_action: Millis) -> Millis {
        (self.progress.read_value().acted_at + after_action - time::now()).min(after_action)
    }

    /// Schedules a retry with exponential backoff after a failure, since no event may come to trigger one.
    fn plan_retry(self, has_failed: bool) {
        let mut progress = self.progress.write_value();
        let pause = progress.retry.take().map_or(FIRST_RETRY, |(timer, pause)| {
            timer.clear();
            (pause * 2).min(LATEST_RETRY)
        });
        if has_failed {
            progress.retry = set_timeout_with_handle(move || self.sync(), pause).ok().map(|timer| (timer, pause));
        }
    }

    /// A failure marks the order as stale, or the retry would fetch nothing and count as a success.
    async fn fetch(self) -> Result<()> {
        self.fetch_stale().await.inspect_err(|_| self.progress.write_value().order_is_stale = true)
    }

    async fn fetch_stale(self) -> Result<()> {
        if !std::mem::take(&mut self.progress.write_value().order_is_stale) {
            let rows = self.fetch_rows(self.layout.with_untracked(|layout| self.near_view(layout))).await?;
            self.keep(rows);
            return Ok(());
        }
        let confirmed: Vec<ItemId> = self
            .sources
            .read_value()
            .leaving
            .iter()
            .filter(|(_, confirmed)| **confirmed)
            .map(|(id, _)| id.clone())
            .collect();
        let with_done = self.sources.read_value().expanded.contains(&Section::Done);
        let seen_before = self.progress.read_value().sorted_at;
        let wanted = GetOutline { with_done, seen_before };
        let (outline, narrowed) =
            futures::future::try_join(bridge::outline(wanted.clone()), self.fetch_narrowed(wanted)).await?;

        // The rows come before the new order is shown, so that none is ever drawn blank.
        let expanded = self.sources.read_value().expanded.clone();
        let mut sources = super::Sources { outline: Some(outline), expanded, ..narrowed };
        let rows = self.fetch_rows(self.near_view(&Layout::new(&sources))).await?;
        self.keep(rows);
        self.sources.update_value(|current| {
            current.leaving.retain(|id, is_confirmed| !(*is_confirmed && confirmed.contains(id)));
            (current.outline, current.found) = (sources.outline.take(), sources.found.take());
            (current.arranged, current.is_filtered) = (sources.arranged.take(), sources.is_filtered);
        });
        self.lay_out();
        Ok(())
    }

    fn near_view(self, layout: &Layout) -> Vec<ItemId> {
        let top = self.scroll_top.get_untracked().min(layout.height - view_height());
        let near = &layout.ids[layout.between(top - MARGIN, top + view_height() + MARGIN)];
        near.iter().cloned().chain(self.selected.get_untracked()).chain(self.pinned.get_value()).collect()
    }

    /// Keeps a row current for as long as the calling view exists.
    pub fn pin(self, id: ItemId) {
        self.pinned.write_value().push(id.clone());
        // Its row may be known already, and `inner_request` follows only the rows.
        self.rows.notify();
        self.sync();
        on_cleanup(move || {
            self.pinned.try_update_value(|pinned| {
                pinned.iter().position(|known| *known == id).map(|place| pinned.remove(place))
            });
        });
    }

    async fn fetch_rows(self, mut ids: Vec<ItemId>) -> Result<Vec<Row>> {
        if self.rows.with_untracked(|rows| rows.len() > MOST_CACHED) {
            self.rows.update_untracked(|rows| rows.retain(|id, _| ids.contains(id)));
            self.progress.write_value().fresh.retain(|id| ids.contains(id));
        }
        self.progress.update_value(|progress| ids.retain(|id| progress.fresh.insert(id.clone())));
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        // Rows that did not come have to be asked for again.
        let forget =
            |_: &_| self.progress.update_value(|progress| ids.iter().for_each(|id| _ = progress.fresh.remove(id)));
        bridge::rows(ids.clone()).await.inspect_err(forget)
    }

    pub(super) fn keep(self, rows: Vec<Row>) {
        if rows.is_empty() {
            return;
        }
        let before = untrack(|| self.selected_row());
        self.rows.update(|kept| kept.extend(rows.into_iter().map(|row| (row.id.clone(), row))));
        // A repeat may have replaced the selected question, so guard against a stray answer.
        if before
            .zip(untrack(|| self.selected_row()))
            .is_some_and(|(old, new)| (old.options, old.ask) != (new.options, new.ask))
        {
            self.raise_guard(Guard::KeysAndClicks);
        }
    }

    /// Shows the sources as they now are, keeping the selection and the scroll position in place.
    pub(super) fn lay_out(self) {
        let next = Layout::new(&self.sources.read_value());
        if self.layout.with_untracked(|layout| *layout == next) {
            return;
        }
        let scroll_top = self.scroll_top.get_untracked();
        let selected = self.selected.get_untracked();
        let (successor, shift) = self.layout.with_untracked(|layout| {
            let mut in_view = layout.between(scroll_top, scroll_top + view_height()).filter(|_| scroll_top > 0);
            let shift = in_view.find_map(|place| {
                let top = Some(layout.top(place)).filter(|top| *top >= scroll_top)?;
                let id = &layout.ids[place];
                // Do not anchor the scroll position to a row that has itself jumped to the top.
                let stayed = next.place(id).filter(|new| *new > 0 || place == 0)?;
                Some(next.top(stayed) - top)
            });
            (selected.as_ref().and_then(|id| layout.follow(id, &next)), shift)
        });
        if self.marked.with_untracked(|marked| !marked.is_empty()) {
            let listed: HashSet<&ItemId> = next.ids.iter().collect();
            self.marked.update(|marked| marked.retain(|id| listed.contains(id)));
        }
        // Set here rather than by the view, so that the list can scroll into its new height at once.
        if let Some(track) = self.scroller.get_untracked().and_then(|list| list.first_element_child()) {
            let _ = track.set_attribute("style", &format!("height: {}px", next.height));
        }
        self.layout.set(next);
        if let Some(shift) = shift.filter(|shift| *shift != 0) {
            self.scroll_to(scroll_top + shift);
        }
        if successor != selected {
            self.select_successor(successor);
        }
        self.sync();
    }
}

/// Returns the window's height, an upper bound for the list's that can be read without forcing a layout.
pub(super) fn view_height() -> i32 {
    window().inner_height().ok().and_then(|height| height.as_f64()).map_or(800, |height| height as i32)
}
