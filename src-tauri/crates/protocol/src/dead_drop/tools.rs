//! An agent's calls of Dead Drop's tools.

use serde::{Deserialize, Serialize};

/// A call of one of the five tools, with the names and arguments that the original plugin has.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "tool", content = "arguments", deny_unknown_fields)]
pub enum DropTool {
    #[serde(rename = "dead_drop_inbox")]
    Inbox {
        #[serde(default)]
        after: u64,
    },
    #[serde(rename = "dead_drop_send")]
    Send { to: String, body: String, request_id: String, reply_to: Option<String> },
    #[serde(rename = "dead_drop_ack")]
    Ack { message_id: String },
    #[serde(rename = "dead_drop_retry")]
    Retry { operation_key: String },
    #[serde(rename = "dead_drop_status")]
    Status {},
}

impl DropTool {
    pub const NAMES: [&str; 5] =
        ["dead_drop_inbox", "dead_drop_send", "dead_drop_ack", "dead_drop_retry", "dead_drop_status"];

    pub fn name(&self) -> &'static str {
        let [inbox, send, ack, retry, status] = Self::NAMES;
        match self {
            Self::Inbox { .. } => inbox,
            Self::Send { .. } => send,
            Self::Ack { .. } => ack,
            Self::Retry { .. } => retry,
            Self::Status {} => status,
        }
    }

    /// Splits a name such as `mcp__roost__dead_drop_send` into server and tool. Agents use different separators.
    pub fn within(name: &str) -> Option<(&str, &'static str)> {
        let (server, tool) = Self::NAMES.into_iter().find_map(|tool| Some((name.strip_suffix(tool)?, tool)))?;
        Some((server.strip_prefix("mcp_").unwrap_or(server).trim_matches('_'), tool))
    }
}

/// Who calls a tool.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ToolUser {
    /// The token of a conversation in Roost.
    pub conversation: Option<String>,
    /// Used without a token: the name that the client was registered under, or that it reports itself.
    pub name: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UseMailbox(pub DropTool);
