//! A chat's state, as plain rules over its last event and the time.

use roost_protocol::{ChatState, ItemId, Millis, Mode, Settings, Text};
use serde::{Deserialize, Serialize};

use roost_process::Process;

/// What last happened. Any event applies from any stage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Working,
    /// The turn ended on a promise, by its words.
    Promised,
    /// The turn ended and left work running. Its words may have asked something too.
    Background {
        asked: bool,
    },
    /// The agent shows a question or an approval, and cannot go on.
    Prompting,
    /// The same, and the request has a row of its own.
    Requesting,
    /// The turn ended on a question, by its words.
    Asked,
    Interrupted,
    Failed,
    /// Its process died in the middle of a turn.
    Gone,
    Replied,
}

impl Stage {
    fn is_agents_move(self) -> bool {
        matches!(self, Self::Working | Self::Promised | Self::Background { .. } | Self::Gone | Self::Failed)
    }

    /// Whether the chat's process must be alive for the stage to be true.
    pub fn needs_process(self) -> bool {
        matches!(self, Self::Working | Self::Promised | Self::Background { .. } | Self::Prompting | Self::Requesting)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chat {
    /// The agent and the chat's thread, session or item.
    pub key: String,
    #[serde(skip)]
    pub item: Option<ItemId>,
    /// It is a conversation in Roost.
    pub is_own: bool,
    pub agent: String,
    pub name: String,
    pub session: String,
    pub thread: String,
    pub platform: String,
    pub profile: String,
    pub cwd: String,
    /// Where the agent keeps the messages.
    pub history: String,
    pub process: Option<Process>,
    /// The Roost that is passing on a reply just now.
    pub relay: Option<Process>,
    /// The mode that its process was started with.
    pub named_mode: Option<Mode>,
    pub waits: Vec<Wait>,
    pub stage: Stage,
    /// The question, the promise or the cause, in a line.
    pub note: Text,
    /// When the move last changed hands.
    pub since: Millis,
    pub updated: Millis,
    /// A snooze keeps it from counting as idle until then.
    pub kept_until: Millis,
    /// The language of the person's last message.
    pub chinese: bool,
}

/// A call that cannot go on without the person. Several can wait at once.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wait {
    /// Tells the call when it ends. Empty where the agent does not say which it is.
    pub call: String,
    pub note: Text,
    pub by_subagent: bool,
    /// Its own row, and the hook that waits for the answer to it.
    pub request: Option<ItemId>,
    pub hook: Option<Process>,
}

/// A row of the plugin that Roost replaces.
pub struct Adopted {
    pub thread: String,
    pub name: String,
    pub history: String,
    pub note: String,
    pub state: Stage,
    pub chinese: bool,
    pub since: Millis,
    pub updated: Millis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status {
    pub state: ChatState,
    pub guessed: bool,
    /// It belongs under Needs you.
    pub needs_person: bool,
    /// It has been idle for so long that it is not shown.
    pub is_stale: bool,
    /// When any of this next changes with no event.
    pub changes_at: Option<Millis>,
}

impl Chat {
    pub fn enter(&mut self, stage: Stage, note: Text, now: Millis) {
        if self.updated == 0 || stage.is_agents_move() != self.stage.is_agents_move() {
            self.since = now;
        }
        (self.stage, self.note, self.updated) = (stage, note, now);
    }

    /// Enters the stage that its waits call for.
    pub fn follow_waits(&mut self, now: Millis) {
        let (stage, note) = match (self.waits.iter().find(|wait| wait.request.is_none()), self.waits.first()) {
            (Some(wait), _) => (Stage::Prompting, wait.note.clone()),
            (None, Some(wait)) => (Stage::Requesting, wait.note.clone()),
            (None, None) => (Stage::Working, Text::default()),
        };
        self.enter(stage, note, now);
    }

    pub fn status(&self, now: Millis, settings: &Settings) -> Status {
        use ChatState::*;
        let after = |minutes: f64| self.updated + (minutes * 60_000.0) as Millis;
        let unless_off = |minutes: f64| (minutes > 0.0).then(|| after(minutes));
        let (grace, timeout) = (Some(after(settings.chat_grace_min)), unless_off(settings.working_timeout_min));
        // What it is at first, and from when on it needs the person, as what.
        let (first, from, then) = match self.stage {
            // Roost fails its own silent turns itself.
            Stage::Working => (Working, timeout.filter(|_| !self.is_own), Stalled),
            Stage::Promised => (Working, Some(after(settings.promise_grace_min)), Stalled),
            // Running work outranks the words, but a server that never ends must not hide a question for ever.
            Stage::Background { asked } => (Working, timeout.filter(|_| asked), YourMove),
            Stage::Prompting => (YourMove, Some(Millis::MIN), YourMove),
            Stage::Requesting => (YourMove, None, YourMove),
            // Whoever interrupts is in the chat, and most likely about to write.
            Stage::Asked | Stage::Interrupted => (YourMove, grace, YourMove),
            Stage::Failed => (Stalled, grace, Stalled),
            Stage::Gone => (Stalled, Some(Millis::MIN), Stalled),
            Stage::Replied => (Done, None, Done),
        };
        let has_card = self.is_own && self.stage == Stage::Prompting;
        let stale_at = unless_off(settings.stale_days * 24.0 * 60.0)
            .filter(|_| !has_card)
            .map(|at| at + (self.kept_until - self.updated).max(0));
        let has_come = |moment: Option<Millis>| moment.is_some_and(|moment| moment <= now);
        Status {
            state: if has_come(from) { then } else { first },
            guessed: self.stage == Stage::Asked || has_come(from) && first == Working,
            needs_person: has_come(from) && !has_come(stale_at) && !self.is_muted(settings),
            is_stale: has_come(stale_at),
            changes_at: [from, stale_at].into_iter().flatten().filter(|at| *at > now && !has_come(stale_at)).min(),
        }
    }

    /// The narrowest name by which `muted_chats` can mute it with its like.
    pub fn source(&self) -> &str {
        if self.thread.is_empty() { &self.agent } else { &self.platform }
    }

    pub fn is_muted(&self, settings: &Settings) -> bool {
        let mutes = |muted: &String| {
            let folder = roost_store::expand_home(muted);
            [&self.agent, &self.platform].iter().any(|name| name.eq_ignore_ascii_case(muted))
                || folder.is_absolute() && std::path::Path::new(&self.cwd).starts_with(folder)
        };
        !self.is_own && settings.muted_chats.iter().any(mutes)
    }
}
