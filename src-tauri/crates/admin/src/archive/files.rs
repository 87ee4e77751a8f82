//! The files of the data folder that an export holds. Secrets, logs, caches and backups are not among them.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use base64::prelude::*;
use roost_connectors::definitions;
use roost_engine::storage::attachments;
use roost_i18n::t;
use roost_protocol::Text;
use roost_store::{Home, private};
use serde::{Deserialize, Serialize};

use super::masking;

const KEPT: [&str; 7] =
    ["config.toml", definitions::FILE_NAME, "modes/default", "modes/chats", "board", "attachments", "outputs"];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a path")]
pub(super) struct Entry {
    /// Within the data folder, with `/` on every system.
    path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base64: Option<String>,
}

fn left_out(path: &str, cause: impl ToString) -> Text {
    t!("storage-export-left-out", path = path, cause = cause.to_string())
}

/// Lists the files to export. Attachments are included only if their folder is in `sent`.
pub(super) fn list(home: &Home, sent: &HashSet<String>, remarks: &mut Vec<Text>) -> Vec<String> {
    let mut found = Vec::new();
    // Follow symlinks at the top level only (to a dotfiles repository, say). Deeper ones could lead anywhere.
    let mut waiting: Vec<_> =
        KEPT.iter().filter_map(|name| Some((name.to_string(), fs::metadata(home.path().join(name)).ok()?))).collect();
    while let Some((name, facts)) = waiting.pop() {
        match fs::read_dir(home.path().join(&name)) {
            _ if facts.is_file() => found.push(name),
            _ if !facts.is_dir() => remarks.push(left_out(&name, t!("storage-export-link"))),
            Err(error) => remarks.push(left_out(&name, error)),
            Ok(entries) => {
                for entry in entries.flatten() {
                    let path = format!("{name}/{}", entry.file_name().display());
                    match entry.metadata() {
                        _ if name == attachments::FOLDER && !sent.contains(&*entry.file_name().to_string_lossy()) => {}
                        Ok(facts) if entry.file_name().to_str().is_some() => waiting.push((path, facts)),
                        Ok(_) => remarks.push(left_out(&path, t!("storage-export-name"))),
                        Err(error) => remarks.push(left_out(&path, error)),
                    }
                }
            }
        }
    }
    found.sort();
    found
}

impl Entry {
    pub fn read(home: &Home, path: String, remarks: &mut Vec<Text>) -> Option<Self> {
        let bytes = fs::read(home.path().join(&path)).map_err(|error| error.to_string());
        let bytes = match path == definitions::FILE_NAME {
            true => bytes.and_then(|bytes| masking::connectors(&bytes, remarks).map_err(String::from)),
            false => bytes,
        };
        Some(match String::from_utf8(bytes.map_err(|cause| remarks.push(left_out(&path, cause))).ok()?) {
            Ok(text) => Self { path, text: Some(text), base64: None },
            Err(other) => Self { path, text: None, base64: Some(BASE64_STANDARD.encode(other.as_bytes())) },
        })
    }

    /// Writes the file and returns its path relative to the data folder.
    pub fn write(self, home: &Home) -> Result<PathBuf, Text> {
        let (name, file) = (Path::new(&self.path), roost_text::shorten(&self.path, 200));
        let stays_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
        if !stays_inside || !KEPT.iter().any(|kept| name.starts_with(kept)) {
            return Err(t!("storage-import-path", file = file));
        }
        let bytes = match (self.text, self.base64) {
            (Some(text), None) => Some(text.into_bytes()),
            (None, Some(encoded)) => BASE64_STANDARD.decode(encoded).ok(),
            _ => None,
        };
        let (bytes, path) = (bytes.ok_or_else(|| t!("storage-import-content", file = &file))?, home.path().join(name));
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| {
            let mut new = private().create_new(true).open(&path)?;
            new.write_all(&bytes).and_then(|()| new.sync_all())
        });
        written.map(|()| name.to_owned()).map_err(|error| format!("{file}: {error}").into())
    }
}
