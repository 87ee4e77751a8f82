//! How to start an agent. The caller fills in what is specific to its vendor, which this crate knows nothing about.

use std::ffi::OsString;

use roost_protocol::AgentInfo;

#[derive(Debug, Clone, PartialEq)]
pub struct Agent {
    pub info: AgentInfo,
    pub command: Vec<String>,
    /// The PATH that is used to find the agent, and that it runs with.
    pub path: OsString,
    /// Whether it runs on another computer, where local folders and programs are not available.
    pub remote: bool,
    pub cwd: Option<String>,
    /// The variables that install Roost's hooks in its process. `session_meta` does the same for its sessions.
    pub environment: Vec<(String, String)>,
    pub session_meta: Option<serde_json::Value>,
    pub precautions: Precautions,
}

/// Precautions that apply to every agent, since a command such as `ssh` does not reveal the vendor.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Precautions {
    /// Variables of Roost's process that the agent must not inherit.
    pub withheld: Vec<OsString>,
    /// A process with one of these variables set to 1 serves others too, and outlives the agent that started it.
    pub detached_marks: Vec<&'static str>,
    /// The agent's own modes in which it makes changes without asking.
    pub permissive_modes: Vec<&'static str>,
    /// Its modes in which a model approves the calls, each with the mode that asks the person instead.
    pub self_approving_modes: Vec<(&'static str, &'static str)>,
}
