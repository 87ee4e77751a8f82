//! A chat's mode, as its hooks see it: the note for a turn, and the gate for a call.

use roost_api::{Blocked, Mode, Result};
use roost_hosts::{Agent, Answer, Presence};
use roost_modes::gate::{self, Gate};
use roost_modes::notes::{self, DebugStage};
use roost_modes::{Action, Chat, Markers, Plans, blocked};
use roost_store::Durability::Relaxed;
use serde_json::Value;

use super::Caller;
use crate::modes::plan_stamp;

impl Caller {
    pub(super) fn markers(&self) -> Markers {
        Markers::new(self.home.path())
    }

    pub(super) fn mode(&self) -> Mode {
        self.markers().mode_of(&Chat {
            session: &self.origin.session,
            thread: &self.origin.thread,
            is_own: self.mark.is_some(),
            is_unattended: self.origin.presence == Presence::Unattended,
            named: &std::env::var("ROOST_MODE").unwrap_or_default(),
        })
    }

    fn plans(&self) -> Plans {
        let root = self.markers().plan_root(&self.origin.session).unwrap_or_else(|| self.origin.cwd.clone().into());
        Plans::new(root, self.agent == Agent::Hermes).seen_from(&self.origin.cwd)
    }
}

pub(super) fn greet(caller: &Caller) -> Result<()> {
    caller.mark.iter().try_for_each(|mark| caller.markers().note_hooked(mark, caller.agent.key()))
}

pub(super) fn note(caller: &Caller, text: &str) -> Answer {
    let (markers, session) = (caller.markers(), &caller.origin.session);
    let note = if caller.origin.presence == Presence::Background || session.is_empty() {
        None
    } else if caller.mark.is_some() {
        markers.take_note(session)
    } else if notes::is_slash_command(text) {
        None
    } else {
        let mode = caller.mode();
        let before = markers.tell(session, mode);
        if mode == Mode::Plan {
            // Without it, the plans go where the shell is.
            let _ = markers.set_plan_root(session, caller.origin.cwd.as_ref());
        }
        let (plans, stamp) = (caller.plans().whole_folder(), plan_stamp(mode, crate::system_clock()()));
        notes::note(&notes::Turn {
            mode,
            before,
            plans: &plans,
            stamp: &stamp,
            has_cards: false,
            debug: DebugStage::Unknown,
        })
    };
    note.map_or(Answer::Nothing, Answer::Note)
}

pub(super) fn check(caller: &Caller, tool: &str, input: &Value) -> Answer {
    let mode = caller.mode();
    let (call, explanation) = match super::dead_drop::fence(caller, tool, input) {
        Some(Ok(())) => return Answer::Nothing,
        Some(Err(reason)) => {
            let explanation = format!("Blocked by Roost: {reason}. Nothing was run. Do not look for another way.");
            let what = roost_text::shorten(&roost_text::line(&format!("{tool} {input}")), 600);
            (Blocked { mode: Mode::Agent, what, reason }, explanation)
        }
        None if !mode.restricts() => return Answer::Nothing,
        None => {
            let settings = roost_store::settings::load_file(&caller.home);
            let gate = Gate { mode, settings: &settings, plans: &caller.plans() };
            let Err(call) = gate.check(tool, &Action::of(tool, input)) else { return Answer::Nothing };
            let explanation = gate::explain(&call);
            (call, explanation)
        }
    };
    if caller.mark.is_some() && caller.origin.presence != Presence::Background {
        caller.briefly(move |caller, engine| {
            engine.write(Relaxed, |cx| {
                let item = roost_agents::transcript::item_with_session(cx.db, &caller.origin.session)?;
                item.iter().try_for_each(|item| blocked::add(cx.db, item, &call))
            })
        });
    }
    Answer::Block(explanation)
}
