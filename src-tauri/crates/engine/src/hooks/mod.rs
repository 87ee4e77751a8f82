//! What `roost hook` does with an agent's event. The mode and the gate need no database, and following
//! the chat may fail or be cut short without the agent ever knowing.

mod calm;
mod commands;
mod dead_drop;
mod following;
mod modes;
mod permission;

use std::sync::mpsc;
use std::time::Duration;

use roost_api::Result;
use roost_hosts::{Agent, Answer, Event, Hook, Origin, Presence};
use roost_store::Home;

use crate::{Engine, guest, system_clock};

/// An agent is held up no longer than this by a busy database.
const DATABASE_PATIENCE: Duration = Duration::from_millis(1_500);

/// With no host, closing the database folds its log in, which takes two syncs and the next log two more,
/// while opening it reads the whole log. So a hook closes it only once the log has grown this long.
const LONG_LOG: u64 = 512 * 1024;

/// A hook, and what the environment says of its agent.
#[derive(Clone)]
struct Caller {
    home: Home,
    agent: Agent,
    origin: Origin,
    /// Set if Roost started the agent, or something that did.
    mark: Option<String>,
}

impl Caller {
    /// A conversation in Roost is followed through ACP, and whatever it starts is its subagent.
    fn is_followed(&self) -> bool {
        self.mark.is_none() && self.origin.presence != Presence::Unattended && !self.id().is_empty()
    }

    fn id(&self) -> &str {
        if self.origin.thread.is_empty() { &self.origin.session } else { &self.origin.thread }
    }

    fn key(&self) -> String {
        format!("{}:{}", self.agent.key(), self.id())
    }

    fn open(&self) -> Result<Engine> {
        guest::open(&self.home, system_clock())
    }

    /// A transaction that the process's exit cuts off is rolled back.
    fn briefly<T: Send + 'static>(&self, work: impl FnOnce(&Self, &Engine) -> Result<T> + Send + 'static) -> Option<T> {
        let (caller, (done, outcome)) = (self.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let Ok(engine) = caller.open() else { return };
            let outcome = work(&caller, &engine).ok();
            if caller.home.write_ahead_log().metadata().is_ok_and(|log| log.len() > LONG_LOG) {
                drop(engine);
            } else {
                // A closing that began now would race the exit, which then has to wait out its sync.
                std::mem::forget(engine);
            }
            let _ = done.send(outcome);
        });
        outcome.recv_timeout(DATABASE_PATIENCE).ok().flatten()
    }
}

pub fn answer(home: Home, agent: Agent, Hook { origin, event }: &Hook) -> Result<Answer> {
    let mark = std::env::var(roost_agents::environment::MARKER).ok().filter(|mark| !mark.is_empty());
    let caller = Caller { home, agent, origin: origin.clone(), mark };
    let verdict = match event {
        Event::Hello => return modes::greet(&caller).map(|()| Answer::Nothing),
        Event::Command { name, arguments } => return Ok(Answer::Say(commands::run(&caller, name, arguments))),
        Event::Permission { name, input } if caller.is_followed() => {
            return Ok(permission::ask(&caller, name, input).unwrap_or(Answer::Nothing));
        }
        Event::Prompt { text, takes_no_note: false } => modes::note(&caller, text),
        Event::ToolCall { name, input } => match modes::check(&caller, name, input) {
            Answer::Nothing => dead_drop::admit(&caller, name),
            blocked => blocked,
        },
        _ => Answer::Nothing,
    };
    let is_routine = match event {
        Event::ToolCall { name, input } | Event::ToolDone { name, input } => following::question(name, input).is_none(),
        _ => false,
    };
    if !caller.is_followed() || is_routine && caller.is_calm() || matches!(verdict, Answer::Block(_)) {
        return Ok(verdict);
    }
    let event = event.clone();
    let followed = caller.briefly(move |caller, engine| following::follow(caller, engine, &event));
    Ok(followed.filter(|_| verdict == Answer::Nothing).unwrap_or(verdict))
}
