//! An agent as Roost starts it. Whoever makes one knows its vendor; nothing in this crate does.

use std::ffi::OsString;

use roost_protocol::AgentInfo;

#[derive(Debug, Clone, PartialEq)]
pub struct Agent {
    pub info: AgentInfo,
    pub command: Vec<String>,
    /// The PATH that it is found in and runs with.
    pub path: OsString,
    /// It runs on another machine, where this one's folders and programs mean nothing.
    pub remote: bool,
    pub cwd: Option<String>,
    /// What gives it Roost's hooks: variables for its process, and `_meta` for its sessions.
    pub environment: Vec<(String, String)>,
    pub session_meta: Option<serde_json::Value>,
    pub precautions: Precautions,
}

/// What Roost takes care of around any agent, since a command such as `ssh` does not say whose it is.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Precautions {
    /// Variables of Roost's process that the agent must not inherit.
    pub withheld: Vec<OsString>,
    /// A process with one of these variables set to 1 serves others too, and outlives the agent that started it.
    pub detached_marks: Vec<&'static str>,
    /// The agent's own modes in which it changes things unasked.
    pub permissive_modes: Vec<&'static str>,
    /// Its modes in which a model approves the calls, each with the mode that asks the person instead.
    pub self_approving_modes: Vec<(&'static str, &'static str)>,
}
