//! A widget's files, kept in memory, so that what is served is exactly the content that was hashed.

use std::collections::{BTreeMap, HashSet};

use roost_i18n::t;
use roost_protocol::{Error, Result};
use sha2::{Digest, Sha256};

use crate::json::{quoted, too_large};

pub(crate) const MOST_FILES: usize = 64;
pub(crate) const MOST_BYTES: usize = 512 * 1024;

const MEDIA_TYPES: [(&str, &str); 13] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("json", "application/json; charset=utf-8"),
    ("svg", "image/svg+xml; charset=utf-8"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("webp", "image/webp"),
    ("woff2", "font/woff2"),
    ("txt", "text/plain; charset=utf-8"),
    ("md", "text/plain; charset=utf-8"),
    ("csv", "text/plain; charset=utf-8"),
];

/// `None` for a file that is neither installed nor served.
pub fn media_type(path: &str) -> Option<&'static str> {
    let (_, ending) = path.rsplit_once('.')?;
    MEDIA_TYPES.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)).map(|(_, media_type)| *media_type)
}

pub(crate) fn is_text(path: &str) -> bool {
    media_type(path).is_some_and(|media_type| media_type.ends_with("utf-8"))
}

pub(crate) fn endings() -> String {
    MEDIA_TYPES.map(|(ending, _)| ending).join(", ")
}

/// Returns whether this is an ordinary, visible file or folder name on every system.
pub(crate) fn is_plain(part: &str) -> bool {
    let is_odd = |c: char| c.is_control() || r#"\/:*?"<>|"#.contains(c);
    (1..=128).contains(&part.len()) && !part.starts_with('.') && !part.ends_with(['.', ' ']) && !part.contains(is_odd)
}

pub(crate) fn is_path(path: &str) -> bool {
    path.len() <= 256 && path.split('/').all(is_plain) && media_type(path).is_some()
}

pub(crate) fn checked(path: &str) -> Result<String> {
    let plain = path.strip_prefix("./").unwrap_or(path).replace('\\', "/");
    let refusal = || Error::invalid(t!("custom-bad-path", path = quoted(path), endings = endings()));
    is_path(&plain).then_some(plain).ok_or_else(refusal)
}

fn digest(parts: &[&[u8]]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_be_bytes());
        hasher.update(part);
    }
    hex::encode(hasher.finalize())
}

/// The name under which the board keeps the state of this kind of widget at this id.
pub fn state_key(name: &str, widget: &str) -> String {
    format!("custom-{:.40}", digest(&[name.as_bytes(), widget.as_bytes()]))
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Files(pub(crate) BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    /// Lists each file with its size and, for a text file, the decoded text that the widget's frame is served.
    pub fn listing(&self) -> impl Iterator<Item = (&str, usize, Option<String>)> {
        let text = |path, bytes| is_text(path).then(|| roost_text::decode(bytes));
        self.0.iter().map(move |(path, bytes)| (path.as_str(), bytes.len(), text(path, bytes)))
    }

    /// `None` deletes the file.
    pub fn set(&mut self, path: &str, text: Option<String>) -> Result<()> {
        match text {
            Some(text) => self.0.insert(checked(path)?, text.into_bytes()),
            None => self.0.remove(&checked(path)?),
        };
        Ok(())
    }

    pub fn hash(&self) -> String {
        digest(&self.0.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]).collect::<Vec<_>>())
    }

    pub fn hash_of_each(&self) -> BTreeMap<String, String> {
        self.0.iter().map(|(path, bytes)| (path.clone(), digest(&[bytes]))).collect()
    }

    /// The manifest does not count towards the limits, as in a bundle.
    pub(crate) fn check_limits(&self) -> Result<()> {
        let assets = || self.0.iter().filter(|(path, _)| *path != crate::manifest::FILE);
        if assets().count() > MOST_FILES {
            return Err(Error::invalid(t!("custom-too-many", most = MOST_FILES)));
        }
        if assets().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_BYTES {
            return Err(too_large(&t!("custom-the-widget"), MOST_BYTES));
        }
        Ok(())
    }

    /// Refuses paths that differ only in case, and a name that is used for both a file and a folder.
    pub(crate) fn check_clashes(&self) -> Result<()> {
        let mut taken = HashSet::new();
        let twin = self.0.keys().find(|path| !taken.insert(path.to_lowercase()));
        let is_in_a_file =
            |path: &&String| path.match_indices('/').any(|(at, _)| taken.contains(&path[..at].to_lowercase()));
        match twin.or_else(|| self.0.keys().find(is_in_a_file)) {
            Some(path) => Err(Error::invalid(t!("custom-path-clash", path = path))),
            None => Ok(()),
        }
    }
}
