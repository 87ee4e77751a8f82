//! A chat's mode, as its hooks see it: the note for a turn, and the gate for a call.

use roost_modes::gate::{self, Gate};
use roost_modes::notes::{self, DebugStage};
use roost_modes::viewers::Viewer;
use roost_modes::{Action, Chat, Markers, Plans, blocked};
use roost_protocol::{Blocked, Mode, Result};
use roost_store::Durability::Relaxed;
use roost_vendors::{Answer, Client, Presence};
use serde_json::Value;

use super::Caller;
use crate::modes::plan_stamp;

impl Caller {
    pub(super) fn markers(&self) -> Markers {
        Markers::new(self.home.path())
    }

    /// `ROOST_MODE`, as the person's terminal has it.
    pub(super) fn named_mode(&self) -> String {
        let of_viewer = if self.origin.is_shared { self.markers().viewers(&self.origin.session).mode } else { None };
        of_viewer.map_or_else(|| std::env::var("ROOST_MODE").unwrap_or_default(), |mode| mode.name().to_owned())
    }

    pub(super) fn mode(&self) -> Mode {
        self.markers().mode_of(&Chat {
            session: &self.origin.session,
            thread: &self.origin.thread,
            is_own: self.is_own,
            is_unattended: self.origin.presence == Presence::Unattended,
            named: &self.named_mode(),
        })
    }

    fn plans(&self) -> Plans {
        let root = self.markers().plan_root(&self.origin.session).unwrap_or_else(|| self.origin.cwd.clone().into());
        Plans::new(root, self.vendor.description().plans_parent).seen_from(&self.origin.cwd)
    }
}

/// Tells the conversation that its session's calls will pass the gate.
pub(super) fn report_hooked(caller: &Caller) -> Result<()> {
    if !caller.is_own || caller.origin.session.is_empty() || gate::is_switched_off() {
        return Ok(());
    }
    caller.markers().note_hooked(&caller.origin.session, caller.vendor.key())
}

/// Settles the mode of a turn, and refuses the turn if the gate could not hold it to that.
pub(super) fn begin_turn(caller: &Caller, hides_calls: bool) -> Result<Answer> {
    report_hooked(caller)?;
    let origin = &caller.origin;
    if origin.is_shared && !caller.is_own && origin.presence != Presence::Background {
        let clients = roost_vendors::clients(caller.vendor, origin);
        let running: Vec<Viewer> = clients.iter().filter_map(viewer).collect();
        let folder = std::fs::canonicalize(&origin.cwd).unwrap_or_default();
        let markers = caller.markers();
        markers.set_viewers(&origin.session, &markers.viewers(&origin.session).narrowed(&running, &folder))?;
    }
    if !caller.mode().restricts() {
        return Ok(Answer::Nothing);
    }
    let gap = caller.vendor.why_gate_would_miss(origin, hides_calls, caller.is_own);
    let is_enforced = || gate::is_enforced(&roost_store::settings::load_file(&caller.home));
    Ok(gap.filter(|_| is_enforced()).map_or(Answer::Nothing, Answer::Block))
}

/// `None` for a client that Roost started, whose sessions are known as Roost's own.
fn viewer(client: &Client) -> Option<Viewer> {
    let mode = match Mode::named(client.variable("ROOST_MODE")) {
        _ if gate::means_off(client.variable(gate::ENFORCE)) => Some(Mode::Agent),
        None if client.variable("ROOST_UNATTENDED") == "1" => Some(Mode::Agent),
        named => named,
    };
    let is_roosts = !client.variable(roost_process::MARKER).is_empty();
    (!is_roosts).then(|| Viewer { pid: client.pid, folder: client.folder.clone(), resumes: client.resumes, mode })
}

pub(super) fn note(caller: &Caller, text: &str) -> Answer {
    let (markers, session) = (caller.markers(), &caller.origin.session);
    let note = if caller.origin.presence == Presence::Background || session.is_empty() {
        None
    } else if caller.is_own {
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
            let Err(call) = gate.check(tool, &Action::of(tool, input, &roost_vendors::tool_names())) else {
                return Answer::Nothing;
            };
            let explanation = gate::explain(&call);
            (call, explanation)
        }
    };
    if caller.is_own && caller.origin.presence != Presence::Background {
        caller.briefly(move |caller, engine| {
            engine.write(Relaxed, |cx| {
                let item = roost_conversations::transcript::item_with_session(cx.db, &caller.origin.session)?;
                item.iter().try_for_each(|item| blocked::add(cx.db, item, &call))
            })
        });
    }
    Answer::Block(explanation)
}
