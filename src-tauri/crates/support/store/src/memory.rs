//! Small named values of Roost's own, such as the last good settings.

use rusqlite::{Connection, OptionalExtension};

use crate::Result;

pub fn get(db: &Connection, name: &str) -> Result<Option<String>> {
    Ok(db.prepare_cached("SELECT value FROM memory WHERE name = ?")?.query_row([name], |row| row.get(0)).optional()?)
}

/// An empty value deletes the entry.
pub fn set(db: &Connection, name: &str, value: &str) -> Result<()> {
    if value.is_empty() {
        db.prepare_cached("DELETE FROM memory WHERE name = ?")?.execute([name])?;
    } else {
        db.prepare_cached("REPLACE INTO memory (name, value) VALUES (?, ?)")?.execute([name, value])?;
    }
    Ok(())
}
