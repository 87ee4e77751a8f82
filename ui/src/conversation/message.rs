//! The person's messages and the agent's replies, with their buttons.

use leptos::prelude::*;
use roost_protocol::{Entry, ItemId, Line, Message, Retry};

use super::attachments::{Chip, save_attached};
use super::composer::draft_key;
use super::mode::ModeTag;
use super::prose::Prose;
use crate::app::{App, app};
use crate::bridge::{self, Lane};
use crate::components::{Rendered, copy, focus_soon, icon_button};

/// The copy button, followed by `more`. A text that still grows, or is very long, comes without its source and has none.
pub fn message_actions<More: IntoView>(app: App, entry: &Entry, more: More) -> impl IntoView + use<More> {
    let source = match entry {
        Entry::Agent(text) | Entry::Person(Message { text, .. }) if !text.is_empty() => Some(text.clone()),
        _ => None,
    };
    let button =
        source.map(|text| icon_button("copy-message", "copy", t!("copy-message"), move || copy(app, text.clone())));
    view! { <div class="message-actions">{button} {more}</div> }
}

/// The person's last message, and its line's number.
fn last_message(app: App) -> Option<(u32, Message)> {
    app.talk.lines.read().iter().rev().find_map(|(number, line)| match &line.read_untracked().entry {
        Entry::Person(message) => Some((*number, message.clone())),
        _ => None,
    })
}

/// Puts the last message into the composer, unless that holds a draft. Returns whether it did.
pub(super) fn edit_last(app: App, item: &ItemId) -> bool {
    let key = draft_key(Some(item));
    let has_files = app.talk.attached.read_untracked().get(&key).is_some_and(|files| !files.is_empty());
    let is_free = untrack(|| app.inbox.draft(&key)).is_empty() && !has_files;
    let Some((_, message)) = untrack(|| last_message(app)).filter(|_| is_free) else { return false };
    app.inbox.set_draft(key.clone(), message.text);
    // Another machine's files are there, and only files on this one can be attached.
    if !message.attachments.is_empty() && item.machine().is_none() {
        app.talk.attached.write().insert(key.clone(), message.attachments);
        save_attached(app, &key);
    }
    true
}

pub(super) fn bubble(item: StoredValue<ItemId>, number: u32, message: Message, html: Memo<String>) -> impl IntoView {
    let app = app();
    let is_last = Memo::new(move |_| {
        !app.talk.session.read().working && last_message(app).is_some_and(|(last, _)| last == number)
    });
    let edit = move || {
        if !edit_last(app, &item.read_value()) {
            app.toasts.notice(t!("changes-draft-in-the-way"));
        }
        focus_soon("main > :not([hidden]) .composer-field");
    };
    let resend =
        move || app.attempt_in(Lane::of_item(&item.read_value()), bridge::call(Retry { item: item.get_value() }));
    let again = move || {
        is_last.get().then(|| {
            (
                icon_button("edit-message", "edit", t!("changes-edit-message"), edit),
                icon_button("resend", "refresh", t!("changes-resend"), resend),
            )
        })
    };
    let (mode, attachments) = (message.mode, message.attachments.clone());
    view! {
        <div class="bubble message">
            <ModeTag mode />
            <Rendered class="typed" html />
            {attachments.into_iter().map(|attachment| view! { <Chip attachment /> }).collect_view()}
            {message_actions(app, &Entry::Person(message), again)}
        </div>
    }
}

pub(super) fn reply(line: RwSignal<Line>, html: Memo<String>) -> impl IntoView {
    let (app, is_finished) = (app(), Memo::new(move |_| !line.read().streaming));
    let actions = move || is_finished.get().then(|| message_actions(app, &line.read().entry, ()));
    view! { <div class="message" class:blank=move || html.read().is_empty()><Prose class="reply" html /> {actions}</div> }
}
