//! The host's part in Dead Drop: it polls, sends what is due, delivers answers and wakes agents.
//! It calls no model to do so, and with no exchange running it sleeps.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use roost_dead_drop::{alarms, exchanges, sending};
use roost_protocol::dead_drop::{DropReply, DropRequest, Exchange, ExchangeState, MailboxId};
use roost_protocol::{Error, Millis, Result};
use roost_store::Durability::Relaxed;
use tokio::sync::{Notify, watch};

use super::Host;
use crate::dead_drop::{Links, holder};
use crate::{Post, Role};

/// Timers stand still while the machine sleeps, so the clock is looked at this often.
const LONGEST_NAP: Millis = 30_000;

#[derive(Default)]
pub(super) struct Office {
    links: Arc<Links>,
    pub changed: Notify,
    /// How often a poll has been demanded ahead of its time.
    demands: AtomicU64,
}

impl Office {
    /// A woken turn has ended, and what it left unanswered is found by a poll.
    pub fn poll_now(&self) {
        self.demands.fetch_add(1, Ordering::Relaxed);
        self.changed.notify_one();
    }
}

#[derive(Clone, Copy)]
struct Poll {
    at: Millis,
    worked: bool,
    /// The demands that it has met.
    demands: u64,
}

fn is_running(exchange: &Exchange) -> bool {
    exchange.state == ExchangeState::Active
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

    /// Does all that needs no network, and gives each mailbox in use a courier, so that a slow one holds up nothing else.
    pub(super) async fn tend_mailboxes(self) {
        let mut couriers = HashMap::new();
        loop {
            let due = self.tend_exchanges(&mut couriers).await;
            self.nap(due, self.live.office.changed.notified()).await;
        }
    }

    async fn nap(&self, due: Result<Option<Millis>>, woken: impl Future) {
        let due = due.unwrap_or_else(|error| {
            tracing::warn!("cannot tend Dead Drop's mailboxes: {error}");
            Some(Millis::MAX)
        });
        match due.map(|due| due.saturating_sub(self.engine.now()).clamp(1, LONGEST_NAP)) {
            Some(nap) => drop(tokio::time::timeout(Duration::from_millis(nap.unsigned_abs()), woken).await),
            None => drop(woken.await),
        }
    }

    /// A courier is nudged through its sender, and ends once that is dropped. Says when the next deadline is.
    async fn tend_exchanges(&self, couriers: &mut HashMap<MailboxId, watch::Sender<()>>) -> Result<Option<Millis>> {
        let all = self.read(exchanges::all).await?;
        if all.is_empty() {
            return Ok(None);
        }
        for exchange in &all {
            self.stop_unauthorised_turn(exchange).await?;
        }
        let in_use: BTreeSet<MailboxId> =
            all.iter().filter(|exchange| is_running(exchange)).map(|exchange| exchange.mailbox).collect();
        couriers.retain(|mailbox, _| in_use.contains(mailbox));
        let left: BTreeSet<MailboxId> =
            all.iter().map(|exchange| exchange.mailbox).filter(|id| !in_use.contains(id)).collect();
        self.write(Relaxed, move |cx| {
            alarms::review_exchanges(cx)?;
            left.into_iter().try_for_each(|id| alarms::review_left_questions(cx, id))
        })
        .await?;
        for exchange in &all {
            self.deliver_answers(exchange.id).await?;
        }
        for mailbox in in_use {
            couriers.entry(mailbox).and_modify(|nudge| nudge.send_replace(())).or_insert_with(|| {
                let (nudge, nudges) = watch::channel(());
                self.spawn(self.clone().run_courier(mailbox, nudges));
                nudge
            });
        }
        Ok(exchanges::next_deadline(&all))
    }

    /// It is never cut off in mid-round, which could leave a turn recorded as begun and not run.
    async fn run_courier(self, mailbox: MailboxId, mut nudges: watch::Receiver<()>) {
        let mut polled = None;
        while nudges.has_changed().is_ok() {
            let due = self.make_round(mailbox, &mut polled).await;
            self.nap(due.map(Some), nudges.changed()).await;
        }
    }

    /// Says when the next poll is due.
    async fn make_round(&self, mailbox: MailboxId, polled: &mut Option<Poll>) -> Result<Millis> {
        let pause = (self.engine.settings().settings.dead_drop_poll_seconds * 1_000.0) as Millis;
        let demands = self.live.office.demands.load(Ordering::Relaxed);
        let is_fresh = |last: &Poll| last.demands == demands && (last.at..last.at + pause).contains(&self.engine.now());
        let poll = match polled.filter(is_fresh) {
            Some(last) => last,
            None => {
                let worked = self.post().refresh(mailbox).await.is_ok();
                *polled.insert(Poll { at: self.engine.now(), worked, demands })
            }
        };
        // Read only now, since the poll may have been slow.
        for exchange in self.read(exchanges::all).await?.into_iter().filter(|exchange| exchange.mailbox == mailbox) {
            let id = exchange.id;
            self.deliver_answers(id).await?;
            // While the mailbox cannot be read, attempts and turns would only be used up.
            if poll.worked && is_running(&exchange) {
                self.send_what_is_due(exchange, pause).await?;
                self.wake(id).await?;
            }
        }
        Ok(poll.at + pause)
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
