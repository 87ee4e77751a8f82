//! The agents' own settings that keep a hook from running although it is in place.

use std::fs;
use std::path::{Path, PathBuf};

use roost_i18n::t;
use serde_json::Value;

use super::places::{self, Config};
use super::plan;
use crate::document::Format;
use crate::{Agent, Setup, files};

/// A setting that switches hooks off.
pub struct Switch {
    pub path: PathBuf,
    /// As it is written in that file.
    pub setting: &'static str,
    /// An administrator has set it, so the person cannot undo it.
    pub is_managed: bool,
}

impl Switch {
    pub fn explain(&self, agent: Agent) -> String {
        t!("connect-hooks-off", agent = agent.label(), setting = self.setting, path = self.path.to_string_lossy())
    }
}

/// A file that is missing or cannot be read sets nothing.
fn settings(path: &Path, format: Format) -> Value {
    let config = Config { path: path.to_owned(), format, parts: Vec::new() };
    plan::open(&config).map(|(_, _, document)| document.value).unwrap_or_default()
}

/// `folder` is where the agent works, whose own settings count too.
pub fn switch_against_hooks(agent: Agent, folder: Option<&Path>, setup: &Setup) -> Option<Switch> {
    match agent {
        Agent::Claude => managed_by_claude().or_else(|| {
            let names = [".claude/settings.local.json", ".claude/settings.json"];
            let own = places::one(agent, "", setup)?.configs.swap_remove(0).path;
            // The first file that has the key decides.
            let mut paths = folder.into_iter().flat_map(|folder| names.map(|name| folder.join(name))).chain([own]);
            let (is_off, path) =
                paths.find_map(|path| Some((settings(&path, Format::Json)["disableAllHooks"].as_bool()?, path)))?;
            is_off.then_some(Switch { path, setting: r#""disableAllHooks": true"#, is_managed: false })
        }),
        Agent::Codex => {
            let path = codex_config(setup)?;
            let is_off = settings(&path, Format::Toml)["features"]["hooks"] == "false";
            is_off.then_some(Switch { path, setting: "[features] hooks = false", is_managed: false })
        }
        Agent::Hermes | Agent::OpenCode => None,
    }
}

fn managed_by_claude() -> Option<Switch> {
    const SWITCHES: [(&str, &str); 2] = [
        ("disableAllHooks", r#""disableAllHooks": true"#),
        ("allowManagedHooksOnly", r#""allowManagedHooksOnly": true"#),
    ];
    let folder = Path::new(match std::env::consts::OS {
        "macos" => "/Library/Application Support/ClaudeCode",
        "windows" => r"C:\Program Files\ClaudeCode",
        _ => "/etc/claude-code",
    });
    let further = fs::read_dir(folder.join("managed-settings.d")).into_iter().flatten().flatten();
    let further = further.map(|entry| entry.path()).filter(|path| path.extension().is_some_and(|end| end == "json"));
    [folder.join("managed-settings.json")].into_iter().chain(further).find_map(|path| {
        let settings = settings(&path, Format::Json);
        let (_, setting) = SWITCHES.into_iter().find(|(key, _)| settings[key] == true)?;
        Some(Switch { path, setting, is_managed: true })
    })
}

fn codex_config(setup: &Setup) -> Option<PathBuf> {
    Some(places::one(Agent::Codex, "", setup)?.configs.pop()?.path)
}

pub(crate) fn is_codex_read_only(setup: &Setup) -> bool {
    codex_config(setup).is_some_and(|path| settings(&path, Format::Toml)["sandbox_mode"] == "read-only")
}

/// Whether the person has trusted each of Roost's hooks in Codex, and has disabled none.
pub(super) fn codex_trusts_hooks(setup: &Setup) -> bool {
    let Some(place) = places::one(Agent::Codex, "", setup) else { return false };
    let (hooks, config) = (&place.configs[0], settings(&place.configs[1].path, Format::Toml));
    let Ok((_, _, document)) = plan::open(hooks) else { return false };
    // A key is `FILE:pre_tool_use:GROUP:HANDLER`.
    let trusted: Vec<String> = (config["hooks"]["state"].as_object().into_iter().flatten())
        .filter(|(_, state)| state["trusted_hash"].is_string() && state["enabled"] != "false")
        .filter_map(|(key, _)| {
            let (file, rest) = key.split_at(key.rmatch_indices(':').nth(2)?.0);
            (files::identity(Path::new(file)) == files::identity(&hooks.path)).then(|| rest.replace('_', ""))
        })
        .collect();
    let found = hooks.parts[0].find(&document);
    !found.is_empty()
        && found.iter().all(|path| {
            let handler = path.get(4).map_or("0", String::as_str);
            trusted.contains(&format!(":{}:{}:{handler}", path[1].to_lowercase(), path[2]))
        })
}
