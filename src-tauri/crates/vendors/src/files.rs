//! Reading and replacing files that other programs may be using.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use roost_i18n::t;
use roost_protocol::{Error, Result, Text};

/// Far more than any configuration. Claude Code's `.claude.json` can reach tens of megabytes.
const LARGEST_MIB: u64 = 64;

pub(crate) fn unreadable(path: &Path, cause: impl Into<Box<dyn std::error::Error>>) -> Error {
    Error::invalid(t!("connect-unreadable", path = path.to_string_lossy(), cause = Text::of_error(cause)))
}

pub(crate) fn unwritable(path: &Path, cause: impl Into<Box<dyn std::error::Error>>) -> Error {
    Error::broken(t!("connect-unwritable", path = path.to_string_lossy(), cause = Text::of_error(cause)))
}

/// Reads a file. Returns `None` if it does not exist.
pub(crate) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unreadable(path, error)),
        Ok(found) if !found.is_file() => Err(unreadable(path, t!("connect-not-a-file"))),
        Ok(found) if found.len() > LARGEST_MIB << 20 => {
            Err(unreadable(path, t!("connect-too-large", most = LARGEST_MIB)))
        }
        Ok(_) => fs::read(path).map(Some).map_err(|error| unreadable(path, error)),
    }
}

/// Follows a chain of symlinks to its end, which need not exist.
pub(crate) fn followed(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}

/// Returns a canonical path for comparing locations, even ones that do not exist yet.
pub(crate) fn identity(path: &Path) -> PathBuf {
    let path = followed(path);
    let real = |known: &Path| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(real).unwrap_or_else(|| path.clone())
}

/// Replaces a file atomically, following symlinks and keeping its permissions and owner.
pub(crate) fn write(path: &Path, content: &[u8]) -> Result<()> {
    let replace = |target: PathBuf| -> io::Result<()> {
        let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().prefix(".roost-").tempfile_in(folder)?;
        file.write_all(content)?;
        if let Ok(old) = target.metadata() {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root can change a file's owner, and only root needs to, so ignore a failure.
                let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(target)?;
        Ok(())
    };
    replace(followed(path)).map_err(|error| unwritable(path, error))
}
