//! The host's part in Dead Drop: it polls, sends what is due, delivers answers and wakes agents.
//! It calls no model to do so, and with no exchange running it sleeps.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use roost_api::drop::{DropReply, DropRequest, Exchange, ExchangeState, MailboxId};
use roost_api::{Error, Millis, Result};
use roost_deaddrop::{alarms, exchanges, sending};
use roost_store::Durability::Relaxed;
use tokio::sync::Notify;

use super::Host;
use crate::dead_drop::{Links, holder};
use crate::{Post, Role};

/// Timers stand still while the machine sleeps, so the clock is looked at this often.
const LONGEST_NAP: Millis = 30_000;

#[derive(Default)]
pub(super) struct Office {
    links: Arc<Links>,
    pub changed: Notify,
    /// A woken turn has ended, and what it left unanswered is found by a poll.
    wants_poll: AtomicBool,
}

impl Office {
    pub fn poll_now(&self) {
        self.wants_poll.store(true, Ordering::Relaxed);
        self.changed.notify_one();
    }
}

impl Host {
    pub(super) fn post(&self) -> Post {
        Post { engine: self.engine.clone(), links: self.live.office.links.clone() }
    }

    pub(super) async fn serve_drop(&self, role: Role, request: DropRequest) -> Result<DropReply> {
        if let DropRequest::SetConduct(wanted) = &request
            && wanted.conduct.wake
        {
            let id = wanted.exchange;
            let before = self.read(move |cx| exchanges::get(cx, id)).await?;
            // Other switches stay usable when the agent has since been disconnected.
            if (before.conduct.wake, &before.conduct.wake_job_id) != (true, &wanted.conduct.wake_job_id) {
                self.why_no_wake(&before.agent).await.map_or(Ok(()), |cause| Err(Error::conflict(cause)))?;
            }
        }
        let mut reply = self.post().handle(role, request).await?;
        if let DropReply::GetOverview(overview) = &mut reply {
            overview.agents = self.agent_choices().await?;
        }
        Ok(reply)
    }

    pub(super) async fn tend_mailboxes(self) {
        let mut polled = HashMap::new();
        loop {
            if self.live.office.wants_poll.swap(false, Ordering::Relaxed) {
                polled.clear();
            }
            let due = self.tend_once(&mut polled).await.unwrap_or_else(|error| {
                tracing::warn!("cannot tend Dead Drop's mailboxes: {error}");
                Some(Millis::MAX)
            });
            let changed = self.live.office.changed.notified();
            match due.map(|due| due.saturating_sub(self.engine.now()).clamp(1, LONGEST_NAP)) {
                Some(nap) => drop(tokio::time::timeout(Duration::from_millis(nap.unsigned_abs()), changed).await),
                None => changed.await,
            }
        }
    }

    /// `polled` holds when each mailbox was last polled, and whether that worked. Says when there is more to do.
    async fn tend_once(&self, polled: &mut HashMap<MailboxId, (Millis, bool)>) -> Result<Option<Millis>> {
        let all = self.read(exchanges::all).await?;
        if all.is_empty() {
            return Ok(None);
        }
        self.write(Relaxed, alarms::review_exchanges).await?;
        for exchange in &all {
            self.stop_unauthorised_turn(exchange).await?;
        }
        let running: Vec<&Exchange> = all.iter().filter(|exchange| exchange.state == ExchangeState::Active).collect();
        let in_use: BTreeSet<MailboxId> = running.iter().map(|exchange| exchange.mailbox).collect();
        polled.retain(|mailbox, _| in_use.contains(mailbox));
        let left: BTreeSet<MailboxId> =
            all.iter().map(|exchange| exchange.mailbox).filter(|id| !in_use.contains(id)).collect();
        self.write(Relaxed, move |cx| left.into_iter().try_for_each(|id| alarms::review_left_questions(cx, id)))
            .await?;

        let pause = (self.engine.settings().settings.dead_drop_poll_seconds * 1_000.0) as Millis;
        for mailbox in in_use {
            if polled.get(&mailbox).is_none_or(|(at, _)| !(*at..at + pause).contains(&self.engine.now())) {
                let worked = self.post().refresh(mailbox).await.is_ok();
                polled.insert(mailbox, (self.engine.now(), worked));
            }
        }
        for exchange in &all {
            self.deliver_answers(exchange.id).await?;
        }
        for exchange in running {
            // While the mailbox cannot be read, attempts and turns would only be used up.
            if polled.get(&exchange.mailbox).is_some_and(|(_, worked)| *worked) {
                self.send_what_is_due(exchange.clone(), pause).await?;
                self.wake(exchange.id).await?;
            }
        }
        Ok(polled.values().map(|(at, _)| at + pause).chain(exchanges::next_deadline(&all)).min())
    }

    async fn send_what_is_due(&self, exchange: Exchange, pause: Millis) -> Result<()> {
        let id = exchange.id;
        let due = self.write(Relaxed, move |cx| sending::due(cx, &exchange, &holder(), pause));
        for order in due.await? {
            // The journal has the cause, and the rest would meet the same.
            if self.post().carry_out(id, order).await.is_err() {
                break;
            }
        }
        Ok(())
    }
}
