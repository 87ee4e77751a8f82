//! What callers hand to a mailbox, and what they get back.

use std::fmt;
use std::path::PathBuf;

use roost_i18n::Text;
use serde::{Deserialize, Serialize};

use crate::Secret;

pub enum Address {
    /// `api` is `https://api.github.com` or a GitHub Enterprise's `/api/v3`, and `repository` is `owner/name`.
    GitHub { api: String, repository: String, token: Secret },
    /// `cache` is a folder for Roost's own use, which any number of remotes and processes may share.
    Git { remote: String, owner: String, cache: PathBuf },
    /// `command` is a program and its arguments.
    Mcp { command: Vec<String>, repository: String },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Agent {
    pub id: String,
    pub owner: String,
    pub label: String,
    pub task: String,
    /// The time of the agent's last write, in Unix milliseconds by its own clock.
    pub seen_at: i64,
}

/// A view of a stored message, in which lone surrogates are U+FFFD.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    pub id: String,
    pub sequence: u64,
    pub from: String,
    pub owner: String,
    pub to: String,
    pub body: String,
    pub kind: String,
    pub depth: u32,
    pub request_id: String,
    pub reply_to: Option<String>,
    pub created_at: i64,
    pub acknowledged_by: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outgoing {
    pub to: String,
    pub body: String,
    pub kind: String,
    pub request_id: String,
    pub reply_to: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub messages: Vec<Message>,
    pub has_more: bool,
    pub next_after: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    pub agents: Vec<Agent>,
    /// Every message from or to the worker, acknowledged or not. An MCP server shows only those to the worker.
    pub messages: Vec<Message>,
    /// How full the mailbox is, by bytes or by messages, whichever is higher. `None` for an MCP server.
    pub percent_full: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub kind: FailureKind,
    pub message: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// The request or the address is wrong, or the mailbox's rules refuse it. Nothing was written.
    Invalid,
    /// The token is refused, or may not see the repository or push to it.
    Credential,
    Public,
    NotInitialized,
    /// Corrupt, or of an unknown version.
    Unreadable,
    Full,
    RateLimited {
        seconds: u64,
    },
    /// The write may or may not have succeeded, or the network failed. Repeating the same request is safe.
    Unknown,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl FailureKind {
    pub(crate) fn because(self, message: impl Into<Text>) -> Failure {
        Failure { kind: self, message: message.into() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}
