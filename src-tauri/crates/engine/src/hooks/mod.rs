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

use roost_modes::Markers;
use roost_protocol::Result;
use roost_store::Home;
use roost_vendors::{Answer, Event, Hook, Origin, Presence, VendorRef};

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
    vendor: VendorRef,
    origin: Origin,
    /// The chat is a conversation in Roost, or something that one of those has started.
    is_own: bool,
}

impl Caller {
    /// A conversation in Roost is followed through ACP, and whatever it starts is its subagent.
    fn is_followed(&self) -> bool {
        !self.is_own && self.origin.presence != Presence::Unattended && !self.id().is_empty()
    }

    fn id(&self) -> &str {
        if self.origin.thread.is_empty() { &self.origin.session } else { &self.origin.thread }
    }

    fn key(&self) -> String {
        format!("{}:{}", self.vendor.key(), self.id())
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

pub fn answer(home: Home, vendor: VendorRef, Hook { origin, event }: &Hook) -> Result<Answer> {
    let markers = Markers::new(home.path());
    if origin.is_shared && origin.presence != Presence::Background && matches!(event, Event::Prompt { .. }) {
        markers.disown_outside_a_turn(&origin.session)?;
    }
    let is_own = std::env::var(roost_process::MARKER).is_ok_and(|mark| !mark.is_empty())
        || origin.is_shared && markers.is_own(&origin.session);
    let caller = Caller { home, vendor, origin: origin.clone(), is_own };
    let verdict = match event {
        Event::Hello => return modes::report_hooked(&caller).map(|()| Answer::Nothing),
        Event::Command { name, arguments } => return Ok(Answer::Say(commands::run(&caller, name, arguments))),
        Event::Permission { name, input } if caller.is_followed() => {
            return Ok(permission::ask(&caller, name, input).unwrap_or(Answer::Nothing));
        }
        Event::Prompt { text, takes_no_note, hides_calls } => match modes::begin_turn(&caller, *hides_calls)? {
            Answer::Nothing if !takes_no_note => modes::note(&caller, text),
            verdict => verdict,
        },
        Event::Approval { call: Some((name, input)), .. } => modes::check(&caller, name, input),
        Event::ToolCall { name, input } => match modes::check(&caller, name, input) {
            Answer::Nothing => dead_drop::admit(&caller, name),
            blocked => blocked,
        },
        _ => Answer::Nothing,
    };
    let is_routine = match event {
        Event::ToolCall { name, input } | Event::ToolDone { name, input } => vendor.question(name, input).is_none(),
        _ => false,
    };
    if !caller.is_followed() || is_routine && caller.is_calm() || matches!(verdict, Answer::Block(_)) {
        return Ok(verdict);
    }
    let event = event.clone();
    let followed = caller.briefly(move |caller, engine| following::follow(caller, engine, &event));
    Ok(followed.filter(|_| verdict == Answer::Nothing).unwrap_or(verdict))
}
