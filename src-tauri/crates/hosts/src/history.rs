//! A chat that runs elsewhere: its last reply, and the command that resumes it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use roost_protocol::Result;
use roost_text::without_lone_surrogates;
use serde_json::Value;
use shell_words::quote;

use crate::{Agent, files};

/// How much of a transcript's end is read. One large tool result can fill the smaller size.
const TAILS: [u64; 2] = [256 << 10, 8 << 20];

/// The newest text from the agent in Claude Code's or Codex's transcript.
pub fn last_reply(agent: Agent, transcript: &Path) -> Result<Option<String>> {
    newest(agent, transcript, |role, text| (role == "assistant" && !text.is_empty()).then_some(text))
}

/// Whether Claude Code's transcript ends with the person pressing Esc, which fires no hook.
pub fn ends_interrupted(transcript: &Path) -> Result<bool> {
    let is_interrupt = |role: &str, text: String| role == "user" && text.starts_with("[Request interrupted by user");
    Ok(newest(Agent::Claude, transcript, |role, text| Some(is_interrupt(role, text)))?.unwrap_or(false))
}

/// Goes back through the messages, as role and text, until `pick` takes one.
fn newest<T>(agent: Agent, transcript: &Path, pick: impl Fn(&str, String) -> Option<T>) -> Result<Option<T>> {
    for size in TAILS {
        let end = tail(transcript, size).map_err(|error| files::unreadable(transcript, error))?;
        let found = roost_text::decode_utf8(&end).lines().rev().find_map(|line| {
            let record: Value = serde_json::from_str(&without_lone_surrogates(line)).ok()?;
            let message = &record[if agent == Agent::Codex { "payload" } else { "message" }];
            let role = message["role"].as_str().filter(|_| record["isSidechain"] != true)?;
            let parts = message["content"].as_array().into_iter().flatten().filter_map(|part| part["text"].as_str());
            pick(role, roost_text::block(&parts.collect::<Vec<_>>().join("\n\n")))
        });
        if found.is_some() || (end.len() as u64) < size {
            return Ok(found);
        }
    }
    Ok(None)
}

fn tail(path: &Path, size: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(size)))?;
    let mut bytes = Vec::new();
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A line for a POSIX shell.
pub fn resume_command(agent: Agent, session: &str, profile: &str, cwd: &str) -> String {
    let session = quote(session);
    let command = match agent {
        Agent::Hermes if profile.is_empty() => format!("hermes --resume {session}"),
        Agent::Hermes => format!("hermes --profile {} --resume {session}", quote(profile)),
        Agent::Claude => format!("claude --resume {session}"),
        Agent::Codex => format!("codex resume {session}"),
        Agent::OpenCode => format!("opencode --session {session}"),
    };
    if cwd.is_empty() { command } else { format!("cd {} && {command}", quote(cwd)) }
}
