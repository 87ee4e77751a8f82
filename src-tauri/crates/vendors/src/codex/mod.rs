//! Codex.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use roost_conversations::Agent;
use roost_i18n::t;
use roost_modes::ToolNames;
use roost_process::Running;
use roost_protocol::{Reach, Result, Text};
use serde_json::Value;

use crate::clients::{has_any, name_at};
use crate::connect::{Config, Place, Switch, chosen_folder, read_settings};
use crate::document::Format;
use crate::hook::{Event, Hook, Origin};
use crate::setup::Setup;
use crate::shell_hooks::Input;
use crate::shims::SECONDS;
use crate::vendor::{ClientLine, Description, HookFormat, Mark, OwnHooks, Strength, Vendor};
use crate::{files, transcript};

const SESSION: &str = "CODEX_THREAD_ID";
/// Tells the adapter which sandbox to start in.
const INITIAL_MODE: &str = "INITIAL_AGENT_MODE";

const DESCRIPTION: Description = Description {
    key: "codex",
    label: "Codex",
    mcp_client: "codex-mcp-client",
    acp_command: "codex-acp",
    install_command: "npm install -g @agentclientprotocol/codex-acp",
    sign_in_command: "codex login",
    marks: &[Mark { variable: SESSION, names_session: true, strength: Strength::Usual }],
    hooks: Some(HookFormat::Shell),
    is_connectable: true,
    // The person trusts its hooks individually, and input to a running command fires no tool hook.
    unhooked_kinds: &["execute", "edit"],
    tools: ToolNames {
        reading: "readfile viewimage listdir grepfiles websearch listmcpresources readmcpresource \
                  listmcpresourcetemplates getgoal clockcurrtime clocksleep listagents collaborationlistagents \
                  requestuserinput requestuserinputasync sendmessagetouserasync updateplan",
        reading_actions: &[],
        shells: "bash shell shellcommand execcommand",
        writers: "applypatch",
    },
    self_approving_modes: &[("agent", "workspace-write")],
    ..Description::USUAL
};

const EVENTS: [(&str, u32); 8] = [
    ("SessionStart", SECONDS),
    ("UserPromptSubmit", SECONDS),
    ("PreToolUse", SECONDS),
    ("PermissionRequest", SECONDS),
    ("PostToolUse", SECONDS),
    ("Stop", SECONDS),
    // Codex allows these two hooks at most three seconds.
    ("Interrupt", 3),
    ("SessionEnd", 3),
];

#[derive(Debug)]
pub struct Codex;

