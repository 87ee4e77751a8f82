//! Lets most tool calls skip the database: an empty file says that a chat was lately noted as working.
//! It is made and removed only under the database's write lock, so it cannot outlast a prompt.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use super::Caller;

/// A working chat's tool calls are written down this often, as a sign of life.
const HEARTBEAT: Duration = Duration::from_secs(30);

impl Caller {
    fn calm_file(&self) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        self.key().hash(&mut hasher);
        self.home.path().join("hooks/working").join(format!("{:x}", hasher.finish()))
    }

    pub(super) fn is_calm(&self) -> bool {
        let written = self.calm_file().metadata().and_then(|file| file.modified());
        written.is_ok_and(|at| at.elapsed().is_ok_and(|age| age < HEARTBEAT))
    }

    /// Failing only costs the next call a look at the database.
    pub(super) fn note_calm(&self) {
        let path = self.calm_file();
        let _ = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, ""));
    }

    pub(super) fn end_calm(&self) {
        let _ = fs::remove_file(self.calm_file());
    }
}
