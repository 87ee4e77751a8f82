//! The turns that Dead Drop starts when a message has come.

use roost_conversations::machine::{Order, Start, Starter};
use roost_conversations::transcript;
use roost_dead_drop::{SOURCE, alarms, exchanges, waking};
use roost_engine::blocking;
use roost_i18n::t;
use roost_inbox::filing::Filing;
use roost_inbox::{Context, attention, conversing};
use roost_protocol::dead_drop::{AgentChoice, Exchange, ExchangeId, SetOptions};
use roost_protocol::{Entry, Error, FileItem, ItemId, Message, Mode, Result};
use roost_store::Durability::Synced;

use super::state::Exchanges;
use crate::conversations::records;
use crate::conversations::starters::why_not_confined;

/// What the model reads as the message of a woken turn.
const WAKE_UP: &str = "Messages have arrived in the Dead Drop mailbox. Handle them now.";

impl Exchanges {
    pub async fn agent_choices(&self) -> Result<Vec<AgentChoice>> {
        let usable = self
            .conversations
            .agents
            .discover(false)
            .await?
            .0
            .into_iter()
            .filter(|agent| agent.info.state.is_usable() && !agent.remote);
        Ok(usable
            .map(|agent| AgentChoice {
                no_wake: why_not_confined(agent.info.reach, &agent.info.label),
                key: agent.info.key,
                label: agent.info.label,
            })
            .collect())
    }

    /// Refuses to switch wake on for an agent on which the fence cannot be enforced.
    pub async fn check_wake(&self, wanted: &SetOptions) -> Result<()> {
        if !wanted.options.wake {
            return Ok(());
        }
        let id = wanted.exchange;
        let before = self.core.read(move |cx| exchanges::get(cx, id)).await?;
        // If wake is unchanged, allow other options to change even though the agent may be disconnected by now.
        if before.options.wake && before.options.wake_job_id == wanted.options.wake_job_id {
            return Ok(());
        }
        let agent = self.conversations.agents.find_agent(Some(&before.agent)).await?.info;
        why_not_confined(agent.reach, &agent.label).map_or(Ok(()), |cause| Err(Error::conflict(cause)))
    }

    /// Starts a turn if a message calls for one.
    pub async fn wake(&self, id: ExchangeId) -> Result<()> {
        if self.core.read(move |cx| waking::waiting(cx, &exchanges::get(cx, id)?)).await?.is_empty() {
            return Ok(());
        }
        // An empty folder, so that no project's instructions or tools come along.
        let folder = roost_engine::dead_drop::folder(self.core.home(), "workspace");
        let folder = blocking(move || std::fs::create_dir_all(&folder).map(|()| folder).map_err(Error::broken)).await?;
        let started = self.core.write(Synced, move |cx| {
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
            Ok(Some((item, Start { message, asked_at: line.number, line, starter: Starter::DeadDrop(id) })))
        });
        let Some((item, start)) = started.await? else { return Ok(()) };
        self.conversations.follow_up(item, Some(start)).await?;
        // Review again, since an exchange that was paused a moment ago had no turn to stop yet.
        self.changed.notify_one();
        Ok(())
    }

    /// Stops a woken turn if its exchange or its wake option is switched off, or its deadline has passed.
    pub async fn stop_unauthorised_turn(&self, exchange: &Exchange) -> Result<()> {
        let Some(item) = exchange.wake_item.clone().filter(|_| !waking::is_on(exchange)) else { return Ok(()) };
        let exchange = exchange.clone();
        match self.core.read(move |cx| waking::is_running(cx, &exchange)).await? {
            true => self.conversations.order(&item, Order::StopUnattended),
            false => Ok(()),
        }
    }
}

fn file_wake_item(cx: Context, exchange: &Exchange, cwd: String) -> roost_store::Result<ItemId> {
    let item = FileItem {
        title: t!("drop-wake-title", peers = alarms::peer_names(exchange)).map(|title| roost_text::shorten(title, 80)),
        source: Some(SOURCE.to_owned()),
        agent: Some(exchange.agent.clone()),
        cwd: Some(cwd),
        ..FileItem::default()
    };
    let id = Filing::chat(item, cx.now, cx.settings)?.store(cx)?.id;
    records::set_mode(cx, &id, Mode::Ask)?;
    attention::mark_seen(cx, &id).map(|()| id)
}
