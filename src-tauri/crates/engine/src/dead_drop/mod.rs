//! Dead Drop: joins the journal's transactions to the calls that go to a mailbox.

mod connecting;

pub(crate) mod links;
mod report;
mod tools;

use std::sync::Arc;

pub use connecting::{Wanted, choose_place};
pub use report::{connected_text, peers_text, status_json, status_text};
use roost_dead_drop::journal::{Asker, Payload};
use roost_dead_drop::sending::{self, Begun, Holder, Order};
use roost_dead_drop::{alarms, exchanges, mailboxes, reading, view};
use roost_i18n::t;
use roost_inbox::Context;
use roost_mailbox::Failure;
use roost_process::Process;
use roost_protocol::dead_drop::*;
use roost_protocol::{Error, Result};
use roost_store::Durability::{self, Relaxed, Synced};
use serde_json::{Value, json};

pub(crate) use self::links::Links;
use self::links::{error, patiently, token_of_environment};
use crate::{Engine, Role};

/// Dead Drop's doorway. The host has one, and a guest makes its own.
#[derive(Clone)]
pub struct Post {
    pub(crate) engine: Arc<Engine>,
    pub(crate) links: Arc<Links>,
}

impl Post {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { engine, links: Arc::default() }
    }

    pub async fn call<C: DropCall>(&self, role: Role, call: C) -> Result<C::Reply> {
        C::expect(self.handle(role, call.into()).await?)
    }

    pub async fn handle(&self, role: Role, request: DropRequest) -> Result<DropReply> {
        role.require(match &request {
            DropRequest::GetOverview(_) | DropRequest::ConnectMailbox(_) | DropRequest::RefreshMailbox(_) => {
                Role::Local
            }
            DropRequest::SetActive(wanted) if !wanted.active => Role::Local,
            _ => Role::Operator,
        })?;
        Ok(match request {
            DropRequest::GetOverview(_) => DropReply::GetOverview(self.read(overview).await?),
            DropRequest::GetThreads(GetThreads { exchange }) => {
                DropReply::GetThreads(self.read(move |cx| view::threads(cx, exchange, &holder())).await?)
            }
            DropRequest::ConnectMailbox(wanted) => DropReply::ConnectMailbox(self.connect(wanted).await?),
            DropRequest::RefreshMailbox(wanted) => DropReply::RefreshMailbox(self.refresh(wanted.mailbox).await?),
            DropRequest::Authorize(mut wanted) => {
                wanted.agent = wanted.agent.trim().to_lowercase();
                roost_vendors::catalog::check_key(&wanted.agent, &self.engine.settings().settings)
                    .map_err(|known| Error::invalid(t!("error-agent-unknown", key = &wanted.agent, known = known)))?;
                DropReply::Authorize(self.write(Synced, |cx| exchanges::authorize(cx, wanted)).await?)
            }
            DropRequest::SetActive(SetActive { exchange, active }) => {
                let by = if role == Role::Operator { "operator" } else { "local" };
                DropReply::SetActive(
                    self.write(Synced, move |cx| exchanges::set_active(cx, exchange, active, by)).await?,
                )
            }
            DropRequest::SetConduct(SetConduct { exchange, conduct }) => DropReply::SetConduct(
                self.write(Synced, move |cx| set_conduct(cx, exchange, with_whole_folders(conduct)?)).await?,
            ),
            DropRequest::AskPeer(AskPeer { exchange, to, body, request_id }) => {
                let request_id = format!("person-{request_id}");
                let order = Order::Send { to, body, request_id, reply_to: None, asker: Asker::Person };
                DropReply::AskPeer(self.carry_out(exchange, order).await.map(drop)?)
            }
            DropRequest::RetryWrite(RetryWrite { exchange, key }) => {
                DropReply::RetryWrite(self.carry_out(exchange, Order::Retry(key)).await.map(drop)?)
            }
        })
    }

    pub(crate) async fn refresh(&self, id: MailboxId) -> Result<()> {
        let mailbox = self.read(move |cx| mailboxes::get(cx.db, id)).await?;
        if !mailbox.joined {
            return Err(Error::conflict(t!("drop-not-joined")));
        }
        let seen = patiently(async { self.link(&mailbox.place).await?.observe(&mailbox.worker).await }).await;
        let stored = self.write(Relaxed, move |cx| match seen {
            Ok(seen) => reading::take_observation(cx, &mailbox, &seen).map(Ok),
            Err(failure) => note_unread(cx, &mailbox, failure).map(Err),
        });
        stored.await?
    }

    /// Journals, calls and records. It goes on to its end even if whoever asked has left.
    pub(crate) async fn carry_out(&self, exchange: ExchangeId, order: Order) -> Result<Value> {
        let post = self.clone();
        let whole = tokio::spawn(async move {
            let (mailbox, entry) =
                match post.write(Synced, move |cx| sending::begin(cx, exchange, order, &holder())).await? {
                    Begun::Done(result) => return Ok(result),
                    Begun::Call(call) => *call,
                };
            let outcome = patiently(async {
                let link = post.link(&mailbox.place).await?;
                match &entry.payload {
                    Payload::Send(outgoing) => link.send(&mailbox.worker, outgoing).await.map(Some),
                    Payload::Ack(message) => link.acknowledge(&mailbox.worker, message).await.map(|()| None),
                }
            });
            let outcome = outcome.await;
            post.write(Synced, move |cx| sending::finish(cx, &mailbox, &entry, outcome)).await?
        });
        whole.await.map_err(Error::broken)?
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.engine.aside(|engine| engine.read(work)).await
    }

    async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.engine.aside(move |engine| engine.write(durability, work)).await
    }
}

