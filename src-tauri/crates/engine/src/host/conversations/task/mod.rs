//! One conversation's task: it opens the session and runs the turns, one after the other.

mod ending;
mod listening;
mod opening;
mod sending;

use std::pin::{Pin, pin};
use std::time::Duration;

use roost_conversations::process::{Process, Reason};
use roost_conversations::{Session, Turn, TurnEnd};
use roost_i18n::t;
use roost_protocol::{Fault, ItemId, Offer, Reach};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use super::agents::{Lease, minutes};
use super::holding::Hold;
use super::records::Start;
use super::requests::Requests;
use crate::host::Host;

/// An agent that has not stopped this long after it was told to is ended.
const STOP_PATIENCE: Duration = Duration::from_secs(3);

pub(super) enum Order {
    /// Open the session, and bring it in line with the chosen agent and model.
    Prepare,
    /// The same, giving up on the agent that is being started.
    SwitchAgent,
    Run(Box<Start>),
    Stop,
    /// Stop, if the turn is one that Dead Drop woke.
    StopWoken,
}

type Answer = Pin<Box<dyn Future<Output = Result<TurnEnd, Fault>> + Send>>;

enum Ending {
    Finished(TurnEnd),
    /// By the person, or by a request that expired.
    Stopped {
        notice: String,
        news: bool,
    },
    Failed(Fault),
}

struct Task {
    host: Host,
    item: ItemId,
    session: Option<Session>,
    /// The occurrence that this session has been briefed on, or 0.
    briefed: u32,
    /// The offer as the window last heard of it.
    published: Offer,
    /// What holds the agent in this conversation's folder.
    reach: Reach,
    /// The last turn was stopped because no hook had named its session.
    is_silent: bool,
    lease: Option<Lease>,
    turn: Turn,
    requests: Requests,
    hold: Option<Hold>,
    answer: Option<Answer>,
}

pub(super) async fn run(host: Host, item: ItemId, mut orders: UnboundedReceiver<Order>) {
    let mut task = Task {
        host,
        item,
        session: None,
        briefed: 0,
        published: Offer::default(),
        reach: Reach::Requests,
        is_silent: false,
        lease: None,
        turn: Turn::default(),
        requests: Requests::default(),
        hold: None,
        answer: None,
    };
    let mut next = None;
    loop {
        let order = match next.take() {
            Some(start) => Order::Run(start),
            None => match task.idle(&mut orders).await {
                Some(order) => order,
                None => return,
            },
        };
        match order {
            Order::Prepare | Order::SwitchAgent => next = task.prepare_ahead(&mut orders).await,
            Order::Run(start) => next = task.run_turn(*start, &mut orders).await,
            Order::Stop | Order::StopWoken => {}
        }
    }
}

async fn until_stop(orders: &mut UnboundedReceiver<Order>, is_woken: bool) {
    loop {
        match orders.recv().await {
            Some(Order::Stop) | None => return,
            Some(Order::StopWoken) if is_woken => return,
            // A change of model or agent during a turn is stored, and the next turn finds it.
            Some(_) => {}
        }
    }
}

impl Task {
    /// The next order. `None` ends the task, which the next order starts anew.
    async fn idle(&mut self, orders: &mut UnboundedReceiver<Order>) -> Option<Order> {
        (self.lease, self.turn) = (None, Turn::default());
        // Other conversations may keep the agent's process running for ever.
        let mut unused = pin!(sleep(minutes(self.host.engine.settings().settings.agent_idle_minutes)));
        loop {
            let Some(session) = &mut self.session else { return self.host.dismiss(&self.item, orders) };
            let (process, can_resume) = (session.process.clone(), session.can_resume());
            tokio::select! {
                order = orders.recv() => return order,
                Some(heard) = session.heard.recv() => session.overhear(heard),
                _ = process.ended() => self.session = None,
                () = &mut unused, if can_resume => {
                    // Loading it again takes the mode that it is in for its usual one.
                    let _ = timeout(STOP_PATIENCE, session.release()).await;
                    self.session = None;
                }
            }
            self.publish_offer().await;
        }
    }

    /// Returns the next turn, if the queue has one.
    async fn run_turn(&mut self, start: Start, orders: &mut UnboundedReceiver<Order>) -> Option<Box<Start>> {
        self.turn = Turn::new(start.line.number + 1);
        let ending = tokio::select! {
            ending = self.converse(&start) => ending.unwrap_or_else(Ending::Failed),
            () = until_stop(orders, start.woken_for.is_some()) => Ending::Stopped { notice: t!("turn-stopped"), news: false },
        };
        let unanswered = self.answer.take().zip(self.session.as_ref()).map(|(answer, session)| {
            session.cancel();
            (answer, session.process.clone())
        });
        self.requests.cancel_all();
        // The window hears of the end at once. Only the next turn has to wait for the agent.
        let next = self.conclude(&start, ending).await;
        if let Some((answer, process)) = unanswered {
            match timeout(STOP_PATIENCE, answer).await {
                Ok(Ok(_)) => {}
                // Stopped during a tool call, Hermes fails and then takes the session for busy for ever.
                Ok(Err(_)) => self.host.retire(&process),
                Err(_) => {
                    process.stop(Reason::Failed(t!("agent-would-not-stop", agent = &process.agent.info.label)));
                    process.ended().await;
                }
            }
        }
        next
    }

    async fn converse(&mut self, start: &Start) -> Result<Ending, Fault> {
        self.is_silent = false;
        self.prepare().await?;
        let briefed_on = self.send(start).await?;
        let ending = self.listen().await?;
        if let (Ending::Finished(TurnEnd { refused: false, .. }), Some(occurrence)) = (&ending, briefed_on) {
            self.briefed = occurrence;
        }
        Ok(ending)
    }
}

async fn give_up(process: &Process, waited: Duration) -> Fault {
    process.stop(Reason::Failed(t!("agent-silent", agent = &process.agent.info.label, seconds = waited.as_secs())));
    process.ended().await
}
