//! Hooks for the agents that Roost starts itself, which leave the person's files alone.

use std::path::{Path, PathBuf};

use roost_i18n::t;
use roost_protocol::Result;
use serde_json::{Map, Value, json};

use crate::{Agent, Setup, connect, files, shims};

const CODEX_MODE: &str = "INITIAL_AGENT_MODE";
const OPENCODE_CONFIG: &str = "OPENCODE_CONFIG_CONTENT";
/// Before it loads any plugin, OpenCode waits for an npm install, which retries for minutes when offline.
/// npm ignores the case, and this one lets the plugin hide the variable from commands without touching the person's own.
const NPM_RETRIES: &str = "Npm_Config_Fetch_Retries";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct OwnHooks {
    /// For the agent's process.
    pub environment: Vec<(String, String)>,
    /// For `_meta` of `session/new` and `session/load`.
    pub session_meta: Option<Value>,
}

/// Hermes and Codex take hooks only from their own configuration, so they get none here.
pub fn own_hooks(agent: Agent, setup: &Setup) -> Result<OwnHooks> {
    Ok(match agent {
        Agent::Claude => {
            let shim = install(setup, "claude.sh", &shims::shell(agent, setup))?;
            let hooks: Map<_, _> = ["SessionStart", "UserPromptSubmit", "PreToolUse"]
                .into_iter()
                .map(|event| (event.to_owned(), json!([shims::hook_entry(agent, &shim, event)])))
                .collect();
            // The variable silences the shim that `roost connect` installs, which would say everything twice.
            let options =
                json!({ "settings": { "hooks": hooks }, "env": { "ROOST_CLAUDE_SHIM": shim.to_string_lossy() } });
            OwnHooks { session_meta: Some(json!({ "claudeCode": { "options": options } })), ..OwnHooks::default() }
        }
        Agent::OpenCode => {
            let plugin = install(setup, "opencode.mjs", &shims::opencode(setup))?;
            let config = with_plugin(&std::env::var(OPENCODE_CONFIG).unwrap_or_default(), &plugin)?;
            let environment = vec![(OPENCODE_CONFIG.to_owned(), config), (NPM_RETRIES.to_owned(), "0".to_owned())];
            OwnHooks { environment, ..OwnHooks::default() }
        }
        // The adapter picks the sandbox itself, whatever Codex's configuration says.
        Agent::Codex if std::env::var_os(CODEX_MODE).is_none() && connect::is_codex_read_only(setup) => {
            OwnHooks { environment: vec![(CODEX_MODE.to_owned(), "read-only".to_owned())], ..OwnHooks::default() }
        }
        Agent::Hermes | Agent::Codex => OwnHooks::default(),
    })
}

pub(crate) fn install(setup: &Setup, name: &str, content: &str) -> Result<PathBuf> {
    let path = setup.data_folder.join("hooks").join(name);
    if files::read(&path)?.as_deref() != Some(content.as_bytes()) {
        files::write(&path, content.as_bytes())?;
    }
    Ok(path)
}

fn with_plugin(inherited: &str, plugin: &Path) -> Result<String> {
    let refuse = |cause: String| files::unreadable(Path::new(OPENCODE_CONFIG), cause);
    let mut config: Map<String, Value> = match inherited.trim() {
        "" => Map::new(),
        text => serde_json::from_str(text).map_err(|error| refuse(error.to_string()))?,
    };
    let plugins = config.entry("plugin").or_insert(json!([])).as_array_mut();
    let plugins = plugins.ok_or_else(|| refuse(t!("connect-not-a-list", key = "plugin")))?;
    let address = json!(url::Url::from_file_path(plugin).map_or_else(|()| plugin.display().to_string(), String::from));
    if !plugins.contains(&address) {
        plugins.push(address);
    }
    Ok(Value::Object(config).to_string())
}
