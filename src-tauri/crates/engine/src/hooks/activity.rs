//! Lets most tool calls skip the database: an empty marker file shows that a chat was recently recorded as working. The
//! file is created and removed only under the database's write lock, so it cannot outlast a prompt.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use super::invocation::Invocation;

/// How often a working chat's tool calls are recorded, to show that it is still alive.
const HEARTBEAT: Duration = Duration::from_secs(30);

impl Invocation {
    fn mark_file(&self) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        self.key().hash(&mut hasher);
        self.home.path().join("hooks/working").join(format!("{:x}", hasher.finish()))
    }

    pub(super) fn was_noted_lately(&self) -> bool {
        let written = self.mark_file().metadata().and_then(|file| file.modified());
        written.is_ok_and(|at| at.elapsed().is_ok_and(|age| age < HEARTBEAT))
    }

    /// Writes the marker file. If that fails, the next call merely has to use the database.
    pub(super) fn mark_noted(&self) {
        let path = self.mark_file();
        let _ = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, ""));
    }

    pub(super) fn unmark_noted(&self) {
        let _ = fs::remove_file(self.mark_file());
    }
}
