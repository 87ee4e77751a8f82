//! Conversations: the window's requests about them, and the task that each live one has.

mod agents;
mod cards;
mod holding;
mod mail;

mod records;
mod requests;
mod task;

use std::collections::HashMap;
use std::sync::Mutex;

pub(super) use agents::Pool;
use roost_conversations::{files, transcript};
use roost_i18n::t;
use roost_inbox::{Context, conversing};
use roost_protocol::*;
use roost_store::Durability::Synced;
use roost_store::lock;
use tokio::sync::mpsc;

use self::records::Start;
pub(super) use self::records::settle_abandoned;
use self::task::Order;
use super::Host;
use crate::Role;

const PAGE: u32 = 30;

#[derive(Default)]
pub(super) struct Tasks(Mutex<HashMap<ItemId, mpsc::UnboundedSender<Order>>>);

impl Host {
    pub(super) async fn handle_live_here(&self, role: Role, request: HostRequest) -> Result<HostReply> {
        // Only the person starts or steers a turn.
        role.require(Role::Operator)?;
        Ok(match request {
            HostRequest::ListAgents(wanted) => HostReply::ListAgents(self.list_agents(wanted.afresh).await?),
            HostRequest::WarmUp(wanted) => HostReply::WarmUp(self.warm_up(wanted).await?),
            HostRequest::GetConversation(GetConversation { item }) => HostReply::GetConversation(
                self.with_engine(move |engine| {
                    let default = engine.use_mode(UseMode::default())?;
                    engine.read(|cx| {
                        let lines = transcript::lines(cx.db, &item, u32::MAX, PAGE)?;
                        Ok(Conversation { session: records::session(cx, &item, default)?, lines })
                    })
                })
                .await?,
            ),
            HostRequest::GetEarlier(GetEarlier { item, before }) => {
                HostReply::GetEarlier(self.read(move |cx| transcript::lines(cx.db, &item, before, PAGE)).await?)
            }
            HostRequest::GetOutput(GetOutput { item, line, from }) => HostReply::GetOutput(
                self.with_engine(move |engine| files::read_output(&engine.home, &item, line, from)).await?,
            ),
            HostRequest::Attach(source) => {
                HostReply::Attach(self.with_engine(|engine| files::attach(&engine.home, source)).await?)
            }
            HostRequest::Say(say) => HostReply::Say(self.say(say).await?),
            HostRequest::StopTurn(StopTurn { item }) => HostReply::StopTurn(self.order(&item, Order::Stop)?),
            HostRequest::Retry(Retry { item }) => HostReply::Retry(self.change(item, records::retry).await?),
            HostRequest::SendQueued(SendQueued { item }) => {
                HostReply::SendQueued(self.change(item, records::start_queued).await?)
            }
            HostRequest::EditQueued(EditQueued { item, id, text }) => {
                let edit = move |cx: Context, _: &str| match transcript::edit_queued(cx.db, id, text.as_deref())? {
                    true => Ok(None),
                    false => Err(Error::conflict(t!("error-already-sent")).into()),
                };
                HostReply::EditQueued(self.change(item, edit).await?)
            }
            HostRequest::SetModel(SetModel { item, model }) => {
                let choose = |cx: Context, item: &str| {
                    transcript::update(cx.db, item, |stored| stored.model = Some(model)).map(|_| None)
                };
                self.change(item.clone(), choose).await?;
                HostReply::SetModel(self.order(&item, Order::Prepare)?)
            }
            HostRequest::SetMode(SetMode { item, mode }) => HostReply::SetMode(
                self.change(item, move |cx, item| cards::set_mode(cx, item, mode).map(|()| None)).await?,
            ),
            HostRequest::UseCard(pressed) => HostReply::UseCard(self.use_card(pressed).await?),
            HostRequest::RepeatInAgentMode(RepeatInAgentMode { item, line }) => HostReply::RepeatInAgentMode(
                self.change(item, move |cx, item| cards::repeat_in_agent_mode(cx, item, line)).await?,
            ),
            HostRequest::ReadPlan(wanted) => HostReply::ReadPlan(self.read_plan(wanted).await?),
            HostRequest::GetChat(GetChat { item }) => HostReply::GetChat(self.view_chat(item).await?),
            HostRequest::ReplyToChat(reply) => HostReply::ReplyToChat(self.reply_to_chat(reply).await?),
            HostRequest::GetWebhookStatus(_) => HostReply::GetWebhookStatus(lock(&self.live.webhook).clone()),
            HostRequest::ToConnectors(ToConnectors(request)) => {
                HostReply::ToConnectors(self.serve_operator(request).await?)
            }
            HostRequest::ToDrop(request) => HostReply::ToDrop(self.serve_drop(role, request.0).await?),
            HostRequest::ToMachines(request) => HostReply::ToMachines(self.manage_machines(request.0).await?),
            HostRequest::GetMcpStatus(_) => HostReply::GetMcpStatus(lock(&self.live.mcp).clone()),
        })
    }

