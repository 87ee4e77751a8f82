//! Composer modes, and the cards and findings that they put in a conversation.

use crate::Text;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Ask,
    #[default]
    Agent,
    Plan,
    Debug,
}

impl Mode {
    /// In the order in which Shift+Tab goes through them.
    pub const ALL: [Self; 4] = [Self::Ask, Self::Agent, Self::Plan, Self::Debug];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Agent => "agent",
            Self::Plan => "plan",
            Self::Debug => "debug",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "off" | "none" | "normal" => Some(Self::Agent),
            name => Self::ALL.into_iter().find(|mode| mode.name() == name),
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Whether the gate applies.
    pub fn restricts(self) -> bool {
        matches!(self, Self::Ask | Self::Plan)
    }
}

/// How Ask and Plan are enforced on an agent, or why they are not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// Every tool call passes the gate.
    Hook,
    /// It enforces a read-only mode of its own, and asks before it goes beyond that.
    ReadOnly,
    /// Like `ReadOnly`, but only for Ask, because that mode cannot write a plan file.
    ReadOnlyInAsk,
    /// Connecting it would give it hooks.
    Unconnected,
    /// A setting of the agent's switches its hooks off.
    HooksOff,
    /// The agent should have hooks, but none ran in its last turn.
    Silent,
    /// Only the calls for which it asks permission can be refused.
    Requests,
    /// It runs on another machine.
    Remote,
    /// The person has switched enforcement off.
    Off,
}

impl Reach {
    /// Returns the enforcement that applies to a turn in this mode.
    pub fn in_mode(self, mode: Mode) -> Self {
        match (self, mode) {
            (Self::ReadOnlyInAsk, Mode::Ask) => Self::ReadOnly,
            (Self::ReadOnlyInAsk, _) => Self::Requests,
            _ => self,
        }
    }

    /// Returns whether a turn in this mode may be sent. `unenforced` is the person's consent, which counts only for an
    /// agent on which modes cannot be enforced at all.
    pub fn admits(self, mode: Mode, unenforced: bool) -> bool {
        match self.in_mode(mode) {
            _ if !mode.restricts() => true,
            Self::Hook | Self::ReadOnly | Self::ReadOnlyInAsk | Self::Off => true,
            Self::Requests | Self::Remote => unenforced,
            Self::Unconnected | Self::HooksOff | Self::Silent => false,
        }
    }
}

/// A tool call that the gate has stopped.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Blocked {
    pub mode: Mode,
    /// The command, or the tool and its file.
    pub what: String,
    pub reason: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub kind: CardKind,
    /// The button that was pressed. A card works once.
    pub chosen: Option<CardChoice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    /// `questions` is empty if their file could not be read.
    Questions {
        title: String,
        questions: Vec<Question>,
    },
    /// `file` is relative to the working folder.
    Plan {
        title: String,
        file: String,
    },
    Debug {
        round: Option<u16>,
    },
    /// Instrumentation that a search finds after the clean-up.
    Leftovers(Findings),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardChoice {
    /// One for each question.
    Answers(Vec<String>),
    Implement,
    Modify(String),
    StillBroken,
    Fixed,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The first few findings, one line each.
    pub places: Vec<String>,
    pub count: usize,
}

/// Returns the mode of one chat outside Roost, or the default mode. If `mode` is given, sets it first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct UseMode {
    pub session: Option<String>,
    pub mode: Option<Mode>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SetMode {
    pub item: crate::ItemId,
    pub mode: Mode,
}

/// Presses a button of the newest card, which sends an ordinary message.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UseCard {
    pub item: crate::ItemId,
    pub line: u32,
    pub choice: CardChoice,
}

/// Sends the message that led to a blocked call again, in Agent mode.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RepeatInAgentMode {
    pub item: crate::ItemId,
    pub line: u32,
}

/// The plan of a card, as it is on the disk now.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ReadPlan {
    pub item: crate::ItemId,
    pub line: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlanText {
    /// Markdown, which the gateway turns into HTML on its way to the page.
    pub text: String,
    pub is_cut: bool,
}
