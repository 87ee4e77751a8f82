//! Converts between the mailbox's state and its files on the branch, in either format version.

use std::collections::{BTreeMap, HashSet};

use roost_i18n::t;

use crate::FailureKind::{Full, Unreadable};
use crate::segments::{self, LARGEST_STATE, Manifest, Segments};
use crate::state::{MOST_MESSAGES, State};
use crate::{Failure, Observation, Result, json, records};

pub const BRANCH: &str = "dev-agent-mailbox";
pub const ENTRY: &str = "mailbox.json";
pub const LARGEST_ENTRY: usize = 750_000;
pub const COMMIT_MESSAGE: &str = "Update the agent mailbox [skip ci]";

pub struct Snapshot {
    pub state: State,
    bytes: usize,
    /// The digests of its segments, of which version 1 has none.
    segments: HashSet<String>,
    pub origin: Origin,
}

/// The version that a write is based on, so that the write is refused if somebody else has written since.
#[derive(Default)]
pub struct Origin {
    pub blob: Option<String>,
    pub commit: Option<String>,
}

/// What `mailbox.json` holds.
pub enum Entry {
    Whole(State, usize),
    Manifest(Manifest),
}

pub fn too_large(file: &str) -> Failure {
    Unreadable.because(t!("mailbox-file-large", file = file))
}

impl Entry {
    /// The branch is known to exist, so a missing `file` is an error.
    pub fn read(file: Option<&[u8]>) -> Result<Self> {
        let file = file.ok_or_else(|| Unreadable.because(t!("mailbox-no-entry", branch = BRANCH, file = ENTRY)))?;
        if file.len() > LARGEST_ENTRY {
            return Err(too_large(ENTRY));
        }
        // An editor may have put a byte-order mark there.
        let tree = json::parse(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file))?;
        match Manifest::read(&tree) {
            Some(manifest) => Ok(Self::Manifest(manifest)),
            None if tree.at("version").as_u64() == Some(1) => Ok(Self::Whole(State::new(tree, 1)?, file.len())),
            None => Err(Unreadable.because(t!("mailbox-unknown-version"))),
        }
    }

    /// The segments to fetch next.
    pub fn wanted(&self, at_hand: &Segments) -> Result<Vec<String>> {
        if let Self::Manifest(manifest) = self { at_hand.wanted(&manifest.root) } else { Ok(Vec::new()) }
    }

    pub fn into_snapshot(self, at_hand: &mut Segments, origin: Origin) -> Result<Snapshot> {
        match self {
            Self::Whole(state, bytes) => Ok(Snapshot { state, bytes, segments: HashSet::new(), origin }),
            Self::Manifest(manifest) => {
                let segments = at_hand.keep(&manifest.root);
                let state = State::new(at_hand.decode(&manifest)?, 2)?;
                Ok(Snapshot { state, bytes: manifest.bytes, segments, origin })
            }
        }
    }
}

/// An altered state, and the files to write for it.
pub struct Draft {
    pub entry: String,
    /// Only those that the branch lacks, by digest.
    pub segments: BTreeMap<String, String>,
    next: Snapshot,
}

impl Draft {
    pub fn landed(self, at_hand: &mut Segments, origin: Origin) -> Snapshot {
        for (digest, segment) in self.segments {
            // An error is harmless: a segment that is not cached is fetched when it is needed.
            let _ = at_hand.add(&digest, Some(segment.into_bytes()));
        }
        at_hand.retain(&self.next.segments);
        Snapshot { origin, ..self.next }
    }
}

impl Snapshot {
    pub fn is_segmented(&self) -> bool {
        !self.segments.is_empty()
    }

    pub fn has_segment(&self, digest: &str) -> bool {
        self.segments.contains(digest)
    }

    fn largest(&self) -> usize {
        if self.is_segmented() { LARGEST_STATE } else { LARGEST_ENTRY }
    }

    /// Encodes `state` in the same format version as this snapshot.
    pub fn draft(&self, mut state: State) -> Result<Draft> {
        let full = || Full.because(t!("mailbox-full-of-bytes", most = self.largest()));
        let (entry, bytes, mut files) = if self.is_segmented() {
            let encoded = segments::encode(&state.tree).ok_or_else(full)?;
            (encoded.manifest.file(), encoded.manifest.bytes, encoded.segments)
        } else {
            let entry =
                Some(state.tree.compact().to_owned()).filter(|entry| entry.len() <= LARGEST_ENTRY).ok_or_else(full)?;
            let bytes = entry.len();
            (entry, bytes, BTreeMap::new())
        };
        state.changed = false;
        let next = Snapshot { state, bytes, segments: files.keys().cloned().collect(), origin: Origin::default() };
        files.retain(|digest, _| !self.segments.contains(digest));
        Ok(Draft { entry, segments: files, next })
    }

    pub fn observation(&self, worker: &str) -> Observation {
        let own = self
            .state
            .messages()
            .filter(|record| record.at("from").is(worker) || records::is_addressed_to(*record, worker));
        let percent = (self.bytes * 100 / self.largest()).max(self.state.messages().count() * 100 / MOST_MESSAGES);
        Observation {
            agents: self.state.agents(),
            messages: own.filter_map(records::message).collect(),
            percent_full: Some(percent.min(100) as u8),
        }
    }
}
