//! An outside agent's request for permission. The hook waits for the window's answer beside the agent's
//! own prompt, and gives none of its own: with no answer, the agent goes on as it would without Roost.

use std::hash::{DefaultHasher, Hash, Hasher};

use roost_api::{FileItem, ItemId, Millis, Outcome, Result};
use roost_ball::{Process, Stage};
use roost_hosts::{Answer, Presence};
use roost_inbox::chats::has_requests;
use roost_inbox::filing::Filing;
use roost_inbox::{conditions, conversing};
use roost_store::Durability::{Relaxed, Synced};
use roost_words::t;
use serde_json::Value;

use super::Caller;
use super::following::{load, question};
use crate::chats::{self, Cause, short};
use crate::{Engine, guest};

/// How often a waiting hook makes sure that the window is still there.
const LOOK_EVERY: Millis = 1_000;

/// The agent gives a request no id, so the call itself stands for one.
pub(super) fn request_key(item: &str, tool: &str, input: &Value) -> String {
    let mut hasher = DefaultHasher::new();
    (tool, input.to_string()).hash(&mut hasher);
    format!("{item}.{:x}", hasher.finish())
}

pub(super) fn ask(caller: &Caller, tool: &str, input: &Value) -> Result<Answer> {
    let subject = ["command", "file_path", "url", "path"].iter().find_map(|field| input[field].as_str());
    let what = short(&subject.map_or_else(|| tool.to_owned(), |subject| format!("{tool}: {subject}")));
    // A question or a plan takes more than a yes, so it is listed here and answered in the terminal.
    let question = question(tool, input);
    let can_answer = question.is_none() && guest::has_window(&caller.home);
    let note = question.unwrap_or_else(|| t!("ball-ask-approve", what = &what));
    let is_headless = caller.origin.presence == Presence::Headless;
    if !can_answer {
        let mark_waiting = move |caller: &Caller, engine: &Engine| {
            engine.write(Relaxed, |cx| {
                let mut chat = load(cx, caller)?;
                chat.enter(Stage::Prompting, note, cx.now);
                chats::save(cx, &mut chat, Cause::Event)
            })
        };
        // With nobody to ask, a headless agent refuses the call by itself at once.
        if !is_headless {
            caller.briefly(mark_waiting);
        }
        return Ok(Answer::Nothing);
    }

    let engine = caller.open()?;
    let request = FileItem {
        ask: Some(note.clone()),
        title: what,
        options: vec![t!("ball-allow"), t!("ball-deny")],
        body: roost_agents::describe_call(input),
        // Nobody is watching a headless run, and without Roost it would not have waited at all.
        expires: is_headless.then(|| "2m".to_owned()),
        ..FileItem::default()
    };
    let Some(id) = raise(caller, &engine, request, tool, input)? else { return Ok(Answer::Nothing) };
    let settled = loop {
        let settled = guest::wait(&engine, &id, Some(LOOK_EVERY))?;
        if settled.is_some() || !guest::has_window(&caller.home) {
            break settled;
        }
    };

    let outcome = settled.as_ref().and_then(|row| row.closed.as_ref()).map(|closing| closing.outcome);
    let allowed = settled
        .as_ref()
        .filter(|_| outcome == Some(Outcome::Answered))
        .map(|row| row.answer.as_ref() == row.options.first());
    engine.write(Relaxed, |cx| {
        conditions::close(cx, &id, &t!("ball-closed-no-window"))?;
        settled.iter().try_for_each(|row| conversing::deliver(cx, row, allowed == Some(true)))?;
        let known = roost_ball::records::get(cx.db, &caller.key())?;
        let Some(mut chat) = known.filter(|chat| chat.stage == Stage::Requesting) else { return Ok(()) };
        if chat.item.as_ref().map(|item| has_requests(cx, item)).transpose()? == Some(true) {
            return Ok(());
        }
        chat.helper = None;
        match (allowed, outcome) {
            (None, Some(Outcome::Dismissed)) if !is_headless => {}
            (None, _) if !is_headless => chat.enter(Stage::Prompting, note, cx.now),
            _ => chat.enter(Stage::Working, String::new(), cx.now),
        }
        chats::save(cx, &mut chat, Cause::Event)
    })?;
    Ok(match allowed {
        Some(true) => Answer::Allow,
        Some(false) => Answer::Deny("The user denied this in Roost.".to_owned()),
        None => Answer::Nothing,
    })
}

/// `None` for a chat that is muted.
fn raise(caller: &Caller, engine: &Engine, request: FileItem, tool: &str, input: &Value) -> Result<Option<ItemId>> {
    engine.write(Synced, |cx| {
        let mut chat = load(cx, caller)?;
        chat.enter(Stage::Requesting, request.ask.clone().unwrap_or_default(), cx.now);
        chat.helper = Some(Process::with_id(std::process::id()));
        chats::save(cx, &mut chat, Cause::Event)?;
        let Some(parent) = chat.item else { return Ok(None) };
        // The request's row leads to the chat's, so that one has to stay when the session ends.
        conversing::index(cx, &parent, &chat.name)?;
        let source = Some(short(&format!("{} ({})", caller.agent.label(), chat.name)));
        let request = FileItem { source, key: Some(request_key(&parent, tool, input)), ..request };
        // The same call may be asked for twice at once, and each takes an answer of its own.
        Ok(Some(Filing::permission(request, parent, cx.now, cx.settings)?.store_apart(cx)?.id))
    })
}
