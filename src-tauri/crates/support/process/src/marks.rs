//! The variables by which Roost recognises the agents that it started, and all that they run.

use std::ffi::OsStr;

use roost_store::Home;

use crate::table::Running;

/// Set for every agent that Roost starts. Its value starts with the data folder's fingerprint.
pub const MARKER: &str = "ROOST_AGENT";
/// Holds the agent's key, because not every agent identifies itself in its commands' environment.
pub const AGENT_KEY: &str = "ROOST_AGENT_KEY";

/// A variable of this process, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()).filter(|value| !value.is_empty())
}

/// The key of the agent that this process descends from, if the daemon of this data folder started it.
pub fn started_by(home: &Home) -> Option<String> {
    variable(AGENT_KEY).filter(|_| variable(MARKER).is_some_and(|mark| mark.starts_with(&home.fingerprint())))
}

/// Kills each process whose [`MARKER`] starts with `mark`, unless one of the `spared` variables is 1 in it.
/// Agents run commands in groups of their own, so ending an agent's group does not reach those.
pub fn kill_marked(mark: &str, spared: &[&str]) {
    // Skip this process, which may itself have been started by an agent.
    for process in Running::all().filter(|process| process.id() != std::process::id()) {
        let variables = process.variables().unwrap_or_default();
        let starts_with = |name: &str, start: &str| {
            variables.get(OsStr::new(name)).is_some_and(|value| value.to_string_lossy().starts_with(start))
        };
        if starts_with(MARKER, mark) && !spared.iter().any(|name| starts_with(name, "1")) {
            #[cfg(unix)]
            let _ = rustix::process::Pid::from_raw(process.id().cast_signed())
                .map(|pid| rustix::process::kill_process(pid, rustix::process::Signal::KILL));
        }
    }
}
