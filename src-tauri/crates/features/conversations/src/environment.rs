//! The environment that Roost's children get.

use std::ffi::OsString;
use std::io::{IsTerminal, stderr, stdin, stdout};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use roost_i18n::t;
pub use roost_store::expand_home;

/// Set for every agent that Roost starts, and so for all that the agent runs.
pub const MARKER: &str = "ROOST_AGENT";
/// Says which agent that is, since not every one marks its commands.
pub const AGENT_KEY: &str = "ROOST_AGENT_KEY";

/// Only Claude Code's own commands have it, which an editor's terminal does not.
const CLAUDE_COMMAND: &str = "CLAUDE_CODE_CHILD_SESSION";
const CLAUDE_OR_EDITOR: &str = "CLAUDECODE";

/// What agents set for the commands that they run, and the key of the agent that each stands for.
const SIGNS_OF_AN_AGENT: [(&str, &str); 7] = [
    (CLAUDE_COMMAND, "claude"),
    ("CODEX_THREAD_ID", "codex"),
    ("GEMINI_CLI", "gemini"),
    ("OPENCODE", "opencode"),
    ("HERMES_SESSION_ID", "hermes"),
    // Late, since any agent that is started in an editor's terminal inherits it.
    (CLAUDE_OR_EDITOR, "claude"),
    (MARKER, roost_protocol::NAMELESS_AGENT),
];

/// Why this process is taken for an agent's command.
#[derive(Debug, Clone, Copy)]
pub struct Sign {
    pub variable: &'static str,
    pub agent: &'static str,
}

impl Sign {
    pub fn find() -> Option<Self> {
        // An editor with Claude Code's extension sets its variable in the person's terminals. Claude's commands get pipes.
        let at_a_terminal = || stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal();
        let counts = |name: &str| value(name).is_some() && (name != CLAUDE_OR_EDITOR || !at_a_terminal());
        SIGNS_OF_AN_AGENT.into_iter().find(|(name, _)| counts(name)).map(|(variable, agent)| Self { variable, agent })
    }

    /// The agent's own id for the session that runs the command, where it gives one.
    pub fn session(self) -> Option<String> {
        matches!(self.agent, "hermes" | "codex").then(|| value(self.variable)).flatten()
    }
}

fn value(name: &str) -> Option<String> {
    std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()).filter(|value| !value.is_empty())
}

/// The key of the agent that this process descends from, if the host of this data folder started it.
pub fn started_by(home: &roost_store::Home) -> Option<String> {
    value(AGENT_KEY).filter(|_| value(MARKER).is_some_and(|mark| mark.starts_with(&home.fingerprint())))
}

pub fn withhold(command: &mut std::process::Command) {
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_withheld(&name.to_string_lossy())) {
        command.env_remove(name);
    }
}

/// Whether a variable must not reach an agent: it is a secret of Roost's, approves things unasked, or
/// would make the agent take itself for the job or the session that happened to start Roost.
pub fn is_withheld(name: &str) -> bool {
    const PARTS: [&str; 5] = ["YOLO", "AUTO_APPROVE", "AUTOAPPROVE", "SKIP_PERMISSIONS", "BYPASS_PERMISSIONS"];
    const STARTS: [&str; 4] = ["DESKTOP_INBOX_", "HERMES_SESSION_", "HERMES_KANBAN_", "HERMES_CRON_"];
    const NAMES: [&str; 7] = [
        "DEAD_DROP_GITHUB_TOKEN",
        "HERMES_ACCEPT_HOOKS",
        "HERMES_NONINTERACTIVE",
        "OPENCODE_PERMISSION",
        "ROOST_CONVERSATION",
        "ROOST_MODE",
        "ROOST_UNATTENDED",
    ];
    let name = name.to_uppercase();
    PARTS.iter().any(|part| name.contains(part))
        || STARTS.iter().any(|start| name.starts_with(start))
        || NAMES.iter().chain(SIGNS_OF_AN_AGENT.iter().map(|(sign, _)| sign)).any(|known| name == *known)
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
    for folder in parts.iter().flat_map(std::env::split_paths).map(expand_home) {
        if folder.is_absolute() && !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    std::env::join_paths(folders).unwrap_or_default()
}

/// One of Roost's programs: the one beside this process's own, else just its name, for the PATH.
pub fn own_program(name: &str) -> PathBuf {
    let name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    // Linux marks the path of a program that an update has replaced, so only its folder is used.
    let beside = std::env::current_exe().map(|own| own.canonicalize().unwrap_or(own).with_file_name(&name));
    beside.ok().filter(|path| path.exists()).unwrap_or_else(|| name.into())
}
