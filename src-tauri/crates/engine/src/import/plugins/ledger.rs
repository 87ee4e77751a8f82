//! Records what has been imported, so that nothing is imported twice, even if the person has since removed it.

use roost_i18n::t;
use roost_protocol::{Error, ItemId};
use roost_store::{Connection, Result};
use rusqlite::OptionalExtension;

pub fn has(db: &Connection, key: &str) -> Result<bool> {
    Ok(db.prepare_cached("SELECT 1 FROM imported WHERE key = ?")?.exists([key])?)
}

pub fn note(db: &Connection, key: &str) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO imported (key) VALUES (?)")?.execute([key])?;
    Ok(())
}

pub(super) fn session_key(session: &str) -> String {
    format!("session:{session}")
}

pub(super) fn note_item(db: &Connection, session: &str, item: &ItemId, title: &str) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO imported (key, item, title) VALUES (?, ?, ?)")?;
    insert.execute((session_key(session), item, title))?;
    Ok(())
}

pub(super) fn item_of(db: &Connection, session: &str) -> Result<Option<ItemId>> {
    let mut query = db.prepare_cached("SELECT item FROM imported WHERE key = ?")?;
    Ok(query.query_row([session_key(session)], |row| row.get(0)).optional()?.flatten())
}

/// Finds an imported item by its Hermes session id, or else by its old title with the emoji and date.
pub fn find(db: &Connection, reference: &str) -> Result<Option<ItemId>> {
    let reference = reference.trim();
    if let Some(item) = item_of(db, reference)? {
        return Ok(Some(item));
    }
    let mut query =
        db.prepare_cached("SELECT DISTINCT item FROM imported WHERE title = ? AND title != '' AND item NOT NULL")?;
    let mut items: Vec<ItemId> = query.query_map([reference], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    if items.len() > 1 {
        Err(Error::invalid(t!(
            "error-item-ambiguous",
            reference = reference,
            ids = items.iter().map(ItemId::local).collect::<Vec<_>>().join(", ")
        )))?;
    }
    Ok(items.pop())
}
