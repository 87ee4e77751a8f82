//! Reading and replacing files that others may be using.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use roost_i18n::t;

use crate::Durability;

/// Reads one byte past `most`, if there is one. Opening a pipe instead of a file would never return.
pub fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(t!("board-not-a-file")));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// A reader sees the old content or the new. The new file is its owner's alone from the start.
pub fn replace(path: &Path, content: impl AsRef<[u8]>, durability: Durability) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    file.write_all(content.as_ref())?;
    if matches!(durability, Durability::Synced) {
        file.as_file().sync_all()?;
    }
    file.persist(path)?;
    Ok(())
}
