//! What the hook's environment and ancestors say about the chat.

use std::path::{Path, PathBuf};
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
    origin.is_shared |= !variable("ROOST_HOOK_SHARED").is_empty();
    // A gateway that cron started at boot still has people in its chats.
    let may_be_scheduled = origin.thread.is_empty() && !origin.is_shared && variable("ROOST_AGENT").is_empty();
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

/// A running program of the agent's that may show chats which a shared process runs.
pub struct Client {
    pub pid: u32,
    /// Where its chats work.
    pub folder: PathBuf,
    /// It was started to go on with an earlier chat.
    pub resumes: bool,
    environment: Vec<u8>,
}

impl Client {
    /// Empty where it is not set.
    pub fn variable(&self, name: &str) -> &str {
        words(&self.environment).find_map(|entry| entry.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = &str> {
    bytes.split(|byte| *byte == 0).flat_map(str::from_utf8)
}

/// The clients that have the same home folder as this process. None where there is no `/proc`.
pub fn clients(agent: Agent) -> Vec<Client> {
    let client = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let command_line = fs::read(entry.path().join("cmdline")).ok()?;
        let words: Vec<&str> = words(&command_line).collect();
        if !is_client(agent, &words) {
            return None;
        }
        let (folder, environment) = (fs::read_link(entry.path().join("cwd")), fs::read(entry.path().join("environ")));
        let folder = folder.ok()?.join(named_folder(agent, &words).unwrap_or_default());
        let folder = folder.canonicalize().unwrap_or(folder);
        Some(Client { pid, folder, resumes: resumes(agent, &words), environment: environment.ok()? })
    };
    let all = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(client);
    all.filter(|client| client.variable("HOME") == variable("HOME")).collect()
}

/// Codex works in the folder that `-C` names, while its process stays where it was started.
fn named_folder<'a>(agent: Agent, words: &[&'a str]) -> Option<&'a str> {
    let after = |(place, word): (usize, &&'a str)| match *word {
        "-C" | "--cd" => words.get(place + 1).copied(),
        word => word.strip_prefix("--cd=").or(word.strip_prefix("-C")),
    };
    words.iter().enumerate().find_map(after).filter(|_| agent == Agent::Codex)
}

fn resumes(agent: Agent, words: &[&str]) -> bool {
    let signs: &[&str] = if agent == Agent::Codex { &["resume"] } else { &["--resume", "-r", "--continue", "-c"] };
    words.iter().any(|word| signs.contains(&word.split('=').next().unwrap_or_default()))
}

fn is_client(agent: Agent, words: &[&str]) -> bool {
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let name =
        |place: usize| words.get(place).and_then(|word| Path::new(word).file_name()?.to_str()).unwrap_or_default();
    match agent {
        // `codex exec` runs its own turns.
        Agent::Codex => name(0) == "codex" && !has(&["app-server", "exec", "e"]),
        Agent::Hermes => {
            let is_script = name(0).starts_with("python") && (name(1) == "hermes" || name(2) == "hermes_cli.main");
            (is_script || name(0) == "hermes")
                && name(1) != "gateway"
                && !words.windows(2).any(|pair| pair == ["gateway", "run"])
        }
        Agent::Claude | Agent::OpenCode => false,
    }
}

/// Whether a command that this session of Codex's has started still runs at a terminal, where the model can type
/// into it. False where there is no `/proc`.
pub fn codex_has_open_terminal(session: &str) -> bool {
    let mark = format!("CODEX_THREAD_ID={session}");
    fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path()).any(|process| {
        fs::read_link(process.join("fd/0")).is_ok_and(|input| input.starts_with("/dev/pts"))
            && fs::read(process.join("environ")).is_ok_and(|variables| words(&variables).any(|entry| entry == mark))
    })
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
