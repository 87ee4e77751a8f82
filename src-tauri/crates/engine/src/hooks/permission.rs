//! Handles a permission request from an agent outside Roost. The hook waits for an answer from the window while the
//! agent shows its own prompt. If none comes, the agent continues as it would without Roost.

use roost_chat_status::{Wait, records};
use roost_conversations::{Call, Files};
use roost_i18n::t;
use roost_inbox::filing::Filing;
use roost_inbox::{Context, conditions, conversing};
use roost_process::Process;
use roost_protocol::{Choice, FileItem, ItemId, Millis, Outcome, Result, Row};
use roost_store::Durability::{Relaxed, Synced};
use roost_vendors::{Answer, Presence};
use serde_json::Value;

use super::following::{add_wait, call_key, load, question, subject};
use super::invocation::Invocation;
use crate::chats::rows::{self, Cause, short};
use crate::{daemon_socket, waiting};

/// How often a waiting hook makes sure that the window is still there.
const LOOK_EVERY: Millis = 1_000;

pub(super) fn ask(hook: &Invocation, tool: &str, input: &Value) -> Result<Answer> {
    let with_subject = |subject| format!("{tool}: {}", roost_text::command_line(subject));
    let what = short(&subject(input).map_or_else(|| tool.to_owned(), with_subject));
    // A question or a plan takes more than a yes, so it is listed here and answered in the terminal.
    let question = question(hook, tool, input);
    let can_answer = question.is_none() && daemon_socket::has_window(&hook.home);
    let wait = Wait {
        call: call_key(tool, input),
        note: question.unwrap_or_else(|| t!("chats-ask-approve", what = &what)),
        by_subagent: hook.origin.presence == Presence::Background,
        ..Wait::default()
    };
    let is_headless = hook.origin.presence == Presence::Headless;
    if !can_answer {
        // With nobody to ask, a headless agent refuses the call by itself at once.
        if !is_headless {
            hook.with_engine_briefly(|hook, engine| {
                engine.write(Relaxed, |cx| add_wait(cx, &mut load(cx, hook)?, wait))
            });
        }
        return Ok(Answer::Nothing);
    }

    let engine = hook.open()?;
    let request = FileItem {
        ask: Some(wait.note.clone()),
        title: what.into(),
        options: Choice::yes_or_no(t!("chats-allow"), t!("chats-deny")),
        body: Call::of_hook(tool, input).for_approval(Files::Under(hook.origin.cwd.as_ref())),
        // Nobody is watching a headless run, and without Roost it would not have waited at all.
        expires: is_headless.then(|| "2m".to_owned()),
        ..FileItem::default()
    };
    let Some(id) = engine.write(Synced, |cx| raise(cx, hook, request, wait))? else { return Ok(Answer::Nothing) };
    let settled = loop {
        let settled = waiting::wait(&engine, &id, Some(LOOK_EVERY))?;
        if settled.is_some() || !daemon_socket::has_window(&hook.home) {
            break settled;
        }
    };
    let answer = match &settled {
        Some(row) if row.has_chosen(Choice::YES) => Answer::Allow,
        Some(Row { answer: Some(_), .. }) => Answer::Deny("The user denied this in Roost.".to_owned()),
        _ => Answer::Nothing,
    };
    engine.write(Relaxed, |cx| {
        conditions::close(cx, &id, &t!("chats-closed-no-window"))?;
        settled.iter().try_for_each(|row| conversing::deliver(cx, row, answer == Answer::Allow))?;
        let Some(mut chat) = records::get(cx.db, &hook.key())? else { return Ok(()) };
        let Some(place) = chat.waits.iter().position(|wait| wait.request.as_ref() == Some(&id)) else { return Ok(()) };
        chat.waits[place].hook = None;
        match settled.and_then(|row| row.closed).map(|closing| closing.outcome) {
            _ if is_headless || answer != Answer::Nothing => _ = chat.waits.remove(place),
            Some(Outcome::Dismissed) => {}
            // The terminal is still prompting, so the chat's own row now shows the wait.
            _ => chat.waits[place].request = None,
        }
        chat.follow_waits(cx.now);
        rows::save(cx, &mut chat, Cause::Event)
    })?;
    Ok(answer)
}

/// Files the permission request and returns its id, or `None` if the chat is muted.
fn raise(cx: Context, hook: &Invocation, request: FileItem, wait: Wait) -> roost_store::Result<Option<ItemId>> {
    let mut chat = load(cx, hook)?;
    chat.follow_waits(cx.now);
    rows::save(cx, &mut chat, Cause::Event)?;
    let Some(parent) = chat.item.clone() else { return add_wait(cx, &mut chat, wait).map(|()| None) };
    // The request's row links to the chat's row. Indexing keeps that row when the session ends.
    conversing::index(cx, &parent, &chat.name)?;
    let source = Some(short(&format!("{} ({})", hook.vendor.label(), chat.name)));
    let id = Filing::permission(FileItem { source, ..request }, parent, cx.now, cx.settings)?.store(cx)?.id;
    let (request, hook) = (Some(id.clone()), Some(Process::with_id(std::process::id())));
    add_wait(cx, &mut chat, Wait { request, hook, ..wait }).map(|()| Some(id))
}
