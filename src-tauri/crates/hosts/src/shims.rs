//! The small programs that agents load, filled in with where Roost is.

use std::path::Path;

use roost_i18n::t;
use serde_json::{Value, json};
use shell_words::quote;

use crate::{Agent, Answer, Event, Setup};

pub(crate) const SHELL_NAME: &str = "roost-hook.sh";
pub(crate) const HERMES_SKILLS: [(&str, &str); 2] = [
    ("roost-modes", include_str!("../shims/hermes/skills/roost-modes/SKILL.md")),
    ("roost-inbox-jobs", include_str!("../shims/hermes/skills/roost-inbox-jobs/SKILL.md")),
];

/// The line of a shim that its settings replace.
const SETTINGS: &str = "@SETTINGS@";
/// The agent's own limit on a hook, well beyond the shim's.
const SECONDS: u32 = 30;
const SECONDS_FOR_PERMISSION: u32 = 24 * 60 * 60;

fn blocked(setup: &Setup) -> String {
    t!("connect-gate-failed", roost = setup.roost.to_string_lossy())
}

fn settings(setup: &Setup) -> Value {
    let (roost, data) = (setup.roost.to_string_lossy(), setup.data_folder.to_string_lossy());
    let (absent, unknown) = (t!("connect-absent", roost = &*roost), t!("connect-unknown-chat"));
    json!({ "roost": roost, "data": data, "blocked": blocked(setup), "absent": absent, "unknown": unknown })
}

fn shell_paths(setup: &Setup) -> String {
    format!("roost={}\ndata={}\n", quote(&setup.roost.to_string_lossy()), quote(&setup.data_folder.to_string_lossy()))
}

pub(crate) fn shell(agent: Agent, setup: &Setup) -> String {
    let refusal = |event| quote(&crate::encode(agent, &event, &Answer::Block(blocked(setup)))).into_owned();
    let lines = format!(
        "agent={}\n{}blocked_call={}\nblocked_request={}\nblocked_prompt={}",
        agent.key(),
        shell_paths(setup),
        refusal(Event::ToolCall { name: String::new(), input: Value::Null }),
        refusal(Event::Approval { what: String::new(), call: None }),
        refusal(Event::Prompt { text: String::new(), takes_no_note: false, hides_calls: true }),
    );
    include_str!("../shims/hook.sh").replacen(&format!("# {SETTINGS}"), &lines, 1)
}

pub(crate) fn hermes_plugin(setup: &Setup) -> Vec<(&'static str, String)> {
    vec![
        ("plugin.yaml", include_str!("../shims/hermes/roost/plugin.yaml").into()),
        ("__init__.py", include_str!("../shims/hermes/roost/__init__.py").into()),
        ("chats.py", include_str!("../shims/hermes/roost/chats.py").into()),
        ("link.py", include_str!("../shims/hermes/roost/link.py").into()),
        ("turns.py", include_str!("../shims/hermes/roost/turns.py").into()),
        ("settings.json", format!("{:#}\n", settings(setup))),
    ]
}

/// False for the manifest of another plugin that is also called `roost`.
pub(crate) fn is_roosts(path: &Path, content: &[u8]) -> bool {
    !path.ends_with("plugin.yaml") || String::from_utf8_lossy(content).contains("roost connect")
}

/// Whether this file of an installed shim leads to this program and data folder.
pub(crate) fn calls(agent: Agent, setup: &Setup, content: &[u8]) -> bool {
    if agent != Agent::Hermes {
        return String::from_utf8_lossy(content).contains(&shell_paths(setup));
    }
    let (found, wanted) = (serde_json::from_slice::<Value>(content).unwrap_or_default(), settings(setup));
    ["roost", "data"].iter().all(|key| found[key] == wanted[key])
}

pub(crate) fn opencode(setup: &Setup) -> String {
    include_str!("../shims/opencode.mjs").replacen(&format!("\"{SETTINGS}\""), &settings(setup).to_string(), 1)
}

/// One entry under an event in Claude Code's or Codex's `hooks`.
pub(crate) fn hook_entry(agent: Agent, shim: &Path, event: &str) -> Value {
    let shim = shim.to_string_lossy();
    // A shell that cannot find its script may exit with 2, which would block the agent.
    let command = format!("test ! -f {shim} || exec /bin/sh {shim} {event}", shim = quote(&shim));
    let timeout = match (agent, event) {
        (Agent::Claude, "PermissionRequest") => SECONDS_FOR_PERMISSION,
        // The most that Codex grants these.
        (Agent::Codex, "SessionEnd" | "Interrupt") => 3,
        _ => SECONDS,
    };
    json!({ "hooks": [{ "type": "command", "command": command, "timeout": timeout }] })
}
