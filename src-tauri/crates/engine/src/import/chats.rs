//! Imports the chats that the Ball plugin tracked.

use roost_chat_status::{Adopted, Chat, Stage, records};
use roost_inbox::Context;
use roost_vendors::hermes::Profile;
use roost_vendors::{Hermes, Vendor};

use super::plugins::ball;
use crate::chats::rows::{Cause, save, short};

/// Imports one of the plugin's chats without notifying. Returns false if the chat already exists.
pub(super) fn adopt(cx: Context, row: Adopted) -> roost_store::Result<bool> {
    let Adopted { thread, name, history, note, state: stage, chinese, since, updated } = row;
    let (agent, key) = (Hermes.key().to_owned(), format!("{}:{thread}", Hermes.key()));
    if records::get(cx.db, &key)?.is_some() {
        return Ok(false);
    }
    let mut parts = thread.split(':').map(str::to_owned);
    let profile = parts.next().filter(|profile| profile != "default").unwrap_or_default();
    let platform = parts.next().unwrap_or_default();
    let (name, note) = (short(if name.trim().is_empty() { &thread } else { &name }), short(&note));
    let mut chat = Chat {
        key,
        agent,
        name,
        thread,
        platform,
        profile,
        history,
        stage,
        note: note.into(),
        since,
        updated,
        chinese,
        ..Chat::default()
    };
    save(cx, &mut chat, Cause::Time)?;
    chat.item.iter().try_for_each(|item| roost_inbox::attention::mark_seen(cx, item)).map(|()| true)
}

pub(super) fn adopted(thread: ball::Thread, profile: &Profile) -> Adopted {
    let ball::Thread { key, label, state, promise, note, chinese, since, updated } = thread;
    let (state, note) = match state.as_str() {
        "working" if promise.is_empty() => (Stage::Working, String::new()),
        "working" => (Stage::Promised, promise),
        "asked" => (Stage::Asked, note),
        "interrupted" => (Stage::Interrupted, note),
        _ => (Stage::Replied, note),
    };
    let history = profile.home.to_string_lossy().into_owned();
    Adopted { thread: key, name: label, history, note, state, chinese, since, updated }
}
