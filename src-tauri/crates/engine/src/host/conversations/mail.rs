//! Where Dead Drop meets conversations: the turns that it wakes, and the answers that it brings.

use roost_conversations::transcript;
use roost_dead_drop::journal::{self, Asker};
use roost_dead_drop::{SOURCE, alarms, exchanges, owner, received, waking};
use roost_i18n::t;
use roost_inbox::filing::Filing;
use roost_inbox::{Context, attention, conditions, conversing, listing};
use roost_protocol::dead_drop::{AgentChoice, Exchange, ExchangeId, ExchangeState, PeerAnswer};
use roost_protocol::{Entry, Event, FileItem, ItemId, Line, Message, Millis, Mode, Reach, Result};
use roost_store::Durability::Synced;
use roost_text::fenced;

use super::cards;
use super::records::Start;
use super::task::Order;
use crate::host::Host;

/// What the model reads as the message of a woken turn.
const WAKE_UP: &str = "Messages have arrived in the Dead Drop mailbox. Handle them now.";

/// Only a hook that sees every call can keep an agent within the fence.
pub(super) fn why_not(reach: Reach, label: &str) -> Option<String> {
    match reach {
        Reach::Hook => None,
        Reach::Off => Some(t!("drop-no-wake-off")),
        Reach::Unconnected => Some(t!("drop-no-wake-connect", agent = label)),
        _ => Some(t!("drop-no-wake", agent = label)),
    }
}

impl Host {
    pub(in crate::host) async fn agent_choices(&self) -> Result<Vec<AgentChoice>> {
        let usable =
            self.discover(false).await?.0.into_iter().filter(|agent| agent.info.state.is_usable() && !agent.remote);
        Ok(usable
            .map(|agent| AgentChoice {
                no_wake: why_not(agent.info.reach, &agent.info.label),
                has_scheduler: roost_vendors::of_key(&agent.info.key).description().has_scheduler,
                key: agent.info.key,
                label: agent.info.label,
            })
            .collect())
    }

    pub(in crate::host) async fn why_no_wake(&self, agent: &str) -> Option<String> {
        self.find_agent(Some(agent))
            .await
            .map_or_else(|error| Some(error.message), |agent| why_not(agent.info.reach, &agent.info.label))
    }

    /// Starts a turn if a message calls for one.
    pub(in crate::host) async fn wake(&self, id: ExchangeId) -> Result<()> {
        if self.read(move |cx| waking::waiting(cx, &exchanges::get(cx, id)?)).await?.is_empty() {
            return Ok(());
        }
        // An empty folder, so that no project's instructions or tools come along.
        let folder = self.engine.drop_folder("workspace");
        std::fs::create_dir_all(&folder).map_err(roost_protocol::Error::broken)?;
        let started = self.write(Synced, move |cx| {
            let exchange = exchanges::get(cx, id)?;
            let waiting = waking::waiting(cx, &exchange)?;
            let Some(first) = waiting.first() else { return Ok(None) };
            let item = match exchange.wake_item.clone() {
                Some(item) => item,
                None => file_wake_item(cx, &exchange, folder.to_string_lossy().into_owned())?,
            };
            waking::begin(cx, id, &item, first)?;
            conversing::set_agent(cx, &item, &exchange.agent)?;
            conversing::start_working(cx, &item)?;
            let notice = Entry::Notice(t!("drop-woken", count = waiting.len()));
            let line = transcript::append(cx.db, &item, cx.now, notice)?;
            let message = Message { text: WAKE_UP.to_owned(), mode: Mode::Ask, ..Message::default() };
            Ok(Some((item, Start { message, asked_at: line.number, line, woken_for: Some(id) })))
        });
        let Some((item, start)) = started.await? else { return Ok(()) };
        self.follow_up(item, Some(start)).await?;
        // A pause that came just now has found no turn to stop yet.
        self.live.office.changed.notify_one();
        Ok(())
    }

    /// Switching an exchange or its wake off, or its deadline, ends the turn that it started.
    pub(in crate::host) async fn stop_unauthorised_turn(&self, exchange: &Exchange) -> Result<()> {
        let Some(item) = exchange.wake_item.clone().filter(|_| !waking::is_on(exchange)) else { return Ok(()) };
        let exchange = exchange.clone();
        match self.read(move |cx| waking::is_running(cx, &exchange)).await? {
            true => self.order(&item, Order::StopWoken),
            false => Ok(()),
        }
    }

