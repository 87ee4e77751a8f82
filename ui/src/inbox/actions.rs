//! What the person does to items. The list shows the result at once, and the engine confirms it.

use leptos::prelude::*;
use roost_protocol::window::{ActEverywhere, PartlyDone, UndoEverywhere};
use roost_protocol::{
    Act, Action, Answer, Changed, Error, ItemId, Millis, Need, Response, Row, Section, SendNow, Undo, Undone,
};
use roost_ui_logic::filling::{Filling, Progress};
use roost_ui_logic::layout::Heading;

use super::Inbox;
use super::steps::Step;
use crate::{bridge, language, time};

/// An action that fails within this time brings the selection back to its item.
const AT_ONCE: Millis = 500;

impl Inbox {
    /// The marked items in the list's order, else the selected one, each with its section.
    fn targets(self) -> Vec<(ItemId, Section)> {
        let (layout, marked) = (self.layout.read_untracked(), self.marked.read_untracked());
        if marked.is_empty() {
            return untrack(|| self.selected_row()).map(|row| (row.id, row.section)).into_iter().collect();
        }
        let sources = self.sources.read_value();
        let section_of = |heading, id: &ItemId| match heading {
            Heading::Section(section) => section,
            Heading::Results { .. } => Section::ALL
                .into_iter()
                .find(|section| sources.outline.as_ref().is_some_and(|outline| outline.section(*section).contains(id)))
                .unwrap_or(Section::Done),
        };
        let listed =
            layout.groups.iter().flat_map(|group| layout.ids[group.rows.clone()].iter().map(|id| (group.heading, id)));
        listed
            .filter(|(_, id)| marked.contains(*id))
            .map(|(heading, id)| (id.clone(), section_of(heading, id)))
            .collect()
    }

    /// Returns what `e` would do, and to which items. If they need different actions, the topmost item decides.
    pub(super) fn settlement(self) -> Option<(Action, Vec<ItemId>)> {
        let targets = self.targets();
        let action = action_for(targets.first()?.1);
        let ids = targets.into_iter().filter(|(_, section)| action_for(*section) == action).map(|(id, _)| id).collect();
        Some((action, ids))
    }

    pub fn settle(self) {
        if let Some((action, ids)) = self.settlement() {
            self.act(ids, action);
        }
    }

    pub fn chosen(self) -> Vec<ItemId> {
        self.targets().into_iter().map(|(id, _)| id).collect()
    }

    pub fn snoozable(self) -> Vec<ItemId> {
        self.targets().into_iter().filter(|(_, section)| *section != Section::Done).map(|(id, _)| id).collect()
    }

    pub fn snooze(self, ids: Vec<ItemId>, when: String) {
        self.act(ids, Action::Snooze { when, note: None });
    }

    pub(super) fn act(self, ids: Vec<ItemId>, action: Action) {
        let Some(moment) = self.toasts.or_report(bridge::Moment::now()) else { return };
        self.marked.set(Default::default());
        self.sources.write_value().leaving.extend(ids.iter().map(|id| (id.clone(), false)));
        let began = time::now();
        self.progress.write_value().acted_at = began;
        self.lay_out();
        let step = Step::start(ids.clone(), async move {
            time::sleep(self.painting_left()).await;
            let acted = moment
                .call(ActEverywhere(Act { items: ids.iter().map(Into::into).collect(), action: action.clone() }))
                .await;
            self.sources.write_value().leaving.extend(ids.iter().map(|id| (id.clone(), true)));
            match self.toasts.or_report(acted.clone()) {
                Some(PartlyDone { done, failures, .. }) if failures.is_empty() => {
                    self.toasts.undoable(describe(&action, &done))
                }
                Some(PartlyDone { done, failures, .. }) => {
                    self.toasts.error(in_part(describe(&action, &done), &failures))
                }
                // After a slow failure the person has moved on, so do not pull the selection back.
                None if time::now() - began > AT_ONCE => {}
                None => ids.first().cloned().into_iter().for_each(|id| self.reveal(id)),
            }
            self.on_changed(&Changed { ids: Some(ids), moved: true });
            Ok(acted?.undo_item)
        });
        step.remember();
    }

