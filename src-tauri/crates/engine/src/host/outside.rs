//! A chat outside Roost, read live from where its agent keeps it, and continued where Hermes allows that.

use std::path::Path;

use roost_chat_status::{Chat, Process, Stage, records};
use roost_hermes::chats::{self as hermes, Route};
use roost_hosts::Agent;
use roost_i18n::t;
use roost_modes::Markers;
use roost_protocol::{ChatView, Entry, Error, Line, Message, ReplyToChat, Result};
use roost_store::Durability::Relaxed;

use super::{Host, blocking};
use crate::chats::{self, Cause};

const RECENT: usize = 12;
const LONGEST_MESSAGE: usize = 32 * 1024;

fn hermes_session(chat: &Chat) -> String {
    let of_thread = || hermes::session_of_thread(Path::new(&chat.history), &chat.thread);
    Some(chat.session.clone()).filter(|session| !session.is_empty()).or_else(of_thread).unwrap_or_default()
}

/// How a reply can reach the chat, and what to tell the person of that.
fn route(chat: &Chat) -> (Route, String) {
    let platform = &chat.platform;
    match hermes::route(Path::new(&chat.history), &hermes_session(chat), platform) {
        Route::None if chat.thread.is_empty() => (Route::None, String::new()),
        Route::None => (Route::None, t!("ball-reply-platform", platform = platform)),
        // A second turn beside the running one would garble the session.
        _ if matches!(chat.stage, Stage::Working | Stage::Prompting) => (Route::None, t!("ball-reply-busy")),
        Route::Terminal => (Route::Terminal, t!("ball-reply-terminal")),
        Route::Api => (Route::Api, t!("ball-reply-api", platform = platform)),
    }
}

fn view(chat: &Chat) -> ChatView {
    let (agent, history) = (Agent::named(&chat.agent).unwrap_or(Agent::Hermes), Path::new(&chat.history));
    let (session, (route, reply_hint), said) = match agent {
        Agent::Hermes => {
            let session = hermes_session(chat);
            let said = hermes::recent(history, &session, RECENT);
            (
                session,
                route(chat),
                said.map(|said| said.into_iter().map(|said| (said.from_person, said.at, said.text)).collect()),
            )
        }
        _ => {
            let said =
                roost_hosts::last_reply(agent, history).map(|reply| reply.map(|text| (false, chat.updated, text)));
            (chat.session.clone(), (Route::None, String::new()), said.map(Vec::from_iter))
        }
    };
    let line = |((from_person, at, text), number): ((bool, _, String), u32)| {
        let text = roost_text::block(&roost_conversations::briefing::both_ends(&text, LONGEST_MESSAGE));
        let entry =
            if from_person { Entry::Person(Message { text, ..Message::default() }) } else { Entry::Agent(text) };
        Line { number, at, entry, streaming: false, html: String::new() }
    };
    let in_terminal = chat.thread.is_empty();
    ChatView {
        folder: if in_terminal { chat.cwd.clone() } else { String::new() },
        source: chat.source().to_owned(),
        resume: (!session.is_empty()).then(|| roost_hosts::resume_command(agent, &session, &chat.profile, &chat.cwd)),
        problem: said.as_ref().err().map(|error| error.message.clone()),
        lines: said.unwrap_or_default().into_iter().zip(1..).map(line).collect(),
        takes_reply: !matches!(route, Route::None),
        reply_hint,
    }
}

fn chat_of(cx: roost_inbox::Context, item: &str) -> roost_store::Result<Chat> {
    let chat = records::of_item(cx.db, item)?.filter(|chat| !chat.is_own);
    Ok(chat.ok_or_else(|| Error::not_found(t!("ball-not-a-chat")))?)
}

impl Host {
    pub(super) async fn view_chat(&self, item: String) -> Result<ChatView> {
        let chat = self.read(move |cx| chat_of(cx, &item)).await?;
        blocking(move || Ok(view(&chat))).await
    }

    pub(super) async fn reply_to_chat(&self, ReplyToChat { item, text }: ReplyToChat) -> Result<()> {
        if text.trim().is_empty() {
            return Err(Error::invalid(t!("error-blank", field = t!("error-field-message"))));
        }
        let (path, _) = self.search_path(false).await;
        self.with_engine(move |engine| {
            let before = engine.read(|cx| chat_of(cx, &item))?;
            let (home, session) = (Path::new(&before.history), hermes_session(&before));
            let (route, hint) =
                if before.agent == Agent::Hermes.key() { route(&before) } else { (Route::None, String::new()) };
            if matches!(route, Route::None) {
                return Err(Error::conflict(hint));
            }
            // The turn's hooks will know it by its session alone, and the chat's mode must still hold.
            let markers = Markers::new(engine.home.path());
            let lent =
                markers.own_mode(&before.thread).or(before.named_mode).filter(|_| markers.own_mode(&session).is_none());
            lent.map(|mode| markers.set(&session, mode)).transpose()?;
            engine.write(Relaxed, |cx| {
                let relay = Some(Process::with_id(std::process::id()));
                let mut chat = Chat { relay, session: session.clone(), ..before.clone() };
                chat.enter(Stage::Working, String::new(), cx.now);
                chats::save(cx, &mut chat, Cause::Reply)
            })?;

            let replied = hermes::reply(home, &session, route, &before.cwd, &text, &path, &engine.home);
            let returned = lent.map_or(Ok(()), |_| markers.unset(&session));
            let answer = hermes::recent(home, &session, 1).unwrap_or_default().pop().filter(|said| !said.from_person);
            let (stage, note) = chats::ending(&answer.map(|said| said.text).unwrap_or_default(), false);
            engine.write(Relaxed, |cx| {
                let Some(known) = records::get(cx.db, &before.key)? else { return Ok(()) };
                let mut chat = Chat { item: known.item, ..before.clone() };
                if replied.is_ok() {
                    chat.since = cx.now;
                    chat.enter(stage, note, cx.now);
                }
                chats::save(cx, &mut chat, Cause::Event)
            })?;
            replied.and(returned)
        })
        .await
    }
}