    /// Brings each answer to the conversation or the person that asked. A running turn is waited for.
    pub(in crate::host) async fn deliver_answers(&self, id: ExchangeId) -> Result<()> {
        if self.read(move |cx| undelivered(cx, id)).await?.is_empty() {
            return Ok(());
        }
        let said = self.write(Synced, move |cx| {
            let mut said = Vec::new();
            for waiting in undelivered(cx, id)? {
                received::mark_delivered(cx, id, &waiting.id)?;
                said.extend(deliver(cx, waiting)?);
            }
            Ok(said)
        });
        said.await?.into_iter().for_each(|(item, line)| self.publish(Event::Said { item, lines: vec![line] }));
        Ok(())
    }
}

fn file_wake_item(cx: Context, exchange: &Exchange, cwd: String) -> roost_store::Result<ItemId> {
    let item = FileItem {
        title: roost_text::shorten(&t!("drop-wake-title", peers = alarms::peer_names(exchange)), 80),
        source: Some(SOURCE.to_owned()),
        agent: Some(exchange.agent.clone()),
        cwd: Some(cwd),
        ..FileItem::default()
    };
    let id = Filing::chat(item, cx.now, cx.settings)?.store(cx)?.id;
    cards::set_mode(cx, &id, Mode::Ask)?;
    attention::mark_seen(cx, &id).map(|()| id)
}

/// A woken turn that ran its course goes to Done without a word. What it left open gets rows of its own.
pub(super) fn end_woken_turn(
    cx: Context,
    exchange: ExchangeId,
    item: &str,
    began: Millis,
    failure: Option<&str>,
) -> roost_store::Result<()> {
    waking::end(cx, exchange, began)?;
    conversing::stop_working(cx, item, began, failure)?;
    if failure.is_some() { Ok(()) } else { conditions::close(cx, item, &t!("drop-closed-unattended")) }
}

struct Undelivered {
    id: String,
    answer: PeerAnswer,
    conversation: Option<ItemId>,
    is_read: bool,
}

fn undelivered(cx: Context, exchange: ExchangeId) -> roost_store::Result<Vec<Undelivered>> {
    let mut waiting = Vec::new();
    for got in received::undelivered_answers(cx.db, exchange)? {
        let Some(asked) = journal::question(cx.db, exchange, got.message.reply_to.as_deref().unwrap_or_default())?
        else {
            continue;
        };
        let row = match &asked.asker {
            // The agent cannot read it through an exchange that has ended, so then the person gets it.
            Asker::Agent if got.read_in.is_some() || exchanges::get(cx, exchange)?.state == ExchangeState::Active => {
                continue;
            }
            Asker::Agent | Asker::Person => None,
            Asker::Conversation(item) => listing::rows(cx, std::slice::from_ref(item))?.pop(),
        };
        if row.as_ref().is_none_or(|row| !row.working) {
            let question = asked.outgoing().map(|sent| roost_text::block(&sent.body)).unwrap_or_default();
            let answer = PeerAnswer { from: got.message.from, question, body: roost_text::block(&got.message.body) };
            let (conversation, is_read) = (row.map(|row| row.id), got.read_in.is_some());
            waiting.push(Undelivered { id: got.message.id, answer, conversation, is_read });
        }
    }
    Ok(waiting)
}

fn deliver(cx: Context, waiting: Undelivered) -> roost_store::Result<Option<(ItemId, Line)>> {
    let Undelivered { answer, conversation, is_read, .. } = waiting;
    let (title, gist) = (t!("drop-answer-from", peer = owner(&answer.from)), crate::chats::short(&answer.body));
    let Some(item) = conversation else {
        let body = [fenced("", &answer.body), t!("drop-you-asked"), fenced("", &answer.question)].join("\n\n");
        let (type_key, source) = (Some("read".to_owned()), Some(SOURCE.to_owned()));
        let item = FileItem {
            type_key,
            title: roost_text::shorten(&title, 80),
            source,
            ask: Some(gist),
            body,
            ..FileItem::default()
        };
        return Filing::check(item, cx.now, cx.settings)?.store(cx).map(|_| None);
    };
    conversing::index(cx, &item, &answer.body)?;
    if !is_read {
        // As a reply would: this brings the row back, unread, and notifies.
        conversing::start_working(cx, &item)?;
        conversing::stop_working(cx, &item, cx.now + 1, Some(&format!("{title}: {gist}")))?;
    }
    let line = transcript::append(cx.db, &item, cx.now, Entry::Answer(answer))?;
    Ok(Some((item, line)))
}
