//! Holds one turn to its mode, and afterwards checks what came of it.

use std::ffi::OsString;
use std::time::Duration;

use roost_agents::catalog::Agent;
use roost_agents::{Request, Session, Turn, transcript};
use roost_api::{Blocked, Card, CardChoice, CardKind, Entry, Error, Fault, Message, Mode, Reach, Result, Settings};
use roost_deaddrop::fence::Fence;
use roost_inbox::Context;
use roost_modes::cards::{self, Directive};
use roost_modes::gate::{self, Gate};
use roost_modes::notes::{self, DebugStage};
use roost_modes::worktree::Snapshot;
use roost_modes::{Action, Plans, leftovers};
use roost_words::t;

use crate::host::{Host, blocking};
use crate::modes::plan_stamp;

/// In a work tree so large that git takes longer, the turn goes unchecked.
const GIT_PATIENCE: Duration = Duration::from_secs(10);

/// Whose hooks the agent has, by the program that it runs as.
pub(super) fn family(agent: &Agent) -> Option<roost_hosts::Agent> {
    let program = std::path::Path::new(agent.command.first().filter(|_| !agent.remote)?).file_stem()?.to_str()?;
    roost_hosts::Agent::named(program.split('-').next()?)
}

/// The profile of Hermes's that its command names.
pub(super) fn profile(agent: &Agent) -> Option<&str> {
    agent.command.iter().skip_while(|word| *word != "--profile").nth(1).map(String::as_str)
}

pub(super) fn reach(agent: &Agent, is_hooked: bool, settings: &Settings) -> Reach {
    match () {
        () if !gate::is_enforced(settings) => Reach::Off,
        () if agent.remote => Reach::Remote,
        () if is_hooked => Reach::Hook,
        () => Reach::Requests,
    }
}

/// Whether a hook has really spoken from this process. Its configuration alone proves nothing.
pub(super) fn is_hooked(host: &Host, session: &Session) -> bool {
    family(&session.process.agent).is_some_and(|family| host.markers().is_hooked(&session.process.mark, family.key()))
}

/// What a turn in Debug is for, by the card that came before the message at `asked_at`.
pub(super) fn debug_stage(cx: Context, item: &str, asked_at: u32) -> roost_store::Result<DebugStage> {
    let Some(line) = transcript::newest(cx.db, item, "card", asked_at)? else { return Ok(DebugStage::Unknown) };
    let answers_it = transcript::newest(cx.db, item, "person", asked_at)?.is_none_or(|said| said.number < line.number);
    Ok(match line.entry {
        Entry::Card(Card { chosen: Some(CardChoice::Fixed), .. }) if answers_it => DebugStage::CleanUp,
        Entry::Card(Card { kind: CardKind::Debug { round }, chosen: None | Some(CardChoice::StillBroken) }) => {
            DebugStage::Round(round.unwrap_or(1) + 1)
        }
        _ => DebugStage::Unknown,
    })
}

pub(super) struct Hold {
    pub mode: Mode,
    debug: DebugStage,
    plans: Plans,
    is_hooked: bool,
    remote: bool,
    path: OsString,
    before: Option<Snapshot>,
    /// Its hooks hold it to a fence, which is narrower than any mode.
    pub is_fenced: bool,
}

impl Hold {
    /// Marks the session for its hooks, and sets the agent's own restrictions.
    pub async fn begin(
        host: &Host,
        session: &mut Session,
        mode: Mode,
        debug: DebugStage,
    ) -> std::result::Result<Self, Fault> {
        let (agent, is_hooked) = (session.process.agent.clone(), is_hooked(host, session));
        let (markers, id, cwd) = (host.markers(), session.id.clone(), session.cwd.clone());
        let mark = move || match mode {
            Mode::Agent => markers.unset(&id),
            Mode::Plan => markers.set(&id, mode).and_then(|()| markers.set_plan_root(&id, &cwd)),
            _ => markers.set(&id, mode),
        };
        blocking(mark).await?;
        if mode.restricts() && gate::is_enforced(&host.engine.settings().settings) {
            session.restrain(mode == Mode::Ask && !is_hooked).await?;
        } else {
            session.release().await?;
        }
        let (cwd, path) = (session.cwd.clone(), agent.path.clone());
        let before = match mode.restricts() && !agent.remote {
            true => with_git(move || Snapshot::take(&cwd, &path)).await,
            false => None,
        };
        let plans = Plans::new(&session.cwd, session.is_hermes());
        Ok(Self { mode, debug, plans, is_hooked, remote: agent.remote, path: agent.path, before, is_fenced: false })
    }

