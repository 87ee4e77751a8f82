//! Conversations with an agent: what they hold, and what the window asks of the host about them.

use serde::{Deserialize, Serialize};

use crate::calls::calls;
use crate::drop::{DropReply, PeerAnswer, ToDrop};
use crate::remote::{MachineReply, ToMachines};
use crate::*;

/// The most bytes that one attached file may hold.
pub const MAX_ATTACHMENT_BYTES: usize = 20 * 1024 * 1024;
/// The type of an item that is nothing but a conversation.
pub const CHAT_TYPE: &str = "chat";

calls! {
    /// A request that only the host can serve, because it owns the agents' processes.
    HostRequest -> HostReply, HostCall {
        ListAgents -> Agents,
        WarmUp -> (),
        GetConversation -> Conversation,
        GetEarlier -> Vec<Line>,
        GetOutput -> Output,
        Attach -> Attachment,
        Say -> ItemId,
        StopTurn -> (),
        Retry -> (),
        EditQueued -> (),
        SendQueued -> (),
        SetModel -> (),
        SetMode -> (),
        UseCard -> (),
        RepeatInAgentMode -> (),
        ReadPlan -> PlanText,
        GetChat -> ChatView,
        ReplyToChat -> (),
        GetMcpStatus -> McpStatus,
        GetWebhookStatus -> WebhookStatus,
        ToConnectors -> ConnectorReply,
        ToMachines -> MachineReply,
        ToDrop -> DropReply,
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Agents {
    /// Best first. New conversations go to the first that can be used.
    pub agents: Vec<AgentInfo>,
    /// Why the login shell's PATH could not be learned.
    pub path_problem: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AgentInfo {
    pub key: String,
    pub label: String,
    pub command: String,
    pub state: AgentState,
    /// As its configuration promises. A session says what is really so.
    pub reach: Reach,
    /// Commands for the person to run, where they are known.
    pub install: Option<String>,
    pub sign_in: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentState {
    NotInstalled,
    NeedsAdapter,
    Stopped,
    Starting,
    Running,
    Failed(Fault),
}

impl AgentState {
    pub fn is_usable(&self) -> bool {
        !matches!(self, Self::NotInstalled | Self::NeedsAdapter)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub message: String,
    /// The end of the agent's error output.
    pub output: String,
}

impl From<crate::Error> for Fault {
    fn from(error: crate::Error) -> Self {
        Self { message: error.message, output: String::new() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub session: Session,
    /// The newest lines, oldest first. Lines are numbered from 1 without gaps.
    pub lines: Vec<Line>,
}

/// All about a conversation but its lines.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// Unset until the item's filer or the person has named one.
    pub agent: Option<String>,
    pub cwd: Option<String>,
    pub mode: Mode,
    pub working: bool,
    pub queue: Vec<Queued>,
    pub offer: Offer,
}

/// What the agent last said of its session.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offer {
    pub models: Vec<Model>,
    pub model: Option<String>,
    pub commands: Vec<SlashCommand>,
    pub usage: Option<Usage>,
    pub reach: Option<Reach>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub id: String,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SlashCommand {
    pub name: String,
    pub description: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub tokens: u64,
    /// The size of the model's context, where the agent gives it.
    pub of: Option<u64>,
    pub cost: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Queued {
    pub id: i64,
    pub message: Message,
}

/// What the person wrote, exactly as they wrote it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub text: String,
    pub attachments: Vec<Attachment>,
    /// The mode that it was written in.
    #[serde(default)]
    pub mode: Mode,
}

impl Message {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.attachments.is_empty()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub name: String,
    /// Roost's own copy.
    pub path: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: u32,
    pub at: Millis,
    pub entry: Entry,
    /// More text is on its way.
    pub streaming: bool,
    /// The entry's Markdown, which the shell renders just before it reaches the page.
    pub html: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Person(Message),
    Agent(String),
    Thought(String),
    Tool(Tool),
    Plan(Vec<PlanStep>),
    Permission(Permission),
    Blocked(Blocked),
    Card(Card),
    /// Files that changed during a turn in Ask or Plan.
    Changed(Findings),
    Answer(PeerAnswer),
    Notice(String),
    Failure(Fault),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tool {
    pub title: String,
    /// ACP's name for it: `read`, `edit`, `execute` and so on.
    pub kind: String,
    pub progress: Progress,
    /// Markdown with the call's input and its diffs.
    pub detail: String,
    /// The beginning of the output.
    pub output: String,
    pub output_bytes: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    Pending,
    Running,
    Completed,
    Failed,
    /// The turn ended and the agent never said how this did.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlanStep {
    pub text: String,
    pub progress: Progress,
}

/// A request for permission. It is answered through its own item under Needs you.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Permission {
    pub item: ItemId,
    pub title: String,
    /// Markdown with the whole command or diff.
    pub detail: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub text: String,
    /// Where the next piece starts, if there is one.
    pub next: Option<u64>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ListAgents {
    /// Ask the login shell for its PATH again.
    pub afresh: bool,
}

/// Starts an agent, and the item's session if one is named, ahead of the first message. It starts
/// no turn. Naming an agent makes it the item's agent.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct WarmUp {
    pub item: Option<ItemId>,
    pub agent: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetConversation {
    pub item: ItemId,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetEarlier {
    pub item: ItemId,
    pub before: u32,
}

/// A piece of a tool's output that was too long to keep in its line.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetOutput {
    pub item: ItemId,
    pub line: u32,
    pub from: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attach {
    File(String),
    Pasted { name: String, base64: String },
}

/// Starts a turn, or joins the queue if one is running. The message takes the conversation's mode,
/// and a new conversation the message's.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Say {
    pub to: Addressee,
    pub message: Message,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Addressee {
    Item(ItemId),
    /// A conversation without an item.
    New {
        agent: Option<String>,
        cwd: Option<String>,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StopTurn {
    pub item: ItemId,
}

/// Sends the last message again.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Retry {
    pub item: ItemId,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EditQueued {
    pub item: ItemId,
    pub id: i64,
    /// `None` removes the message.
    pub text: Option<String>,
}

/// Goes on with a queue that a stop or a failure has halted.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SendQueued {
    pub item: ItemId,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SetModel {
    pub item: ItemId,
    pub model: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetMcpStatus {}

/// The state of the MCP server's HTTP side.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum McpStatus {
    #[default]
    Off,
    Listening {
        url: String,
        token_in_keyring: bool,
    },
    Failed(String),
}
