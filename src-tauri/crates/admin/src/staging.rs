//! Prepares a new database and its files in a staging folder, then swaps them in and sets the old ones aside.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use roost_engine::HomeLock;
use roost_engine::storage::attachments::SET_ASIDE;
use roost_i18n::t;
use roost_protocol::{Error, Result};
use roost_store::{Home, backups, unwritable};

use crate::{now, shown};

const DATABASE: [&str; 3] = ["roost.db", "roost.db-wal", "roost.db-shm"];

/// Locks the data folder, so that no daemon can start on it.
pub(crate) fn lock(home: &Home) -> Result<HomeLock> {
    HomeLock::if_free(home)?.ok_or_else(|| Error::conflict(t!("storage-daemon-running", path = shown(home.path()))))
}

pub(crate) struct Staging<'a> {
    target: &'a Home,
    pub home: Home,
}

impl<'a> Staging<'a> {
    /// The staging folder is inside the data folder, so that installing its files only takes renames.
    pub fn new(target: &'a Home, _held: &'a HomeLock) -> Result<Self> {
        let path = target.path().join("staging");
        // Remove anything left by an interrupted attempt.
        let _ = fs::remove_dir_all(&path);
        Ok(Self { target, home: Home::at(&path)? })
    }

    /// Moves `files` and then the database into place. Returns the folder that holds the replaced files, if any.
    pub fn install(self, files: &[PathBuf]) -> Result<Option<PathBuf>> {
        let _lock = self.target.acquire_lock("setup.lock")?;
        let (staged, target) = (self.home.path(), self.target.path());
        let names = (1..).map(|number| format!("{}-{number}", backups::stamp(now())));
        let aside = names.map(|name| target.join(SET_ASIDE).join(name)).find(|path| !path.exists());
        let aside = aside.unwrap_or_default();

        let mut moves = Vec::new();
        for name in files.iter().map(PathBuf::as_path).chain(DATABASE.map(Path::new)) {
            let is_there = target.join(name).symlink_metadata().is_ok();
            moves.extend(is_there.then(|| (target.join(name), aside.join(name))));
        }
        // Move the write-ahead log first, so that nobody opens the database without it.
        let database = DATABASE[..2].iter().rev().map(Path::new).filter(|name| staged.join(name).exists());
        let incoming = files.iter().map(PathBuf::as_path).chain(database);
        moves.extend(incoming.map(|name| (staged.join(name), target.join(name))));

        for (done, (from, to)) in moves.iter().enumerate() {
            if let Err(error) = rename(from, to) {
                moves[..done].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
                return Err(unwritable(to, &error));
            }
        }
        let _ = File::open(target).and_then(|folder| folder.sync_all());
        Ok(aside.exists().then_some(aside))
    }
}

impl Drop for Staging<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.home.path());
    }
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to))
}
