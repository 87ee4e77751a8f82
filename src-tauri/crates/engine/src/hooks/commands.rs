//! `/mode`, `/ball` and `/dead-drop`, as the person types them inside Hermes.

use roost_chat_status::scoreboard::Command;
use roost_i18n::t;
use roost_protocol::{Mode, Result, Text};

use super::invocation::Invocation;

pub(super) fn run(hook: &Invocation, name: &str, arguments: &str) -> String {
    let chinese = roost_classifier::is_chinese(arguments);
    if name == "dead-drop" {
        return super::dead_drop::command(hook, arguments).unwrap_or_else(|error| error.to_string());
    }
    if name == "mode" {
        return mode(hook, arguments).unwrap_or_else(|error| error.message).into();
    }
    let command = Command::read(arguments).unwrap_or(Command::Help);
    let board = hook.open().and_then(|engine| {
        crate::chats::scoreboard::scoreboard(&engine, command, Some(&hook.key()), hook.origin.is_group, chinese)
    });
    board.unwrap_or_else(|error| t!("chats-error", cause = error.message; roost_i18n::for_ball(chinese)))
}

fn label(mode: Mode) -> Text {
    match mode {
        Mode::Ask => t!("mode-name-ask"),
        Mode::Agent => t!("mode-name-agent"),
        Mode::Plan => t!("mode-name-plan"),
        Mode::Debug => t!("mode-name-debug"),
    }
}

fn mode(hook: &Invocation, arguments: &str) -> Result<Text> {
    let markers = hook.markers();
    let state =
        || t!("mode-is", mode = label(hook.mode()), default = label(markers.default_mode().unwrap_or_default()));
    let lower = arguments.to_lowercase();
    let mut words: Vec<&str> = lower.split_whitespace().collect();
    let here = words.iter().position(|word| *word == "here").map(|place| words.remove(place)).is_some();
    let Some(mode) = words.first().filter(|_| words.len() == 1).and_then(|name| Mode::named(name)) else {
        return Ok(Text::join([state(), t!("mode-usage")], "\n"));
    };
    if hook.is_own {
        return Ok(t!("error-agent-forbidden"));
    }
    if !here {
        markers.set_default(mode)?;
        return Ok(if hook.mode() == mode { t!("mode-set-default", mode = label(mode)) } else { state() });
    }
    if hook.id().is_empty() {
        return Ok(t!("mode-no-chat"));
    }
    markers.set(hook.id(), mode)?;
    if !hook.origin.thread.is_empty() {
        // The session's own marker would override the thread's.
        markers.unset(&hook.origin.session)?;
    }
    Ok(t!("mode-set-here", mode = label(mode)))
}
