//! The environment that Roost's children get.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use roost_words::t;

/// Set for every agent that Roost starts, and so for all that the agent runs.
pub const MARKER: &str = "ROOST_AGENT";

/// What agents set for the commands that they run.
const SIGNS_OF_AN_AGENT: [&str; 6] =
    [MARKER, "HERMES_SESSION_ID", "CLAUDECODE", "CODEX_THREAD_ID", "GEMINI_CLI", "OPENCODE"];

pub fn is_run_by_an_agent() -> bool {
    SIGNS_OF_AN_AGENT.iter().any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

/// Whether a variable must not reach an agent: it approves things unasked, or would make the agent
/// take itself for the job or the session that happened to start Roost.
pub(crate) fn is_withheld(name: &str) -> bool {
    const PARTS: [&str; 5] = ["YOLO", "AUTO_APPROVE", "AUTOAPPROVE", "SKIP_PERMISSIONS", "BYPASS_PERMISSIONS"];
    const STARTS: [&str; 3] = ["HERMES_SESSION_", "HERMES_KANBAN_", "HERMES_CRON_"];
    const NAMES: [&str; 4] =
        ["HERMES_ACCEPT_HOOKS", "HERMES_NONINTERACTIVE", "OPENCODE_PERMISSION", "ROOST_CONVERSATION"];
    let name = name.to_uppercase();
    PARTS.iter().any(|part| name.contains(part))
        || STARTS.iter().any(|start| name.starts_with(start))
        || NAMES.iter().chain(&SIGNS_OF_AN_AGENT).any(|known| name == *known)
}

/// The PATH of the person's login shell, which an app started from the dock does not have.
pub async fn login_path() -> Result<OsString, String> {
    let Some(shell) = std::env::var_os("SHELL").filter(|_| cfg!(unix)) else { return Ok(OsString::new()) };
    let failed = |cause: String| t!("error-login-shell", shell = shell.to_string_lossy(), cause = cause);
    let mut command = tokio::process::Command::new(&shell);
    // `env` is a program, so this reads the same in fish and Nushell as in sh.
    command.args(["-l", "-i", "-c", "/usr/bin/env"]).stdin(Stdio::null()).kill_on_drop(true);
    #[cfg(unix)]
    #[expect(unsafe_code, reason = "setsid is safe between fork and exec")]
    // An interactive shell would otherwise fight for the terminal that Roost was started from.
    unsafe {
        command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?));
    }
    let output = tokio::time::timeout(Duration::from_secs(5), command.output()).await;
    let output = output.map_err(|late| failed(late.to_string()))?.map_err(|error| failed(error.to_string()))?;
    let printed = roost_text::flatten(&String::from_utf8_lossy(&output.stdout));
    let path = printed.lines().rev().find_map(|line| line.strip_prefix("PATH="));
    path.map(OsString::from).ok_or_else(|| failed(output.status.to_string()))
}

/// The person's override, then Roost's own PATH, then the login shell's.
pub fn search_path(extra: &str, login: &OsString) -> OsString {
    let parts = [OsString::from(extra), std::env::var_os("PATH").unwrap_or_default(), login.clone()];
    let mut folders: Vec<PathBuf> = Vec::new();
    for folder in parts.iter().flat_map(std::env::split_paths).map(|folder| expand_home(&folder.to_string_lossy())) {
        if folder.is_absolute() && !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    std::env::join_paths(folders).unwrap_or_default()
}

pub fn expand_home(path: &str) -> PathBuf {
    let path = PathBuf::from(path);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
