//! Reading and replacing files that others may be using.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use roost_i18n::t;

use crate::Durability;

/// Reads at most `most` + 1 bytes. Only regular files are read, since opening a pipe could block for ever.
pub fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(t!("board-not-a-file")));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// Replaces the file atomically. The new file is readable only by its owner from the start.
pub fn replace(path: &Path, content: impl AsRef<[u8]>, durability: Durability) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    file.write_all(content.as_ref())?;
    if matches!(durability, Durability::Synced) {
        file.as_file().sync_all()?;
    }
    file.persist(path)?;
    Ok(())
}
