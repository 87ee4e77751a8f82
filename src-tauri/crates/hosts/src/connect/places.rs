//! Which files each agent reads, and what Roost wants in them.

use std::path::{Path, PathBuf};

use roost_hermes::Profile;
use serde_json::json;

use super::parts::Part;
use crate::document::Format;
use crate::{Agent, Setup, shims};

const CLAUDE_EVENTS: [&str; 8] = [
    "UserPromptSubmit",
    "PreToolUse",
    "PermissionRequest",
    "PostToolUse",
    "PostToolUseFailure",
    "Stop",
    "StopFailure",
    "SessionEnd",
];
const CODEX_EVENTS: [&str; 8] = [
    "SessionStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PermissionRequest",
    "PostToolUse",
    "Stop",
    "Interrupt",
    "SessionEnd",
];

/// One of the person's files.
pub(super) struct Config {
    pub path: PathBuf,
    pub format: Format,
    /// The first is what makes the agent load the shim, if this file does.
    pub parts: Vec<Part>,
}

/// A file or a folder that is wholly Roost's.
pub(super) struct Bundle {
    pub path: PathBuf,
    pub files: Vec<(PathBuf, String)>,
}

/// One home of an agent. Hooks need the first config and the first bundle.
pub(super) struct Place {
    pub configs: Vec<Config>,
    pub bundles: Vec<Bundle>,
}

pub(super) fn all(agent: Agent, setup: &Setup) -> Vec<Place> {
    match agent {
        Agent::Hermes => Profile::main().all().iter().map(|profile| hermes(&profile.home, setup)).collect(),
        _ => one(agent, "", setup).into_iter().collect(),
    }
}

pub(super) fn one(agent: Agent, profile: &str, setup: &Setup) -> Option<Place> {
    let home = std::env::home_dir()?;
    let chosen = |name| std::env::var_os(name).and_then(|folder| std::path::absolute(folder).ok());
    Some(match agent {
        Agent::Hermes if profile.is_empty() => hermes(&Profile::main().home, setup),
        Agent::Hermes => hermes(&Profile::main().sibling(profile).home, setup),
        Agent::Claude => {
            let chosen = chosen("CLAUDE_CONFIG_DIR");
            let folder = chosen.clone().unwrap_or_else(|| home.join(".claude"));
            let servers = server(chosen.unwrap_or(home).join(".claude.json"), Format::Json, agent.key(), setup);
            with_shell_shim(agent, &folder.join("settings.json"), &CLAUDE_EVENTS, servers, setup)
        }
        Agent::Codex => {
            let folder = chosen("CODEX_HOME").unwrap_or_else(|| home.join(".codex"));
            let servers = server(folder.join("config.toml"), Format::Toml, agent.key(), setup);
            with_shell_shim(agent, &folder.join("hooks.json"), &CODEX_EVENTS, servers, setup)
        }
        Agent::OpenCode => return None,
    })
}

fn server(path: PathBuf, format: Format, agent: &str, setup: &Setup) -> Config {
    let (command, data) = (setup.roost.to_string_lossy(), setup.data_folder.to_string_lossy());
    let entry = json!({ "command": command, "args": ["mcp", "--as", agent], "env": { "ROOST_HOME": data } });
    let under = if format == Format::Json { "mcpServers" } else { "mcp_servers" };
    Config { path, format, parts: vec![Part::Server { under, entry }] }
}

fn with_shell_shim(agent: Agent, hooks: &Path, events: &[&'static str], servers: Config, setup: &Setup) -> Place {
    let shim = hooks.with_file_name(shims::SHELL_NAME);
    let entries = events.iter().map(|event| (*event, shims::hook_entry(agent, &shim, event))).collect();
    Place {
        configs: vec![Config { path: hooks.into(), format: Format::Json, parts: vec![Part::Hooks(entries)] }, servers],
        bundles: vec![Bundle { path: shim.clone(), files: vec![(shim, shims::shell(agent, setup))] }],
    }
}

fn hermes(home: &Path, setup: &Setup) -> Place {
    let mut config = server(home.join("config.yaml"), Format::Yaml, &Profile::at(home).agent(), setup);
    config.parts.insert(0, Part::Plugin);
    let bundle = |path: PathBuf, files: Vec<(&str, String)>| Bundle {
        files: files.into_iter().map(|(name, content)| (path.join(name), content)).collect(),
        path,
    };
    // A skill that a plugin registers is not shown to the model, so these go among the person's.
    let skills = shims::HERMES_SKILLS
        .map(|(name, content)| bundle(home.join("skills").join(name), vec![("SKILL.md", content.to_owned())]));
    let plugin = bundle(home.join("plugins").join("roost"), shims::hermes_plugin(setup));
    Place { configs: vec![config], bundles: [plugin].into_iter().chain(skills).collect() }
}
