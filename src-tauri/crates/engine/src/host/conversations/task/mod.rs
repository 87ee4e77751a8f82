//! One conversation's task: it opens the session and runs the turns, one after the other.

mod ending;
mod opening;
mod sending;

use std::pin::Pin;
use std::time::Duration;

use roost_agents::process::{Process, Reason};
use roost_agents::{Heard, Session, Turn, TurnEnd, files, transcript};
use roost_api::{Entry, Event, Fault, ItemId, Offer};
use roost_store::Durability::Relaxed;
use roost_words::t;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until, timeout};

use super::agents::Lease;
use super::holding::Hold;
use super::records::Start;
use super::requests::Requests;
use crate::host::{Host, next_event};

/// Streamed text goes to the screen at most this often, and to the disk this often.
const SHOW_EVERY: Duration = Duration::from_millis(16);
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// An agent that has not stopped this long after it was told to is ended.
const STOP_PATIENCE: Duration = Duration::from_secs(3);
/// A tool such as a build may rightly be silent for much longer than a model.
const TOOL_PATIENCE_FACTOR: u32 = 6;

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
    async fn idle(&mut self, orders: &mut UnboundedReceiver<Order>) -> Option<Order> {
        self.lease = None;
        loop {
            let Some(session) = &mut self.session else { return orders.recv().await };
            let process = session.process.clone();
            tokio::select! {
                order = orders.recv() => return order,
                Some(heard) = session.heard.recv() => session.overhear(heard),
                _ = process.ended() => self.session = None,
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
        self.prepare().await?;
        let briefed_on = self.send(start).await?;
        let ending = self.listen().await?;
        if let (Ending::Finished(TurnEnd { refused: false, .. }), Some(occurrence)) = (&ending, briefed_on) {
            self.briefed = occurrence;
        }
        Ok(ending)
    }

    async fn listen(&mut self) -> Result<Ending, Fault> {
        let mut events = self.host.events.subscribe();
        let mut last_heard = Instant::now();
        let (mut show_at, mut save_at) = (last_heard, last_heard + SAVE_EVERY);
        loop {
            let patience = self.patience() * if self.turn.has_running_tool() { TOOL_PATIENCE_FACTOR } else { 1 };
            let (Some(session), Some(answer)) = (&mut self.session, &mut self.answer) else {
                unreachable!("a prompt has been sent")
            };
            tokio::select! {
                biased;
                () = sleep_until(show_at), if self.turn.has_unshown() => {
                    self.host.publish(Event::Said { item: self.item.clone(), lines: self.turn.take_unshown() });
                    show_at = Instant::now() + SHOW_EVERY;
                }
                () = sleep_until(save_at), if self.turn.has_unsaved() => {
                    self.save().await?;
                    self.publish_offer().await;
                    save_at = Instant::now() + SAVE_EVERY;
                }
                // Ahead of the answer, so that all that was said before it is taken in first.
                Some(heard) = session.heard.recv() => {
                    self.hear(heard).await?;
                    last_heard = Instant::now();
                }
                answered = answer => {
                    self.answer = None;
                    return answered.map(Ending::Finished);
                }
                Some(event) = next_event(&mut events), if !self.requests.is_empty() => {
                    // Left to itself, Hermes would tell the model that the person had said no.
                    if matches!(event, Event::Changed(_)) && self.requests.deliver(&self.host).await? {
                        return Ok(Ending::Stopped { notice: t!("turn-expired"), news: true });
                    }
                    last_heard = Instant::now();
                }
                () = sleep_until(last_heard + patience), if self.requests.is_empty() => return Err(give_up(&session.process, patience).await),
            }
        }
    }

    async fn hear(&mut self, heard: Heard) -> Result<(), Fault> {
        if self.turn.follows_blocked_calls(&heard, !self.session.as_ref().is_some_and(Session::is_hermes)) {
            self.show_blocked().await?;
        }
        let Some(session) = &mut self.session else { return Ok(()) };
        match session.absorb(heard) {
            Some(Heard::Request(mut request)) => {
                self.turn.complete(&mut request);
                if self.hold.as_ref().is_some_and(|hold| hold.is_fenced) {
                    // Nobody is there to ask, and the fence has passed the call. No tool of these kinds can pass it.
                    let is_barred =
                        matches!(&*request.kind, "edit" | "delete" | "move" | "execute" | "fetch" | "switch_mode");
                    if is_barred {
                        request.refuse()
                    } else {
                        request.allow()
                    }
                    return Ok(());
                }
                let view = self.host.engine.settings();
                if let Some(Err(call)) = self.hold.as_ref().map(|hold| hold.check(&request, &view.settings)) {
                    request.refuse();
                    self.turn.add(Entry::Blocked(call), self.host.engine.now());
                    return Ok(());
                }
                let raised = self.requests.raise(
                    &self.host,
                    &self.item,
                    &session.process.agent.info.label,
                    session.patience(),
                    *request,
                );
                self.turn.add(Entry::Permission(raised.await?), self.host.engine.now());
                self.save().await?;
            }
            Some(heard) => self.turn.hear(heard, self.host.engine.now()),
            None => {}
        }
        Ok(())
    }

    /// Makes lines of the calls that a hook has blocked.
    async fn show_blocked(&mut self) -> roost_api::Result<()> {
        if self.hold.as_ref().is_some_and(|hold| hold.mode.restricts()) {
            let item = self.item.clone();
            for call in self.host.write(Relaxed, move |cx| roost_modes::blocked::take(cx.db, &item)).await? {
                self.turn.add(Entry::Blocked(call), self.host.engine.now());
            }
        }
        Ok(())
    }

    /// Also shows what it saves, for a window that opened the conversation since the last save.
    async fn save(&mut self) -> roost_api::Result<()> {
        let (item, (lines, outputs)) = (self.item.clone(), self.turn.take_unsaved());
        let stored = lines.clone();
        self.host
            .with_engine(move |engine| {
                outputs.iter().try_for_each(|(line, text)| files::save_output(&engine.home, &item, *line, text))?;
                engine.write(Relaxed, |cx| stored.iter().try_for_each(|line| transcript::save(cx.db, &item, line)))
            })
            .await?;
        self.host.publish(Event::Said { item: self.item.clone(), lines });
        Ok(())
    }
}

async fn give_up(process: &Process, waited: Duration) -> Fault {
    process.stop(Reason::Failed(t!("agent-silent", agent = &process.agent.info.label, seconds = waited.as_secs())));
    process.ended().await
}

fn tools_name(item: &str) -> String {
    format!("roost_{item}")
}