    /// The same for Dead Drop's conversation. It is marked as Ask too, so that its shims block if Roost cannot run.
    pub async fn fence_in(host: &Host, session: &mut Session, fence: &Fence) -> std::result::Result<Self, Fault> {
        let agent = session.process.agent.clone();
        if !is_hooked(host, session) || super::mail::why_not(&agent).is_some() {
            // A new process may load them.
            host.retire(&session.process);
            return Err(Error::conflict(t!("drop-unhooked", agent = agent.info.label)).into());
        }
        let (markers, id, fence) = (host.markers(), session.id.clone(), serde_json::json!(fence).to_string());
        blocking(move || markers.set_fence(&id, &fence).and_then(|()| markers.set(&id, Mode::Ask))).await?;
        session.restrain(false).await?;
        let (plans, debug) = (Plans::new(&session.cwd, false), DebugStage::Unknown);
        Ok(Self {
            mode: Mode::Ask,
            debug,
            plans,
            is_hooked: true,
            remote: false,
            path: agent.path,
            before: None,
            is_fenced: true,
        })
    }

    /// The note, if it has to go in the prompt. A hook keeps it out of the message that the agent stores.
    pub async fn pass_note(
        &self,
        host: &Host,
        session: &Session,
        message: &Message,
        before: Mode,
    ) -> Result<Option<String>> {
        let (plans, stamp) = (self.plans.whole_folder(), plan_stamp(self.mode, host.engine.now()));
        let turn =
            notes::Turn { mode: self.mode, before, plans: &plans, stamp: &stamp, has_cards: true, debug: self.debug };
        let note = notes::note(&turn).filter(|_| !notes::is_slash_command(&message.text));
        // Hermes drops a hook's note from a message with pictures.
        let by_hook = self.is_hooked
            && !message.attachments.iter().any(|attachment| roost_agents::image_type(&attachment.name).is_some())
            && matches!(family(&session.process.agent), Some(roost_hosts::Agent::Hermes | roost_hosts::Agent::Claude));
        let (markers, id) = (host.markers(), session.id.clone());
        blocking(move || {
            markers.take_note(&id);
            match note {
                Some(note) if by_hook => markers.leave_note(&id, &note).map(|()| None),
                note => Ok(note),
            }
        })
        .await
    }

    /// A request that passes still goes to the person: Roost allows nothing that the agent would ask about.
    pub fn check(&self, request: &Request, settings: &Settings) -> std::result::Result<(), Blocked> {
        if self.is_hooked {
            return Ok(());
        }
        let action = match Action::of_kind(&request.kind, &request.input, &request.paths) {
            Action::Unknown if matches!(&*request.kind, "" | "other") => Action::of(&request.title, &request.input),
            action => action,
        };
        let tool = if matches!(action, Action::Write(_)) { &request.kind } else { &request.title };
        Gate { mode: self.mode, settings, plans: &self.plans }.check(tool, &action)
    }

    /// The lines that end the turn: what changed, and the card, whose directive leaves the reply.
    pub async fn end(self, turn: &mut Turn, finished: bool) -> Vec<Entry> {
        let Self { mode, debug, plans, remote, path, before, .. } = self;
        let suits = |directive: &Directive| match directive {
            Directive::Debug(_) => mode == Mode::Debug,
            Directive::Questions(_) | Directive::Approve(_) => mode == Mode::Plan,
        };
        // Hermes may prod its model for more after the reply that ended on the directive.
        let mut directive = None;
        turn.shorten_replies(|reply| {
            let (found, rest) = cards::directive(reply).filter(|(found, _)| finished && suits(found))?;
            directive = Some(found);
            Some(rest.len())
        });

        let mut entries = Vec::new();
        if let Some(before) = before {
            let except = (mode == Mode::Plan).then(|| std::path::PathBuf::from(plans.whole_folder()));
            entries.extend(with_git(move || before.changes(&path, except.as_deref())).await.map(
                |changed| match mode {
                    _ if changed.count > 0 => Entry::Changed(changed),
                    Mode::Plan => Entry::Notice(t!("mode-only-the-plan")),
                    _ => Entry::Notice(t!("mode-no-changes")),
                },
            ));
        }
        let card = |kind| Entry::Card(Card { kind, chosen: None });
        let cleaned_up = finished && mode == Mode::Debug && debug == DebugStage::CleanUp;
        let last = blocking(move || {
            Ok(Some(match directive {
                _ if cleaned_up && remote => Entry::Notice(t!("mode-search-remote")),
                _ if cleaned_up => match leftovers::search(plans.cwd()) {
                    (found, _) if found.count > 0 => card(CardKind::Leftovers(found)),
                    (_, true) => Entry::Notice(t!("mode-no-leftovers")),
                    (_, false) => Entry::Notice(t!("mode-search-cut")),
                },
                Some(directive) => card(directive.card(&plans, remote)?),
                None => return Ok(None),
            }))
        });
        entries.extend(last.await.unwrap_or_else(|error| Some(Entry::Notice(error.message))));
        entries
    }
}

async fn with_git<T: Send + 'static>(look: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
    tokio::time::timeout(GIT_PATIENCE, tokio::task::spawn_blocking(look)).await.ok()?.ok()?
}
