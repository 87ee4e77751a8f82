//! Where the data folder is, and what it holds.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use roost_i18n::t;
use roost_protocol::{Error, Result};

use crate::lock_timeout;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Home(PathBuf);

impl Home {
    /// The folder that `ROOST_HOME` names, else the platform's usual place.
    pub fn from_environment() -> Result<Self> {
        let named = std::env::var_os("ROOST_HOME").filter(|name| !name.is_empty());
        // A crontab and a systemd unit pass `~` on unexpanded.
        Self::at(&named.map(expand_home).or_else(usual_place).ok_or_else(|| Error::broken(t!("error-no-home")))?)
    }

    /// Creates the folder, for its owner alone, if it is not there.
    pub fn at(path: &Path) -> Result<Self> {
        let made = private_folder().create(path).and_then(|()| std::path::absolute(path));
        made.map(Self).map_err(|error| {
            Error::broken(t!("error-home", path = path.display().to_string(), cause = error.to_string()))
        })
    }

    pub fn is_usual_place(&self) -> bool {
        usual_place().is_some_and(|usual| usual == self.0)
    }

    /// A short name for this folder that is the same in every version (FNV-1a of its path).
    pub fn fingerprint(&self) -> String {
        let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", self.real_path().as_os_str().as_encoded_bytes().iter().fold(0xcbf2_9ce4_8422_2325, step))
    }

    /// The path with its symbolic links resolved.
    pub(crate) fn real_path(&self) -> PathBuf {
        self.0.canonicalize().unwrap_or_else(|_| self.0.clone())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("roost.db")
    }

    pub fn write_ahead_log(&self) -> PathBuf {
        self.0.join("roost.db-wal")
    }

    pub fn config(&self) -> PathBuf {
        self.0.join("config.toml")
    }

    /// Waits until no other process or thread has the lock of this name, and holds it until the result is dropped.
    pub fn acquire_lock(&self, name: &str) -> Result<File> {
        let turn = self.lock_file(name)?;
        if !lock_timeout::is_limited() {
            return turn.lock().map(|()| turn).map_err(Error::broken);
        }
        loop {
            match turn.try_lock() {
                Err(TryLockError::WouldBlock) if lock_timeout::wait_for_turn(i32::MAX) => {}
                locked => return locked.map(|()| turn).map_err(Error::broken),
            }
        }
    }

    /// Opens a file that exists only to be locked.
    pub fn lock_file(&self, name: &str) -> Result<File> {
        let path = self.0.join(name);
        private().create(true).truncate(false).open(&path).map_err(|error| unwritable(&path, &error))
    }
}

pub fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    match (path.as_ref().strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.as_ref().to_owned(),
    }
}

fn usual_place() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("roost"))
}

/// Options for writing a file that only its owner can read.
pub fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Makes a folder that only its owner can enter.
pub fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true);
    builder
}

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::broken(t!("error-read", path = path.display().to_string(), cause = error.to_string()))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::broken(t!("error-write", path = path.display().to_string(), cause = error.to_string()))
}