    async fn warm_up(&self, WarmUp { item, agent }: WarmUp) -> Result<()> {
        let Some(item) = item else {
            let agent = self.find_agent(agent.as_deref()).await?;
            return self.process_of(agent).map(drop);
        };
        if let Some(key) = agent {
            let key = self.find_agent(Some(&key)).await?.info.key;
            self.change(item.clone(), move |cx, item| conversing::set_agent(cx, item, &key).map(|()| None)).await?;
            return self.order(&item, Order::SwitchAgent);
        }
        self.order(&item, Order::Prepare)
    }

    async fn say(&self, Say { to, message, unenforced_for }: Say) -> Result<ItemId> {
        if message.is_blank() {
            return Err(Error::invalid(t!("error-blank", field = t!("error-field-message"))));
        }
        if message.text.len() > MAX_BODY_BYTES {
            return Err(roost_inbox::too_large(&t!("error-field-message")));
        }
        let is_new = matches!(to, Addressee::New { .. });
        let default = if is_new || message.mode != Mode::Agent {
            message.mode
        } else {
            self.call(Role::Operator, UseMode::default()).await?
        };
        let item = match to {
            Addressee::Item(item) => item,
            Addressee::New { agent, cwd } => {
                let agent = self.find_agent(agent.as_deref()).await?;
                let cwd = cwd.filter(|cwd| !cwd.trim().is_empty());
                let cwd = cwd.map(|cwd| agents::checked_folder(&agent, cwd.trim())).transpose()?;
                let first = message.clone();
                self.write(Synced, move |cx| records::file_chat(cx, &agent.info, cwd, &first)).await?
            }
        };
        let say = move |cx: Context, item: &str| {
            // The mode that is stored counts, since a page that has just opened may not know it yet.
            let mode = records::session(cx, item, default)?.mode;
            cards::set_mode(cx, item, mode)?;
            if unenforced_for.is_some() {
                transcript::update(cx.db, item, |stored| stored.unenforced_for = unenforced_for)?;
            }
            records::say(cx, item, Message { mode, ..message })
        };
        self.change(item.clone(), say).await?;
        Ok(item)
    }

    /// Makes a durable change, tells the window, and starts the turn that the change calls for.
    async fn change(
        &self,
        item: ItemId,
        work: impl FnOnce(Context, &str) -> roost_store::Result<Option<Start>> + Send + 'static,
    ) -> Result<()> {
        let id = item.clone();
        let start = self.write(Synced, move |cx| work(cx, &id)).await?;
        self.follow_up(item, start).await
    }

    async fn follow_up(&self, item: ItemId, start: Option<Start>) -> Result<()> {
        self.publish_session(&item).await?;
        match start {
            Some(start) => {
                self.publish(Event::Said { item: item.clone(), lines: vec![start.line.clone()] });
                self.order(&item, Order::Run(Box::new(start)))
            }
            None => Ok(()),
        }
    }

    async fn publish_session(&self, item: &str) -> Result<()> {
        // One at a time, so that an older state cannot be published after a newer one.
        let _turn = self.live.publishing.lock().await;
        let id = item.to_owned();
        let session = self.with_engine(move |engine| {
            let default = engine.use_mode(UseMode::default())?;
            engine.read(|cx| records::session(cx, &id, default))
        });
        let session = session.await?;
        self.publish(Event::Session { item: item.to_owned(), session: Box::new(session) });
        Ok(())
    }

    fn order(&self, item: &str, order: Order) -> Result<()> {
        let mut tasks = lock(&self.live.tasks.0);
        if tasks.get(item).is_none_or(mpsc::UnboundedSender::is_closed) {
            let (sender, orders) = mpsc::unbounded_channel();
            tasks.insert(item.to_owned(), sender);
            self.spawn(task::run(self.clone(), item.to_owned(), orders));
        }
        tasks[item].send(order).map_err(Error::broken)
    }

    /// Forgets a task that has nothing to do, unless an order has just come for it.
    fn dismiss(&self, item: &str, orders: &mut mpsc::UnboundedReceiver<Order>) -> Option<Order> {
        let mut tasks = lock(&self.live.tasks.0);
        let order = orders.try_recv().ok();
        if order.is_none() {
            tasks.remove(item);
        }
        order
    }
}