    /// Enter: sends a held answer, else goes to the answer field, the composer or the text.
    pub fn open(self, has_agent: bool) {
        let Some(row) = untrack(|| self.selected_row()) else { return self.step(super::Step::First) };
        if row.holds_answer() {
            return self.send_now(row.id);
        }
        let is_form_ready = self.is_item_shown() && self.takes_answer_key(false);
        if is_form_ready && self.fill(&row, Filling::go_on) != Progress::Stayed {
            return;
        }
        if self.request_in_selected().is_some_and(|request| self.confirm_inside(&request)) {
            return;
        }
        // Never focus an option, or a second Enter would answer with it.
        self.focus_in_reader(match row.parent {
            Some(_) => ".ask :is(.answer-field, .form-field), .item-scroll:not(:has(.answer-field, .form-field))",
            None if row.needs_approval() => ".item-scroll",
            None if row.is_outside_chat() => ".answer-field, .item-scroll:not(:has(.answer-field))",
            None if matches!(row.need, Some(Need::PeerQuestion { .. })) && row.closed.is_none() => ".ask .answer-field",
            None if matches!(row.need, Some(Need::SignIn { .. })) && row.closed.is_none() => ".sign-in",
            None if row.need == Some(Need::Decision) => ".live .question, .live .button:enabled",
            None if takes_typed_answer(&row, has_agent) && row.closed.is_none() => ".ask .answer-field",
            None if has_agent => ".composer-field",
            None => ".item-scroll",
        });
    }

    pub fn pick(self, place: usize) {
        let several = self.marked.with_untracked(|marked| !marked.is_empty());
        if let Some(request) = self.request_in_selected().filter(|_| !several) {
            self.pick_inside(&request, place);
            return;
        }
        let is_shown = || self.is_item_shown() && (!bridge::is_browser() || self.is_item_drawn());
        match untrack(|| self.selected_row()).filter(|_| !several) {
            // A narrow window's list shows only a title, so the first key opens what is to be approved.
            Some(row) if row.needs_approval() && !row.holds_answer() && !is_shown() => {
                self.focus_in_reader(".item-scroll");
                self.raise_guard(super::selection::Guard::KeysAndClicks);
            }
            Some(row) => self.pick_in(row, place),
            None => {}
        }
    }

    /// Picks an option. Picking the held one again sends it at once.
    pub(super) fn pick_in(self, row: Row, place: usize) {
        if !super::needs::may_settle(&row) {
            return self.toasts.notice(t!("phone-approve-elsewhere"));
        }
        self.fill(&row, |filling, form| filling.pick(form, place));
        match row.options.get(place).filter(|_| row.closed.is_none()) {
            Some(option) if row.has_chosen(&option.id) => self.send_now(row.id),
            Some(option) => self.respond(row.id.clone(), Response::Chosen(option.id.clone()), option.label.to_string()),
            None => {}
        }
    }

    pub(super) fn answer(self, id: ItemId, text: String) {
        self.respond(id, Response::Typed(text.clone()), text);
    }

    /// `text` is the answer as the person reads it.
    pub(super) fn respond(self, id: ItemId, with: Response, text: String) {
        let Some(moment) = self.toasts.or_report(bridge::Moment::now()) else { return };
        // A changed answer replaces the earlier answer's undo step.
        if untrack(|| self.row(&id)).is_some_and(|row| row.holds_answer()) {
            Step::take(Some(&id));
        }
        // Update optimistically, so that a quick second key finds the answer held.
        self.rows.update(|rows| {
            if let Some(row) = rows.get_mut(&id) {
                let end = (time::now() + roost_protocol::HOLD).min(row.expires_at.unwrap_or(i64::MAX));
                (row.answer, row.held_until) = (Some(text.clone()), Some(end));
                row.chosen = match &with {
                    Response::Chosen(option) => Some(option.clone()),
                    Response::Filled(answers) => serde_json::to_string(answers).ok(),
                    Response::Typed(_) => None,
                };
            }
        });
        let step = Step::start([id.clone()], async move {
            let answered = moment.call(Answer { item: (&id).into(), with }).await;
            if self.toasts.or_report(answered.clone()).is_some() {
                self.toasts.undoable(t!("toast-answering", answer = language::shorten_answer(&text)));
                if self.drafts.with_untracked(|drafts| drafts.get(&id.to_string()) == Some(&text)) {
                    self.set_draft(id.to_string(), String::new());
                }
            }
            self.on_changed(&Changed { ids: Some(vec![id.clone()]), moved: false });
            answered.map(|_| Some(id))
        });
        step.remember();
    }

    pub(super) fn send_now(self, id: ItemId) {
        let Some(moment) = self.toasts.or_report(bridge::Moment::now()) else { return };
        Step::start([id.clone()], async move {
            let sent = self.toasts.or_report(moment.call(SendNow { id }).await);
            if let Some(answer) = sent.as_ref().and_then(Row::answer_label) {
                self.toasts.notice(t!("toast-sent", answer = language::shorten_answer(answer)));
            }
            Ok(None)
        });
    }