impl Engine {
    pub(crate) fn drop_folder(&self, name: &str) -> std::path::PathBuf {
        self.home.path().join("dead-drop").join(name)
    }
}

pub(crate) fn holder() -> Holder {
    let is_gone = |holder: &Value| serde_json::from_value::<Process>(holder.clone()).is_ok_and(|known| known.is_gone());
    Holder { own: json!(Process::with_id(std::process::id())), is_gone }
}

fn overview(cx: Context) -> roost_store::Result<Overview> {
    let (mailboxes, exchanges) = (mailboxes::all(cx.db)?, exchanges::all(cx)?);
    Ok(Overview { mailboxes, exchanges, agents: Vec::new(), has_token: token_of_environment().is_some() })
}

fn with_whole_folders(mut conduct: Conduct) -> Result<Conduct> {
    conduct.folders.retain(|folder| !folder.trim().is_empty());
    for folder in &mut conduct.folders {
        let whole = crate::expand_home(folder.trim());
        if !whole.is_absolute() || conduct.wake && !whole.is_dir() {
            return Err(Error::invalid(t!("error-folder", path = &*folder)));
        }
        *folder = whole.to_string_lossy().into_owned();
    }
    Ok(conduct)
}

/// Labels what is known of the mailbox as stale, and gives the error for whoever asked.
fn note_unread(cx: Context, mailbox: &Mailbox, failure: Failure) -> roost_store::Result<Error> {
    mailboxes::mark_stale(cx, mailbox.id, &failure.message)?;
    alarms::note_outcome(cx, mailbox, alarms::Access::Read, Some(&failure)).map(|()| error(failure))
}

fn set_conduct(cx: Context, exchange: ExchangeId, conduct: Conduct) -> roost_store::Result<()> {
    let vendor = roost_vendors::of_key(&exchanges::get(cx, exchange)?.agent);
    if !conduct.wake_job_id.trim().is_empty() && !vendor.description().has_scheduler {
        return Err(Error::invalid(t!("drop-job-needs-hermes")).into());
    }
    exchanges::set_conduct(cx, exchange, conduct)
}
