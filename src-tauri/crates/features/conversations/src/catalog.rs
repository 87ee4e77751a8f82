//! Which agents there are, and how each is started.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use roost_protocol::{AgentInfo, AgentState, Reach, Settings};

use crate::environment::expand_home;
use crate::hermes_home;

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
}

struct Known {
    key: &'static str,
    /// Speaks ACP. Where it is not the program named `key`, it is an adapter.
    command: &'static str,
    install: &'static str,
    sign_in: &'static str,
}

const KNOWN: [Known; 5] = [
    Known {
        key: "hermes",
        command: "hermes acp",
        install: "pipx install 'hermes-agent[acp,mcp]'",
        sign_in: "hermes acp --setup",
    },
    Known {
        key: "claude",
        command: "claude-agent-acp",
        install: "npm install -g @agentclientprotocol/claude-agent-acp",
        sign_in: "claude auth login",
    },
    Known {
        key: "codex",
        command: "codex-acp",
        install: "npm install -g @agentclientprotocol/codex-acp",
        sign_in: "codex login",
    },
    Known { key: "gemini", command: "gemini --acp", install: "npm install -g @google/gemini-cli", sign_in: "gemini" },
    Known {
        key: "opencode",
        command: "opencode acp",
        install: "npm install -g opencode-ai",
        sign_in: "opencode auth login",
    },
];

/// Every agent, installed or not: the default first, then the known ones, then the person's own.
pub fn discover(settings: &Settings, path: &OsStr) -> Vec<Agent> {
    let found = |program: &str| locate(program, path).is_some();
    let agent = |key: &str, label: &str, command: Vec<String>, state| Agent {
        info: AgentInfo {
            key: key.to_owned(),
            label: label.to_owned(),
            command: shell_words::join(&command),
            state,
            reach: Reach::Requests,
            install: None,
            sign_in: None,
        },
        command,
        path: path.to_owned(),
        remote: false,
        cwd: None,
        environment: Vec::new(),
        session_meta: None,
    };

    let mut agents = Vec::new();
    for known in &KNOWN {
        let command: Vec<String> = known.command.split(' ').map(str::to_owned).collect();
        let state = match (found(&command[0]), found(known.key)) {
            (true, _) => AgentState::Stopped,
            (false, true) => AgentState::NeedsAdapter,
            (false, false) => AgentState::NotInstalled,
        };
        let profiles = if known.key == "hermes" && state.is_usable() {
            hermes_home::profiles(&hermes_home::root())
        } else {
            Vec::new()
        };
        let mut plain = agent(known.key, roost_protocol::agent_label(known.key), command, state);
        (plain.info.install, plain.info.sign_in) = (Some(known.install.to_owned()), Some(known.sign_in.to_owned()));
        agents.push(plain);
        agents.extend(profiles.into_iter().map(|name| {
            let command = ["hermes", "--profile", &name, "acp"].map(str::to_owned).to_vec();
            let mut profile = agent(
                &format!("hermes:{}", name.to_lowercase()),
                &format!("Hermes ({name})"),
                command,
                AgentState::Stopped,
            );
            profile.info.sign_in = Some(format!("{} --setup", profile.info.command));
            profile
        }));
    }
    for custom in &settings.agents {
        let state = if custom.command.first().is_some_and(|program| found(program)) {
            AgentState::Stopped
        } else {
            AgentState::NotInstalled
        };
        let cwd = Some(custom.cwd.clone()).filter(|cwd| !cwd.is_empty());
        let own =
            Agent { remote: custom.remote, cwd, ..agent(&custom.key, &custom.label, custom.command.clone(), state) };
        match agents.iter_mut().find(|known| known.info.key == custom.key) {
            Some(known) => *known = own,
            None => agents.push(own),
        }
    }
    agents.sort_by_key(|agent| agent.info.key != settings.default_agent);
    agents
}

/// Passes a key that could name an agent, installed here or not. The error lists the known keys.
pub fn check_key(key: &str, settings: &Settings) -> Result<(), String> {
    let keys: Vec<&str> =
        KNOWN.iter().map(|known| known.key).chain(settings.agents.iter().map(|custom| custom.key.as_str())).collect();
    if keys.contains(&key) || key.strip_prefix("hermes:").is_some_and(|profile| !profile.is_empty()) {
        Ok(())
    } else {
        Err(keys.join(", "))
    }
}

pub fn locate(program: &str, path: &OsStr) -> Option<PathBuf> {
    which::which_in(expand_home(program), Some(path), "/").ok()
}