    /// Takes back the latest action, or the latest on one item.
    pub fn undo(self, item: Option<ItemId>) {
        bridge::check_connection();
        // If the page has no step, the engine may still have some from before the page was loaded.
        let step = Step::take(item.as_ref());
        let ids: Vec<ItemId> = step.iter().flat_map(|step| step.ids.iter().cloned()).chain(item.clone()).collect();
        Step::start(ids.clone(), async move {
            let ending = match step {
                Some(step) => Some(step.ending.await),
                None => None,
            };
            match ending {
                Some(Err(error)) => self.toasts.error(t!("toast-undo-of-failure", cause = error.to_string())),
                Some(Ok(None)) => self.toasts.notice(t!("toast-nothing-to-undo")),
                Some(Ok(item)) => self.take_back(item, ids).await,
                None => self.take_back(item, ids).await,
            }
            Ok(None)
        });
    }

    /// `ids` are the step's items, as far as they are known.
    async fn take_back(self, item: Option<ItemId>, ids: Vec<ItemId>) {
        let before = self.rows.get_untracked();
        let undone = self.toasts.or_report(bridge::call(UndoEverywhere(Undo { item: item.clone() })).await);
        if let Some(left) = undone.as_ref().map_or(item, |undone| undone.undo_item.clone()) {
            Step::start(ids.into_iter().chain([left.clone()]), std::future::ready(Ok(Some(left)))).remember();
        }
        let Some(PartlyDone { done, failures, .. }) = undone else { return };
        match done {
            Undone::Restored(rows) => {
                let Some(first) = rows.first().cloned() else { return };
                // Put a typed answer back into the field.
                let taken_back = before.get(&first.id).filter(|row| row.holds_answer() && row.chosen.is_none());
                if let Some(typed) = taken_back.and_then(|row| row.answer.clone()) {
                    self.set_draft(first.id.to_string(), typed);
                }
                let said = t!("toast-undone", count = rows.len(), title = first.title);
                if failures.is_empty() {
                    self.toasts.notice(said)
                } else {
                    self.toasts.error(in_part(said, &failures))
                }
                let ids = rows.iter().map(|row| row.id.clone()).collect();
                self.keep(rows);
                self.reveal(first.id);
                self.on_changed(&Changed { ids: Some(ids), moved: true });
            }
            _ if !failures.is_empty() => self.toasts.error(causes(&failures)),
            Undone::TooLate(row) if row.answer.is_some() => self.toasts.notice(t!("toast-already-sent")),
            Undone::TooLate(row) => self.toasts.notice(t!("toast-moved-on", title = row.title)),
            Undone::Nothing => self.toasts.notice(t!("toast-nothing-to-undo")),
        }
    }
}

/// What `e` does to a row of this section.
pub(super) fn action_for(section: Section) -> Action {
    match section {
        Section::NeedsYou | Section::Inbox | Section::Chats => Action::Done,
        Section::Snoozed => Action::Wake,
        Section::Done => Action::Reopen,
    }
}

/// Returns whether the item has its own answer field. With an agent, only questions, plans and kanban cards do.
pub(super) fn takes_typed_answer(row: &Row, has_agent: bool) -> bool {
    row.need == Some(Need::Plan) && super::needs::may_settle(row)
        || !row.needs_approval()
            && (row.question || matches!(row.need, Some(Need::KanbanCard { .. })) || row.answerable && !has_agent)
}

fn causes(failures: &[Error]) -> String {
    failures.iter().map(|error| error.message.as_str()).collect::<Vec<_>>().join(" ")
}

fn in_part(done: String, failures: &[Error]) -> String {
    t!("toast-in-part", done = done, cause = causes(failures))
}

fn describe(action: &Action, rows: &[Row]) -> String {
    let Some(first) = rows.first() else { return String::new() };
    let what = t!("toast-subject", count = rows.len(), title = &first.title);
    match action {
        Action::Snooze { .. } => {
            t!("toast-snoozed", what = what, until = time::moment(first.wake_at.unwrap_or_else(time::now)))
        }
        Action::Wake => t!("toast-woke", what = what),
        Action::Reopen => t!("toast-reopened", what = what),
        _ if rows.iter().all(Row::is_dismissed_by_done) => t!("toast-dismissed", what = what),
        Action::Done | Action::Withdraw => t!("toast-done", what = what),
    }
}
