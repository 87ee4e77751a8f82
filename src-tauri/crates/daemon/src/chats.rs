//! A chat outside Roost, read live from where its agent keeps it, and continued where its agent allows that.

use roost_chat_status::{Chat, Stage, records};
use roost_process::Process;

use async_trait::async_trait;
use roost_engine::blocking;
use roost_engine::chats::reviewing::{check_chat_processes, review_chats};
use roost_engine::chats::rows::{self, Cause};
use roost_i18n::t;
use roost_modes::Markers;
use roost_protocol::{ChatView, Entry, Error, ItemId, Line, Message, Millis, ReplyToChat, Result, Text};
use roost_store::Durability::Relaxed;
use roost_vendors::{Launch, Said, catalog};

use crate::core::Core;
use crate::service::Service;

const RECENT: usize = 12;
const LONGEST_MESSAGE: usize = 32 * 1024;

fn view(chat: &Chat) -> ChatView {
    let vendor = roost_vendors::of_key(&chat.agent);
    let (session, route) = (vendor.session_of(chat), vendor.reply_route(chat));
    let said = vendor.recent_messages(chat, RECENT);
    let line = |(Said { from_person, at, text }, number): (Said, u32)| {
        let text = roost_text::block(&roost_conversations::briefing::both_ends(&text, LONGEST_MESSAGE));
        let entry =
            if from_person { Entry::Person(Message { text, ..Message::default() }) } else { Entry::Agent(text) };
        Line { number, at, entry, streaming: false, html: String::new() }
    };
    let in_terminal = chat.thread.is_empty();
    ChatView {
        folder: if in_terminal { chat.cwd.clone() } else { String::new() },
        source: chat.source().to_owned(),
        resume: catalog::resume_line(vendor, &session, &chat.profile, &chat.cwd).filter(|_| !session.is_empty()),
        problem: said.as_ref().err().map(|error| error.message.clone()),
        lines: said.unwrap_or_default().into_iter().zip(1..).map(line).collect(),
        takes_reply: route.is_open,
        reply_hint: route.hint,
    }
}

fn chat_of(cx: roost_inbox::Context, item: &ItemId) -> roost_store::Result<Chat> {
    let chat = records::of_item(cx.db, item)?.filter(|chat| !chat.is_own);
    Ok(chat.ok_or_else(|| Error::not_found(t!("chats-not-a-chat")))?)
}

#[derive(Clone)]
pub(crate) struct Chats {
    core: Core,
}

impl Chats {
    pub fn new(core: Core) -> Self {
        Self { core }
    }

    pub async fn view_chat(&self, item: ItemId) -> Result<ChatView> {
        let chat = self.core.read(move |cx| chat_of(cx, &item)).await?;
        blocking(move || Ok(view(&chat))).await
    }

    pub async fn reply_to_chat(&self, ReplyToChat { item, text }: ReplyToChat) -> Result<()> {
        if text.trim().is_empty() {
            return Err(Error::invalid(t!("error-blank", field = t!("error-field-message"))));
        }
        let (path, _) = self.core.search_path(false).await;
        self.core
            .with_engine(move |engine| {
                let before = engine.read(|cx| chat_of(cx, &item))?;
                let vendor = roost_vendors::of_key(&before.agent);
                let (session, route) = (vendor.session_of(&before), vendor.reply_route(&before));
                if !route.is_open {
                    return Err(Error::conflict(route.hint));
                }
                // The turn's hooks know the chat only by its session, so set the chat's mode on the session for now.
                let markers = Markers::new(engine.home.path());
                let lent = markers
                    .own_mode(&before.thread)
                    .or(before.named_mode)
                    .filter(|_| markers.own_mode(&session).is_none());
                lent.map(|mode| markers.set(&session, mode)).transpose()?;
                engine.write(Relaxed, |cx| {
                    let relay = Some(Process::with_id(std::process::id()));
                    let mut chat = Chat { relay, session: session.clone(), ..before.clone() };
                    chat.enter(Stage::Working, Text::default(), cx.now);
                    rows::save(cx, &mut chat, Cause::Reply)
                })?;

                let chat = Chat { session: session.clone(), ..before.clone() };
                let replied = vendor.reply(
                    &chat,
                    &text,
                    &Launch { path, withheld: roost_connectors::secret_variables(&engine.home) },
                );
                let returned = lent.map_or(Ok(()), |_| markers.unset(&session));
                let answer =
                    vendor.recent_messages(&chat, 1).unwrap_or_default().pop().filter(|said| !said.from_person);
                let (stage, note) = rows::ending(&answer.map(|said| said.text).unwrap_or_default(), false);
                engine.write(Relaxed, |cx| {
                    let Some(known) = records::get(cx.db, &before.key)? else { return Ok(()) };
                    let mut chat = Chat { item: known.item, ..before.clone() };
                    if replied.is_ok() {
                        chat.since = cx.now;
                        chat.enter(stage, note, cx.now);
                    }
                    rows::save(cx, &mut chat, Cause::Event)
                })?;
                replied.and(returned)
            })
            .await
    }
}

#[async_trait]
impl Service for Chats {
    /// The settings may have changed while no daemon ran.
    async fn start(&self) -> Result<()> {
        self.on_settings().await
    }

    async fn on_settings(&self) -> Result<()> {
        self.core.with_engine(review_chats).await
    }

    /// A chat's process can die without firing a hook, so the processes are checked on every timed tick.
    async fn tick(&self, is_timed: bool) -> Result<Option<Millis>> {
        let any_running = self.core.with_engine(move |engine| {
            if is_timed {
                check_chat_processes(engine)?;
            }
            engine.database.read(records::any_running)
        });
        Ok(any_running.await?.then_some(Millis::MAX))
    }
}
