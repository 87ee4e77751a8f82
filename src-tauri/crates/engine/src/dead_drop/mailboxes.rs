//! Reads a mailbox and writes to it, with a transaction before and after each call.

use std::sync::Arc;

use roost_dead_drop::journal::Payload;
use roost_dead_drop::sending::{self, Begun, Holder, Order};
use roost_dead_drop::{alarms, mailboxes, reading};
use roost_i18n::t;
use roost_inbox::Context;
use roost_mailbox::Failure;
use roost_process::Process;
use roost_protocol::dead_drop::{ExchangeId, Mailbox, MailboxId, Place};
use roost_protocol::{Error, Result};
use roost_store::Durability::{self, Relaxed, Synced};
use serde_json::{Value, json};

use super::links::{Link, Links, error, with_timeout};
use crate::engine::Engine;

/// A process's access to the mailboxes. The daemon has one, and a command makes its own.
#[derive(Clone)]
pub struct DeadDrop {
    pub(super) engine: Arc<Engine>,
    links: Arc<Links>,
}

impl DeadDrop {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { engine, links: Arc::default() }
    }

    pub(super) async fn link(&self, place: &Place) -> roost_mailbox::Result<Link> {
        self.links.get(&self.engine.home, place).await
    }

    pub async fn refresh(&self, id: MailboxId) -> Result<()> {
        let mailbox = self.read(move |cx| mailboxes::get(cx.db, id)).await?;
        if !mailbox.joined {
            return Err(Error::conflict(t!("drop-not-joined")));
        }
        let seen = with_timeout(async { self.link(&mailbox.place).await?.observe(&mailbox.worker).await }).await;
        let stored = self.write(Relaxed, move |cx| match seen {
            Ok(seen) => reading::take_observation(cx, &mailbox, &seen).map(Ok),
            Err(failure) => record_read_failure(cx, &mailbox, failure).map(Err),
        });
        stored.await?
    }

    /// Journals the write, calls the mailbox and records the outcome. It completes even if the caller is cancelled.
    pub async fn carry_out(&self, exchange: ExchangeId, order: Order) -> Result<Value> {
        let this = self.clone();
        let whole = tokio::spawn(async move {
            let (mailbox, entry) =
                match this.write(Synced, move |cx| sending::begin(cx, exchange, order, &holder())).await? {
                    Begun::Done(result) => return Ok(result),
                    Begun::Call(call) => *call,
                };
            let outcome = with_timeout(async {
                let link = this.link(&mailbox.place).await?;
                match &entry.payload {
                    Payload::Send(outgoing) => link.send(&mailbox.worker, outgoing).await.map(Some),
                    Payload::Ack(message) => link.acknowledge(&mailbox.worker, message).await.map(|()| None),
                }
            });
            let outcome = outcome.await;
            this.write(Synced, move |cx| sending::finish(cx, &mailbox, &entry, outcome)).await?
        });
        whole.await.map_err(Error::broken)?
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.engine.offload(|engine| engine.read(work)).await
    }

    pub(super) async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.engine.offload(move |engine| engine.write(durability, work)).await
    }
}

/// This process, as the holder of a write's lease.
pub fn holder() -> Holder {
    let is_gone = |holder: &Value| serde_json::from_value::<Process>(holder.clone()).is_ok_and(|known| known.is_gone());
    Holder { own: json!(Process::with_id(std::process::id())), is_gone }
}

/// Marks the mailbox as stale after a failed read, and returns the error for the caller.
pub(super) fn record_read_failure(cx: Context, mailbox: &Mailbox, failure: Failure) -> roost_store::Result<Error> {
    mailboxes::mark_stale(cx, mailbox.id, &failure.message)?;
    alarms::note_outcome(cx, mailbox, alarms::Access::Read, Some(&failure)).map(|()| error(failure))
}
