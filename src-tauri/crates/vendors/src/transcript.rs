//! Reads the end of a transcript that an agent keeps as lines of JSON.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use roost_protocol::Result;
use roost_text::without_lone_surrogates;
use serde_json::Value;

use crate::files;

/// The sizes of the transcript's tail to try in turn. One large tool result can fill the smaller size.
const TAILS: [u64; 2] = [256 << 10, 8 << 20];

/// The agent's newest text. `field` is where a record holds its message.
pub fn last_reply(transcript: &Path, field: &str) -> Result<Option<String>> {
    newest(transcript, field, |role, text| (role == "assistant" && !text.is_empty()).then_some(text))
}

/// Passes each message's role and text to `pick`, newest first, and returns its first `Some`.
pub fn newest<T>(transcript: &Path, field: &str, pick: impl Fn(&str, String) -> Option<T>) -> Result<Option<T>> {
    for size in TAILS {
        let end = tail(transcript, size).map_err(|error| files::unreadable(transcript, error))?;
        let found = roost_text::decode_utf8(&end).lines().rev().find_map(|line| {
            let record: Value = serde_json::from_str(&without_lone_surrogates(line)).ok()?;
            let message = &record[field];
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
