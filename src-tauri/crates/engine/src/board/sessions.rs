//! Lists sessions and running processes. A chat known to Roost, its hooks and Hermes alike is listed once.

use std::cmp::Reverse;
use std::collections::HashSet;

use roost_chat_status::{Chat, Stage, records};
use roost_i18n::t;
use roost_inbox::Context;
use roost_process::Process;
use roost_protocol::{ChatState, ItemId, Millis, Offer, Result};
use roost_vendors::hermes::activity;
use serde::Serialize;
use serde_json::{Value, json};

use super::sources::{MOST, Sources, without_nulls};
use crate::chats::rows::{short, source_label};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Running,
    /// Waiting for the person.
    Waiting,
    Failed,
    #[default]
    Idle,
    Done,
}

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Session {
    key: String,
    label: String,
    pub status: Status,
    pub has_active_run: bool,
    updated_at: Millis,
    pub agent: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    channel: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<ItemId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Value>,
    /// The label for the process that runs the session, if that process is alive.
    #[serde(skip)]
    instance: Option<String>,
}

/// A conversation that Roost itself runs.
pub(super) struct Conversation {
    item: ItemId,
    title: String,
    session: Option<String>,
    pub agent: String,
    pub active_at: Millis,
    working: bool,
    is_closed: bool,
    pub offer: Offer,
}

/// Returns the conversations whose last line is from `since` or later, newest first.
pub(super) fn conversations(cx: Context, since: Millis) -> roost_store::Result<Vec<Conversation>> {
    let mut query = cx.db.prepare_cached(
        "SELECT id, title, session, coalesce(session_of, agent, ''), working, state = 'done', offer, \
         (SELECT at FROM lines WHERE lines.item = id ORDER BY number DESC LIMIT 1) AS said_at \
         FROM conversations JOIN items ON id = item WHERE said_at >= ? ORDER BY said_at DESC",
    )?;
    let rows = query.query_and_then([since], |row| {
        Ok(Conversation {
            item: row.get(0)?,
            title: row.get(1)?,
            session: row.get(2)?,
            agent: row.get(3)?,
            working: row.get(4)?,
            is_closed: row.get(5)?,
            offer: serde_json::from_str(&row.get::<_, String>(6)?).unwrap_or_default(),
            active_at: row.get(7)?,
        })
    });
    rows?.collect()
}

/// Returns all sessions: running ones first, then waiting ones, then the rest, newest first.
pub(super) fn all(sources: &Sources) -> Result<Vec<Session>> {
    let mut sessions = sources.engine.read(|cx| {
        let (own, outside): (Vec<_>, Vec<_>) = records::all(cx.db)?.into_iter().partition(|chat| chat.is_own);
        let of_conversation = |conversation: Conversation| {
            let chat = own.iter().find(|chat| chat.item.as_ref() == Some(&conversation.item));
            let status = match chat {
                Some(chat) if chat.stage == Stage::Prompting => Status::Waiting,
                _ if conversation.working => Status::Running,
                _ if conversation.is_closed => Status::Done,
                chat => chat.map_or(Status::Idle, |chat| status(cx, chat)),
            };
            let Conversation { item, title: label, session, agent, active_at: updated_at, .. } = conversation;
            let (key, goal) = (session.unwrap_or_else(|| item.to_string()), chat.and_then(goal));
            Session { key, label, status, updated_at, agent, item: Some(item), goal, ..Session::default() }
        };
        let shown = outside.iter().filter(|chat| !chat.status(cx.now, cx.settings).is_stale);
        let own = conversations(cx, 0)?.into_iter().take(MOST).map(of_conversation);
        Ok(own.chain(shown.map(|chat| of_chat(cx, chat))).collect::<Vec<_>>())
    })?;
    for (profile, session) in sources.of_hermes(|profile| activity::sessions(profile, MOST, sources.now))? {
        let activity::Session { id: key, title, source: channel, active_at: updated_at, has_ended, is_running } =
            session;
        let status = match (is_running, has_ended) {
            (true, _) => Status::Running,
            (_, true) => Status::Done,
            _ => Status::Idle,
        };
        let label = Some(short(&title)).filter(|title| !title.is_empty()).unwrap_or_else(|| key.clone());
        sessions.push(Session {
            key,
            label,
            status,
            updated_at,
            agent: profile.agent(),
            channel,
            ..Session::default()
        });
    }
    let mut seen = HashSet::new();
    sessions.retain(|session| seen.insert(session.key.clone()));
    sessions.iter_mut().for_each(|session| session.has_active_run = session.status == Status::Running);
    sessions.sort_by_key(|session| {
        (!session.has_active_run, session.status != Status::Waiting, Reverse(session.updated_at))
    });
    Ok(sessions)
}

fn of_chat(cx: Context, chat: &Chat) -> Session {
    // The chats of a Hermes gateway share its process, which is listed separately.
    let process = chat.process.as_ref().filter(|process| chat.thread.is_empty() && !process.is_gone());
    Session {
        key: if chat.session.is_empty() { chat.key.clone() } else { chat.session.clone() },
        label: if chat.name.is_empty() { source_label(chat) } else { chat.name.clone() },
        status: status(cx, chat),
        updated_at: chat.updated,
        agent: chat.agent.clone(),
        channel: chat.platform.clone(),
        item: chat.item.clone(),
        goal: goal(chat),
        instance: process.map(|process| format!("{} ({})", source_label(chat), process.pid)),
        ..Session::default()
    }
}

fn status(cx: Context, chat: &Chat) -> Status {
    match chat.status(cx.now, cx.settings).state {
        ChatState::Working => Status::Running,
        ChatState::YourMove => Status::Waiting,
        ChatState::Stalled => Status::Failed,
        ChatState::Done => Status::Idle,
    }
}

fn goal(chat: &Chat) -> Option<Value> {
    (!chat.note.is_empty()).then(|| json!({ "objective": chat.note }))
}

/// Lists Roost itself, each running Hermes gateway, and each agent process that the hooks have seen.
pub(super) fn instances(sources: &Sources, sessions: &[Session]) -> Result<Vec<Value>> {
    let instance = |id: &str, mode: &str, version: Option<&str>, idle: Option<Millis>| {
        let platform = std::env::consts::OS;
        without_nulls(
            json!({ "instanceId": id, "mode": mode, "platform": platform, "version": version, "lastInputSeconds": idle }),
        )
    };
    let mut found = vec![instance(&t!("board-instance-roost"), "host", Some(env!("CARGO_PKG_VERSION")), None)];
    for (profile, gateway) in sources.of_hermes(activity::gateway)? {
        if !Process::with_id(gateway.pid).is_gone() {
            let mode = if gateway.platforms.is_empty() { "gateway".to_owned() } else { gateway.platforms.join(", ") };
            found.push(instance(&t!("board-instance-gateway", profile = profile.name), &mode, None, None));
        }
    }
    let mut seen = HashSet::new();
    for session in sessions {
        if let Some(id) = session.instance.as_ref().filter(|id| seen.insert(*id)) {
            let idle = if session.has_active_run { 0 } else { (sources.now - session.updated_at).max(0) / 1_000 };
            found.push(instance(id, "terminal", None, Some(idle)));
        }
    }
    found.truncate(MOST);
    Ok(found)
}
