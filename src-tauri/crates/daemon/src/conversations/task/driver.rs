//! Runs the state machine: it carries out each step, and lets an order cut the step short.

use std::pin::pin;

use roost_conversations::Turn;
use roost_conversations::machine::{Ending, Input, Machine, Order, Step};
use roost_protocol::{Event, Fault, ItemId};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use super::state::{STOP_TIMEOUT, Task};
use crate::agents::minutes;
use crate::conversations::state::Conversations;
use crate::core::next_event;

pub async fn run(conversations: Conversations, item: ItemId, mut orders: UnboundedReceiver<Order>) {
    let (mut task, mut machine, mut step) = (Task::new(conversations, item), Machine::default(), Step::Idle);
    loop {
        step = if step == Step::Idle {
            let Some(order) = task.idle(&mut orders).await else { return };
            machine.handle(Input::Order(order)).unwrap_or(Step::Idle)
        } else {
            let mut work = pin!(task.carry_out(step));
            loop {
                let input = tokio::select! {
                    outcome = &mut work => outcome,
                    Some(order) = orders.recv(), if machine.takes_orders() => Input::Order(order),
                };
                if let Some(next) = machine.handle(input) {
                    break next;
                }
            }
        };
    }
}

impl Task {
    async fn carry_out(&mut self, step: Step) -> Input {
        let done_or_failed = |result: Result<(), Fault>| {
            result.map_or_else(|fault| Input::Ended(Ending::Failed(fault)), |()| Input::Done)
        };
        match step {
            Step::Open { is_for_turn } => {
                self.hook_was_missing &= !is_for_turn;
                done_or_failed(self.prepare().await)
            }
            Step::Send(start) => done_or_failed(self.send(&start).await),
            Step::Listen => Input::Ended(self.listen().await.unwrap_or_else(Ending::Failed)),
            Step::Finish(start, ending) => {
                self.finish(start, ending).await;
                Input::Done
            }
            Step::Store { after } => {
                if !after.is_zero() {
                    sleep(after).await;
                }
                self.store().await
            }
            Step::Drain => {
                self.drain().await;
                Input::Done
            }
            Step::AwaitWrite => {
                let mut events = self.core.subscribe();
                while next_event(&mut events).await.is_some_and(|event| !matches!(event, Event::Changed(_))) {}
                Input::Done
            }
            Step::Idle => std::future::pending().await,
        }
    }

    /// Waits for the next order. Returns `None` to end the task, which a later order restarts.
    async fn idle(&mut self, orders: &mut UnboundedReceiver<Order>) -> Option<Order> {
        (self.lease, self.turn) = (None, Turn::default());
        // The session needs its own idle timer, since other conversations may keep the agent's process running.
        let mut unused = pin!(sleep(minutes(self.core.engine.settings().settings.agent_idle_minutes)));
        loop {
            let Some(session) = &mut self.session else { return self.conversations.dismiss(&self.item, orders) };
            let (process, can_resume) = (session.process.clone(), session.can_resume());
            tokio::select! {
                order = orders.recv() => return order,
                Some(update) = session.update.recv() => session.handle_outside_turn(update),
                _ = process.ended() => self.session = None,
                () = &mut unused, if can_resume => {
                    // Restore the agent's own mode, or reloading the session would treat the current one as normal.
                    let _ = timeout(STOP_TIMEOUT, session.release()).await;
                    self.session = None;
                }
            }
            self.publish_offer().await;
        }
    }
}
