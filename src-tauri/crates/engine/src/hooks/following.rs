//! Turns an agent's hook events into whose move it is in the chat.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use roost_chat_status::{Chat, Stage, Wait, opinion, records};
use roost_i18n::t;
use roost_inbox::Context;
use roost_process::Process;
use roost_protocol::{Mode, Result, Text};
use roost_vendors::{Answer, Event, Presence};
use serde_json::Value;

use super::invocation::Invocation;
use crate::chats::rows::{self, Cause, short};
use crate::engine::Engine;

/// Returns the question that a tool asks the person, or `None` if the tool does not wait for them.
pub(super) fn question(hook: &Invocation, tool: &str, input: &Value) -> Option<Text> {
    hook.vendor.question(tool, input).map(|question| question.map(short))
}

/// Returns the call's command, file path or URL.
pub(super) fn subject(input: &Value) -> Option<&str> {
    ["command", "file_path", "url", "path"].iter().find_map(|field| input[field].as_str())
}

/// Agents give requests no id, so this hashes the tool and its subject instead.
pub(super) fn call_key(tool: &str, input: &Value) -> String {
    let mut hasher = DefaultHasher::new();
    (tool, subject(input)).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

/// Adds a wait unless it is a duplicate. Claude Code reports a question both as a call and as a permission request.
pub(super) fn add_wait(cx: Context, chat: &mut Chat, wait: Wait) -> roost_store::Result<()> {
    if wait.request.is_some() || chat.waits.iter().all(|known| known.call != wait.call) {
        chat.waits.push(wait);
    }
    chat.follow_waits(cx.now);
    rows::save(cx, chat, Cause::Event)
}

/// Loads or creates the chat, and updates it with the details from this hook.
pub(super) fn load(cx: Context, hook: &Invocation) -> roost_store::Result<Chat> {
    let (origin, key) = (&hook.origin, hook.key());
    hook.unmark_noted();
    let mut chat = records::get(cx.db, &key)?.unwrap_or_else(|| Chat {
        key,
        agent: hook.vendor.key().to_owned(),
        ..Chat::default()
    });
    for (known, said) in [
        (&mut chat.name, &short(&origin.name)),
        (&mut chat.session, &origin.session),
        (&mut chat.thread, &origin.thread),
        (&mut chat.platform, &short(&origin.platform)),
        (&mut chat.profile, &origin.profile),
        (&mut chat.cwd, &origin.cwd),
        (&mut chat.history, &origin.history),
    ] {
        if !said.is_empty() && (origin.presence != Presence::Background || known.is_empty()) {
            known.clone_from(said);
        }
    }
    if chat.name.is_empty() {
        let folder = Path::new(&chat.cwd).file_name().map(|name| short(&name.to_string_lossy()));
        chat.name = folder.filter(|name| !name.is_empty()).unwrap_or_else(|| hook.vendor.label().to_owned());
    }
    if chat.process.as_ref().map(|process| process.pid) != origin.pid {
        chat.process = origin.pid.map(Process::with_id);
    }
    chat.named_mode = Mode::named(&hook.named_mode());
    Ok(chat)
}

pub(super) fn follow(hook: &Invocation, engine: &Engine, event: &Event) -> Result<Answer> {
    let is_background = hook.origin.presence == Presence::Background;
    if is_background {
        // A subagent's tool calls keep a working chat alive, and may end a wait. Its other events are ignored.
        let is_call = matches!(event, Event::ToolCall { .. } | Event::ToolDone { .. });
        let is_affected = |chat: Chat| chat.stage == Stage::Working || !chat.waits.is_empty();
        if !is_call || !engine.database.read(|db| records::get(db, &hook.key()))?.is_some_and(is_affected) {
            return Ok(Answer::Nothing);
        }
    }
    // Classify the reply before taking the write lock.
    let ending = match event {
        Event::TurnEnded { reply, background_work } => Some(rows::ending(reply, *background_work)),
        Event::Interrupted => Some((Stage::Interrupted, Text::default())),
        Event::Failed { cause } => Some((Stage::Failed, short(cause).into())),
        _ => None,
    };

    engine.write_quickly(|cx| {
        // Roost tracks a reply that it relays itself. That reply's process exits although the chat continues.
        if records::is_relayed(cx.db, &hook.origin.session)? {
            return Ok(Answer::Nothing);
        }
        let mut chat = load(cx, hook)?;
        apply(cx, hook, &mut chat, event, ending)?;
        if chat.stage == Stage::Working && *event != Event::Ended {
            hook.mark_noted();
        }
        let wants_opinion = cx.settings.llm_judge && hook.vendor.description().can_ask_model;
        Ok(match event {
            Event::TurnEnded { reply, background_work: false } if wants_opinion && !reply.trim().is_empty() => {
                Answer::Judge {
                    stamp: chat.updated,
                    prompt: opinion::prompt(reply),
                    seconds: cx.settings.llm_judge_timeout,
                }
            }
            _ => Answer::Nothing,
        })
    })
}

fn apply(
    cx: Context,
    hook: &Invocation,
    chat: &mut Chat,
    event: &Event,
    ending: Option<(Stage, Text)>,
) -> roost_store::Result<()> {
    let is_background = hook.origin.presence == Presence::Background;
    let (waits_before, was_working) = (chat.waits.len(), chat.stage == Stage::Working);
    let cause = match (event, ending) {
        (Event::Ended, _) => return rows::forget(cx, chat, &t!("chats-closed-ended")),
        (Event::Prompt { text, .. }, _) => {
            chat.chinese = roost_classifier::is_chinese(text);
            rows::end_waits(cx, chat, |_| true)?;
            chat.follow_waits(cx.now);
            Cause::Reply
        }
        (Event::Approval { what, .. }, _) => {
            return add_wait(cx, chat, Wait { note: t!("chats-ask-approve", what = short(what)), ..Wait::default() });
        }
        (Event::ToolCall { name, input } | Event::ToolDone { name, input }, _) => {
            let call = call_key(name, input);
            if matches!(event, Event::ToolDone { .. }) {
                rows::end_waits(cx, chat, |wait| wait.call == call || wait.call.is_empty() && !is_background)?;
            } else if let Some(note) = question(hook, name, input).filter(|_| !is_background) {
                return add_wait(cx, chat, Wait { call, note, ..Wait::default() });
            }
            match chat.waits.len() {
                // A call ran in parallel with the waiting one, so the chat is still waiting.
                waits if waits == waits_before && waits > 0 => return Ok(()),
                waits if waits < waits_before => Cause::Reply,
                _ => {
                    chat.follow_waits(cx.now);
                    if was_working { Cause::Time } else { Cause::Event }
                }
            }
        }
        (Event::Judged { stamp, reply }, _) => {
            let Some((stage, note)) = opinion::read(reply).filter(|_| *stamp == chat.updated) else { return Ok(()) };
            let note = if note.is_empty() && stage == chat.stage { chat.note.clone() } else { short(&note).into() };
            chat.enter(stage, note, cx.now);
            Cause::Time
        }
        (_, Some((stage, note))) => {
            // A subagent may keep running, and keep waiting, after its chat's turn has ended.
            rows::end_waits(cx, chat, |wait| !wait.by_subagent || !matches!(stage, Stage::Background { .. }))?;
            if chat.waits.is_empty() {
                chat.enter(stage, note, cx.now);
            }
            Cause::Event
        }
        _ => return Ok(()),
    };
    rows::save(cx, chat, cause)
}
