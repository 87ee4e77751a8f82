//! Detects changes to a chat that fire no hook: its process dies, or the person interrupts it.

use roost_chat_status::{Chat, Stage, records};
use roost_process::Process;

use roost_i18n::t;
use roost_inbox::Context;
use roost_protocol::{Millis, Result, Text};
use roost_store::Durability::Relaxed;

use super::rows::{Cause, end_waits, forget, save};
use crate::engine::Engine;

/// Time for a new message to reach the transcript. Until then the transcript may end on an old interruption.
const TRANSCRIPT_LAG: Millis = 2_000;

fn has_died(process: &Option<Process>) -> bool {
    process.as_ref().is_some_and(Process::is_gone)
}

fn was_interrupted(chat: &Chat, now: Millis) -> bool {
    matches!(chat.stage, Stage::Working | Stage::Prompting | Stage::Requesting)
        && now - chat.updated > TRANSCRIPT_LAG
        && roost_vendors::of_key(&chat.agent).ends_interrupted(chat.history.as_ref()).unwrap_or(false)
}

fn has_changed(chat: &Chat, now: Millis) -> bool {
    let hooks = chat.waits.iter().map(|wait| &wait.hook);
    hooks.chain([&chat.process, &chat.relay]).any(has_died) || was_interrupted(chat, now)
}

fn settle(cx: Context, mut chat: Chat) -> roost_store::Result<()> {
    let is_gone = has_died(&chat.process) || has_died(&chat.relay);
    let stage = match chat.stage {
        // The turn had already ended with a promise, so the process's exit does not change the stage.
        Stage::Promised if is_gone => None,
        stage if is_gone && stage.needs_process() => Some(Stage::Gone),
        _ if is_gone => return forget(cx, &chat, &t!("chats-closed-ended")),
        _ => was_interrupted(&chat, cx.now).then_some(Stage::Interrupted),
    };
    if is_gone {
        (chat.process, chat.relay) = (None, None);
    }
    // The agent ends a waiting hook when the person refuses in the terminal.
    end_waits(cx, &mut chat, |wait| stage.is_some() || has_died(&wait.hook))?;
    stage.into_iter().for_each(|stage| chat.enter(stage, Text::default(), cx.now));
    save(cx, &mut chat, Cause::Time)
}

pub fn check_chat_processes(engine: &Engine) -> Result<()> {
    let mut changed = engine.database.read(records::running)?;
    changed.retain(|chat| has_changed(chat, engine.now()));
    if changed.is_empty() {
        return Ok(());
    }
    engine.write(Relaxed, |cx| {
        // Skip a chat that a hook has changed in the meantime. The next check picks it up.
        let is_as_seen = |chat: &Chat| changed.contains(chat);
        records::running(cx.db)?.into_iter().filter(is_as_seen).try_for_each(|chat| settle(cx, chat))
    })
}

/// Updates every chat's row to match the settings, which may have changed.
pub fn review_chats(engine: &Engine) -> Result<()> {
    engine.write(Relaxed, |cx| records::all(cx.db)?.iter_mut().try_for_each(|chat| save(cx, chat, Cause::Time)))
}
