//! From an agent's events to whose move it is.

use std::path::Path;

use roost_api::{Millis, Result};
use roost_ball::{Chat, Process, Stage, opinion, records};
use roost_hosts::{Agent, Answer, Event, Presence};
use roost_inbox::Context;
use roost_inbox::chats::{has_requests, withdraw_requests};
use roost_store::Durability::Relaxed;
use roost_words::t;
use serde_json::Value;

use super::Caller;
use super::permission::request_key;
use crate::Engine;
use crate::chats::{self, Cause, short};

/// A working chat's tool calls are written down this often, as a sign of life.
const HEARTBEAT: Millis = 10_000;

/// What a tool asks of the person, if it is one that waits for them.
pub(super) fn question(tool: &str, input: &Value) -> Option<String> {
    let text = |value: &Value| short(value.as_str().unwrap_or_default());
    match tool {
        "clarify" => Some(text(&input["question"])),
        "AskUserQuestion" | "request_user_input" => Some(text(&input["questions"][0]["question"])),
        "ExitPlanMode" => Some(t!("ball-ask-plan")),
        _ => None,
    }
}

/// The chat as it is known, with what this hook says of it.
pub(super) fn load(cx: Context, caller: &Caller) -> roost_store::Result<Chat> {
    let (origin, key) = (&caller.origin, caller.key());
    let mut chat = records::get(cx.db, &key)?.unwrap_or_else(|| Chat {
        key,
        agent: caller.agent.key().to_owned(),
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
        chat.name = folder.filter(|name| !name.is_empty()).unwrap_or_else(|| caller.agent.label().to_owned());
    }
    if chat.process.as_ref().map(|process| process.pid) != origin.pid {
        chat.process = origin.pid.map(Process::with_id);
    }
    Ok(chat)
}

pub(super) fn follow(caller: &Caller, engine: &Engine, event: &Event) -> Result<Answer> {
    let is_background = caller.origin.presence == Presence::Background;
    if let Event::ToolCall { name, input } | Event::ToolDone { name, input } = event {
        let known = engine.database.read(|db| records::get(db, &caller.key()))?;
        let is_quiet = |chat: &Chat| match chat.stage {
            Stage::Working => {
                engine.now() - chat.updated < HEARTBEAT && (is_background || question(name, input).is_none())
            }
            stage => is_background && !matches!(stage, Stage::Prompting | Stage::Requesting),
        };
        if known.as_ref().map_or(is_background, is_quiet) {
            return Ok(Answer::Nothing);
        }
    } else if is_background {
        return Ok(Answer::Nothing);
    }
    // Judged before the write lock is taken.
    let ending = if let Event::TurnEnded { reply, background_work } = event {
        Some(chats::ending(reply, *background_work))
    } else {
        None
    };

    engine.write(Relaxed, |cx| {
        // Roost follows a reply that it passes on itself, whose process ends while the chat goes on.
        if records::is_relayed(cx.db, &caller.origin.session)? {
            return Ok(Answer::Nothing);
        }
        let mut chat = load(cx, caller)?;
        let is_waiting = matches!(chat.stage, Stage::Prompting | Stage::Requesting);
        let working = (Stage::Working, String::new());
        let (stage, note) = match event {
            Event::Prompt { text } => {
                chat.chinese = roost_judge::is_chinese(text);
                working
            }
            Event::ToolCall { name, input } => match question(name, input).filter(|_| !is_background) {
                Some(question) => (Stage::Prompting, question),
                // Another call may run beside the one that waits.
                None if is_waiting => return Ok(Answer::Nothing),
                None => working,
            },
            Event::ToolDone { name, input } => {
                if let (Stage::Requesting, Some(item)) = (chat.stage, &chat.item) {
                    withdraw_requests(cx, item, Some(&request_key(item, name, input)), &t!("ball-closed-elsewhere"))?;
                    if has_requests(cx, item)? {
                        return Ok(Answer::Nothing);
                    }
                }
                working
            }
            Event::Approval { what } => (Stage::Prompting, t!("ball-ask-approve", what = short(what))),
            Event::TurnEnded { .. } => ending.unwrap_or(working),
            Event::Interrupted => (Stage::Interrupted, String::new()),
            Event::Failed { cause } => (Stage::Failed, short(cause)),
            Event::Judged { stamp, reply } => match opinion::read(reply).filter(|_| *stamp == chat.updated) {
                Some((stage, note)) => (
                    stage,
                    Some(short(&note))
                        .filter(|note| !note.is_empty() || stage != chat.stage)
                        .unwrap_or(chat.note.clone()),
                ),
                None => return Ok(Answer::Nothing),
            },
            Event::Ended => return chats::forget(cx, &chat, &t!("ball-closed-ended")).map(|()| Answer::Nothing),
            _ => return Ok(Answer::Nothing),
        };
        if chat.stage == Stage::Requesting {
            chat.helper = None;
            chat.item.iter().try_for_each(|item| withdraw_requests(cx, item, None, &t!("ball-closed-elsewhere")))?;
        }
        let cause = match event {
            Event::Prompt { .. } => Cause::Reply,
            Event::ToolDone { .. } if is_waiting => Cause::Reply,
            Event::Judged { .. } => Cause::Time,
            _ if (stage, chat.stage) == (Stage::Working, Stage::Working) => Cause::Time,
            _ => Cause::Event,
        };
        chat.enter(stage, note, cx.now);
        chats::save(cx, &mut chat, cause)?;

        let wants_opinion = cx.settings.llm_judge && caller.agent == Agent::Hermes;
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