impl Vendor for Codex {
    fn description(&self) -> &'static Description {
        &DESCRIPTION
    }

    /// Modes rely on Codex's read-only sandbox, because its hooks do not see every call.
    fn reach(&self, _: &Agent, _: Option<&Path>, _: &Setup) -> Reach {
        Reach::ReadOnly
    }

    /// Adds no hooks, since Codex reads them only from its own config. Passes on a read-only sandbox set there, which
    /// the adapter would ignore.
    fn own_hooks(&self, _: &Setup) -> Result<OwnHooks> {
        let mut hooks = OwnHooks::default();
        if std::env::var_os(INITIAL_MODE).is_none() && config()["sandbox_mode"] == "read-only" {
            hooks.environment.push((INITIAL_MODE.to_owned(), "read-only".to_owned()));
        }
        Ok(hooks)
    }

    fn places(&self, setup: &Setup) -> Vec<Place> {
        let Some(config) = config_file() else { return Vec::new() };
        let hooks = config.with_file_name("hooks.json");
        let servers = Config::server(config, Format::Toml, self.key(), setup);
        vec![Place::with_shell_hooks(self.key(), &hooks, &EVENTS, servers, setup)]
    }

    fn hooks_switch(&self, _: Option<&Path>, _: &Setup) -> Option<Switch> {
        let path = config_file().filter(|_| config()["features"]["hooks"] == "false")?;
        Some(Switch { path, setting: "[features] hooks = false", is_managed: false })
    }

    fn pending_consent(&self, setup: &Setup) -> Option<Text> {
        let is_trusted = self.places(setup).first().is_some_and(|place| trusts(&place.configs[0]));
        (!is_trusted).then(|| t!("connect-trust-in-codex"))
    }

    fn read_shell_hook(&self, input: Input) -> Option<Hook> {
        let never_asks = input.permission_mode.as_deref() == Some("bypassPermissions");
        let Hook { origin, event } = input.into_hook()?;
        let event = match event {
            // The only hook for typing into a running command is the request for permission.
            Event::Prompt { text, takes_no_note, .. } => Event::Prompt { text, takes_no_note, hides_calls: never_asks },
            // Codex shows its own prompt only once the hook has returned, so the hook must not wait.
            Event::Permission { name, input } => {
                let what = input["command"].as_str().unwrap_or(&name).to_owned();
                Event::Approval { what, call: Some((name, input)) }
            }
            event => event,
        };
        Some(Hook { origin, event })
    }

    fn is_headless(&self, pid: Option<u32>) -> bool {
        let words = pid.and_then(|pid| Running::with_id(pid)?.command_line()).unwrap_or_default();
        words.iter().any(|word| word == "exec" || word == "e")
    }

    fn question(&self, tool: &str, input: &Value) -> Option<Text> {
        let field = match tool {
            "request_user_input" => "question",
            "request_user_input_async" => "title",
            _ => return None,
        };
        Some(input["questions"][0][field].as_str().unwrap_or_default().into())
    }

    /// Codex fires no hook when it types into a running command, unless it has to ask permission first. In Roost's own
    /// conversations it always has to ask.
    fn why_gate_would_miss(&self, origin: &Origin, hides_calls: bool, is_own: bool) -> Option<Text> {
        if hides_calls {
            return Some(t!("mode-codex-never-asks", session = &origin.session));
        }
        (!is_own && has_open_terminal(&origin.session)).then(|| t!("mode-codex-open-terminal"))
    }

    fn read_client<'a>(&self, _: &Origin, words: &[&'a str]) -> Option<ClientLine<'a>> {
        // `codex exec` runs its own turns.
        if name_at(words, 0) != "codex" || words.iter().any(|word| ["app-server", "exec", "e"].contains(word)) {
            return None;
        }
        // `-C` sets the chat's working folder without changing the process's own.
        let folder = words.iter().enumerate().find_map(|(place, word)| match *word {
            "-C" | "--cd" => words.get(place + 1).copied(),
            word => word.strip_prefix("--cd=").or(word.strip_prefix("-C")),
        });
        Some(ClientLine { folder: folder.unwrap_or_default(), resumes: has_any(words, &["resume"]) })
    }

    fn resume_command<'a>(&self, session: &'a str, _: &'a str) -> Option<Vec<&'a str>> {
        Some(vec!["codex", "resume", session])
    }

    fn last_reply(&self, transcript: &Path) -> Result<Option<String>> {
        transcript::last_reply(transcript, "payload")
    }
}

fn config_file() -> Option<PathBuf> {
    let folder = chosen_folder("CODEX_HOME").or_else(|| Some(std::env::home_dir()?.join(".codex")))?;
    Some(folder.join("config.toml"))
}

fn config() -> Value {
    config_file().map(|path| read_settings(&path, Format::Toml)).unwrap_or_default()
}

/// Returns whether the person has trusted each of Roost's hooks in this file, and has disabled none.
fn trusts(hooks: &Config) -> bool {
    let Ok((_, _, document)) = hooks.open() else { return false };
    // A key is `FILE:pre_tool_use:GROUP:HANDLER`.
    let trusted: Vec<String> = (config()["hooks"]["state"].as_object().into_iter().flatten())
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

/// Returns whether a command that this session started is still reading a terminal that the model can type into.
fn has_open_terminal(session: &str) -> bool {
    let mut environments =
        Running::all().filter(Running::reads_from_terminal).filter_map(|process| process.variables());
    environments.any(|variables| variables.get(OsStr::new(SESSION)).is_some_and(|id| id == session))
}
