//! What the hook's environment and ancestors say about the chat.

use std::{env, fs};

use crate::{Agent, Origin, Presence};

pub(crate) fn complete(agent: Agent, origin: &mut Origin) {
    if origin.cwd.is_empty() {
        origin.cwd = env::current_dir().unwrap_or_default().to_string_lossy().into_owned();
    }
    origin.pid = origin.pid.or_else(|| variable("ROOST_HOOK_PID").parse().ok());
    if agent == Agent::Claude && !variable("ROOST_HOOK_SESSION").is_empty() {
        origin.session = variable("ROOST_HOOK_SESSION");
    }
    // A gateway that cron started at boot still has people in its chats.
    let may_be_scheduled = origin.thread.is_empty() && variable("ROOST_AGENT").is_empty();
    let is_worker = variable("ROOST_UNATTENDED") == "1" || !variable("HERMES_KANBAN_TASK").is_empty();
    if is_worker || may_be_scheduled && origin.pid.is_some_and(descends_from_cron) {
        origin.presence = Presence::Unattended;
    } else if origin.presence == Presence::Interactive && is_headless(agent, origin.pid) {
        origin.presence = Presence::Headless;
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn is_headless(agent: Agent, pid: Option<u32>) -> bool {
    match agent {
        Agent::Claude => variable("CLAUDE_CODE_ENTRYPOINT") == "sdk-cli",
        Agent::Codex => pid
            .and_then(|pid| fs::read(format!("/proc/{pid}/cmdline")).ok())
            .is_some_and(|line| line.split(|byte| *byte == 0).any(|word| word == b"exec" || word == b"e")),
        Agent::Hermes | Agent::OpenCode => false,
    }
}

/// False where there is no `/proc`.
fn descends_from_cron(pid: u32) -> bool {
    let name_and_parent = |pid: u32| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        let (name, rest) = stat.split_once('(')?.1.rsplit_once(')')?;
        Some((name.to_owned(), rest.split_whitespace().nth(1)?.parse::<u32>().ok()?))
    };
    std::iter::successors(name_and_parent(pid), |(_, parent)| name_and_parent(*parent))
        .take(16)
        .any(|(name, _)| matches!(name.as_str(), "cron" | "crond" | "anacron"))
}
