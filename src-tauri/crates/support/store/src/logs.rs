//! Log files that stay within a fixed size.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Once `NAME.log` would pass `most_bytes` it becomes `NAME.log.1`, and so on for `earlier` files.
pub fn append_to_log(path: &Path, entry: &[u8], most_bytes: u64, earlier: u32) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.len() + entry.len() as u64 > most_bytes) {
        let numbered = |number: u32| path.with_extension(format!("log.{number}"));
        (1..earlier).rev().for_each(|number| _ = fs::rename(numbered(number), numbered(number + 1)));
        fs::rename(path, numbered(1))?;
    }
    crate::home::private().create(true).append(true).open(path)?.write_all(entry)
}
