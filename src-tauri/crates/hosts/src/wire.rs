//! Reads what a hook sends and writes what it expects back.
//!
//! Claude Code and Codex share a format. Roost's own plugins for Hermes and OpenCode send a [`Hook`] as it is.

use roost_i18n::t;
use roost_protocol::{Error, Result};
use roost_text::without_lone_surrogates;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Agent, Answer, Event, Hook, Origin, Presence, process};

/// `None` for an event that is of no interest.
pub fn decode(agent: Agent, input: &[u8]) -> Result<Option<Hook>> {
    let text = without_lone_surrogates(&String::from_utf8_lossy(input));
    let hook = match agent {
        Agent::Hermes | Agent::OpenCode => serde_json::from_str(&text).map(Some),
        Agent::Claude | Agent::Codex => serde_json::from_str(&text).map(|input: Input| input.into_hook(agent)),
    };
    let mut hook =
        hook.map_err(|error| Error::invalid(t!("connect-bad-hook", agent = agent.label(), cause = error.to_string())))?;
    if let Some(hook) = &mut hook {
        process::complete(agent, &mut hook.origin);
    }
    Ok(hook)
}

/// One line, never empty: a shim takes silence for a failure.
pub fn encode(agent: Agent, event: &Event, answer: &Answer) -> String {
    if matches!(agent, Agent::Hermes | Agent::OpenCode) {
        return json!(answer).to_string();
    }
    let output = match (event, answer) {
        (Event::Prompt { .. }, Answer::Note(note)) => {
            json!({ "hookEventName": "UserPromptSubmit", "additionalContext": note })
        }
        (Event::Prompt { .. }, Answer::Block(reason)) => {
            return json!({ "decision": "block", "reason": reason }).to_string();
        }
        (Event::ToolCall { .. }, Answer::Block(reason) | Answer::Deny(reason)) => {
            json!({ "hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason })
        }
        (Event::Permission { .. }, Answer::Allow) => {
            json!({ "hookEventName": "PermissionRequest", "decision": { "behavior": "allow" } })
        }
        (Event::Permission { .. } | Event::Approval { .. }, Answer::Deny(reason) | Answer::Block(reason)) => {
            json!({ "hookEventName": "PermissionRequest", "decision": { "behavior": "deny", "message": reason } })
        }
        _ => return "{}".to_owned(),
    };
    json!({ "hookSpecificOutput": output }).to_string()
}

/// What Claude Code and Codex send.
#[derive(Deserialize)]
struct Input {
    hook_event_name: String,
    session_id: String,
    session_title: Option<String>,
    cwd: Option<String>,
    transcript_path: Option<String>,
    /// Only within a subagent.
    agent_id: Option<String>,
    prompt: Option<String>,
    permission_mode: Option<String>,
    tool_name: Option<String>,
    #[serde(default)]
    tool_input: Value,
    is_interrupt: Option<bool>,
    last_assistant_message: Option<String>,
    background_tasks: Option<Vec<Value>>,
    session_crons: Option<Vec<Value>>,
    #[serde(default)]
    error: Value,
}

impl Input {
    fn into_hook(self, agent: Agent) -> Option<Hook> {
        let (name, input) = (self.tool_name.unwrap_or_default(), self.tool_input);
        let event = match self.hook_event_name.as_str() {
            "SessionStart" => Event::Hello,
            "UserPromptSubmit" => Event::Prompt {
                text: self.prompt.unwrap_or_default(),
                takes_no_note: false,
                // The only hook for typing into a running command is the request for permission, which is then left out.
                hides_calls: agent == Agent::Codex && self.permission_mode.as_deref() == Some("bypassPermissions"),
            },
            "PreToolUse" => Event::ToolCall { name, input },
            "PostToolUseFailure" if self.is_interrupt == Some(true) => Event::Interrupted,
            "PostToolUse" | "PostToolUseFailure" => Event::ToolDone { name, input },
            // Codex shows its own prompt only once the hook has returned, so the hook must not wait.
            "PermissionRequest" if agent == Agent::Codex => {
                let what = input["command"].as_str().unwrap_or(&name).to_owned();
                Event::Approval { what, call: Some((name, input)) }
            }
            "PermissionRequest" => Event::Permission { name, input },
            "Stop" => Event::TurnEnded {
                reply: self.last_assistant_message.unwrap_or_default(),
                background_work: self.background_tasks.iter().chain(&self.session_crons).any(|work| !work.is_empty()),
            },
            "StopFailure" => Event::Failed {
                cause: self.last_assistant_message.or(self.error.as_str().map(str::to_owned)).unwrap_or_default(),
            },
            "Interrupt" => Event::Interrupted,
            "SessionEnd" => Event::Ended,
            _ => return None,
        };
        let origin = Origin {
            session: self.session_id,
            name: self.session_title.unwrap_or_default(),
            cwd: self.cwd.unwrap_or_default(),
            history: self.transcript_path.unwrap_or_default(),
            presence: if self.agent_id.is_some() { Presence::Background } else { Presence::Interactive },
            ..Origin::default()
        };
        Some(Hook { origin, event })
    }
}
