//! Version 2 of the mailbox: the state as a tree of files, each named after its SHA-256.

mod decode;
mod encode;

use std::collections::{HashMap, HashSet};

pub use encode::{Encoded, encode};
use roost_i18n::t;
use sha2::{Digest, Sha256};

use crate::FailureKind::Unreadable;
use crate::json::{self, Json, Part};
use crate::text::is_hex;
use crate::{Failure, Result};

const FORMAT: &str = "dead-drop-segments-v1";
pub(crate) const LARGEST_STATE: usize = 32_000_000;
pub(crate) const LARGEST_SEGMENT: usize = 240_000;
const DEEPEST: usize = 64;
const MOST_VISITS: usize = 4_096;
const MOST_LOADED: usize = 64_000_000;
/// How many segments are fetched between two checks of the limits.
pub(crate) const BATCH: usize = 64;
/// How a segment that holds its value starts, as the encoder writes it.
const VALUE: &str = r#"{"kind":"value","value":"#;

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub root: String,
    /// The length of the state as `JSON.stringify` writes it.
    pub bytes: usize,
}

impl Manifest {
    /// Returns `None` if the file is not a manifest in the format that Roost knows.
    pub fn read(file: &Json) -> Option<Self> {
        let is_known = file.at("version").as_u64() == Some(2) && file.at("format").is(FORMAT);
        let bytes = usize::try_from(file.at("bytes").as_u64()?).ok().filter(|bytes| *bytes <= LARGEST_STATE)?;
        Some(Self { root: as_digest(file.at("root"))?, bytes }).filter(|_| is_known)
    }

    pub fn file(&self) -> String {
        format!(r#"{{"version":2,"format":"{FORMAT}","root":"{}","bytes":{}}}"#, self.root, self.bytes)
    }
}

pub fn digest(segment: &[u8]) -> String {
    hex::encode(Sha256::digest(segment))
}

pub fn path(digest: &str) -> String {
    format!("segments/{}/{digest}.json", digest.get(..2).unwrap_or_default())
}

fn as_digest(value: Part) -> Option<String> {
    value.lossy().filter(|text| text.len() == 64 && is_hex(text))
}

/// A cache of segments. They never change, so only new ones are fetched, and an interrupted read can resume.
#[derive(Default)]
pub struct Segments(HashMap<String, Segment>);

struct Segment {
    bytes: Vec<u8>,
    links: Vec<String>,
}

impl Segments {
    /// Adds a fetched segment. `bytes` is the content of the file for the digest `wanted`, or `None` if it is missing.
    pub fn add(&mut self, wanted: &str, bytes: Option<Vec<u8>>) -> Result<()> {
        let bytes = bytes.ok_or_else(|| absent(wanted))?;
        if bytes.len() > LARGEST_SEGMENT || digest(&bytes) != wanted {
            return Err(damaged(wanted));
        }
        let links = if bytes.starts_with(VALUE.as_bytes()) {
            Vec::new()
        } else {
            decode::links(&json::parse(&bytes)?).ok_or_else(|| damaged(wanted))?
        };
        self.0.insert(wanted.to_owned(), Segment { bytes, links });
        Ok(())
    }

    /// Returns the next batch of digests to fetch in order to decode `root`. It is empty once all are cached.
    pub fn wanted(&self, root: &str) -> Result<Vec<String>> {
        Ok(self.reachable(root)?.into_iter().filter(|digest| !self.0.contains_key(digest)).take(BATCH).collect())
    }

    /// Drops the segments that are not reachable from `root`, and returns the digests that are.
    pub(crate) fn keep(&mut self, root: &str) -> HashSet<String> {
        let reachable = self.reachable(root).unwrap_or_default();
        self.retain(&reachable);
        reachable
    }

    pub(crate) fn retain(&mut self, digests: &HashSet<String>) {
        self.0.retain(|digest, _| digests.contains(digest));
    }

    fn reachable(&self, root: &str) -> Result<HashSet<String>> {
        let (mut seen, mut level, mut spent) = (HashSet::new(), vec![root], Spent::default());
        let mut depth = 0;
        while !level.is_empty() {
            for digest in std::mem::take(&mut level).into_iter().filter(|digest| seen.insert((*digest).to_owned())) {
                let segment = self.0.get(digest);
                spent.visit(depth, segment.map_or(0, |segment| segment.bytes.len())).ok_or_else(beyond_limits)?;
                level.extend(segment.iter().flat_map(|segment| &segment.links).map(String::as_str));
            }
            depth += 1;
        }
        Ok(seen)
    }
}

/// What a reader has used of its limits.
#[derive(Default)]
struct Spent {
    visits: usize,
    loaded: usize,
}

impl Spent {
    fn visit(&mut self, depth: usize, bytes: usize) -> Option<()> {
        self.visits += 1;
        self.loaded += bytes;
        (depth <= DEEPEST && self.visits <= MOST_VISITS && self.loaded <= MOST_LOADED).then_some(())
    }
}

fn absent(digest: &str) -> Failure {
    Unreadable.because(t!("mailbox-segment-missing", file = path(digest)))
}

fn damaged(digest: &str) -> Failure {
    Unreadable.because(t!("mailbox-segment-damaged", file = path(digest)))
}

fn beyond_limits() -> Failure {
    Unreadable.because(t!("mailbox-segment-limits"))
}
