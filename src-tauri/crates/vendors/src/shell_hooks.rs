//! The format of hooks that Claude Code introduced, and that Codex shares.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::hook::{Answer, Event, Hook, Origin, Presence};

#[derive(Deserialize)]
pub struct Input {
    hook_event_name: String,
    session_id: String,
    session_title: Option<String>,
    cwd: Option<String>,
    transcript_path: Option<String>,
    /// Set only within a subagent.
    agent_id: Option<String>,
    prompt: Option<String>,
    pub permission_mode: Option<String>,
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
    /// Returns `None` for an event that Roost ignores.
    pub fn into_hook(self) -> Option<Hook> {
        let (name, input) = (self.tool_name.unwrap_or_default(), self.tool_input);
        let event = match self.hook_event_name.as_str() {
            "SessionStart" => Event::Hello,
            "UserPromptSubmit" => {
                Event::Prompt { text: self.prompt.unwrap_or_default(), takes_no_note: false, hides_calls: false }
            }
            "PreToolUse" => Event::ToolCall { name, input },
            "PostToolUseFailure" if self.is_interrupt == Some(true) => Event::Interrupted,
            "PostToolUse" | "PostToolUseFailure" => Event::ToolDone { name, input },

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

pub fn encode(event: &Event, answer: &Answer) -> String {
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
