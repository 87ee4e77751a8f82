//! The audit log: who asked, who decided and what happened.

use roost_protocol::{AuditEntry, Millis, Text};
use rusqlite::{Connection, params};

use crate::Result;
use crate::changes::{self, Topic};

/// See [`AuditEntry`].
#[derive(Default)]
pub struct Entry<'a> {
    pub subject: &'a str,
    pub event: &'a str,
    pub asked_by: Option<&'a str>,
    pub decided_by: Option<&'a str>,
    pub text: Text,
}

/// Call it in the transaction that does what the entry says.
pub fn write(db: &Connection, now: Millis, entry: Entry) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO audit (at, subject, event, asked_by, decided_by, text, text_phrase)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        now,
        entry.subject,
        entry.event,
        entry.asked_by,
        entry.decided_by,
        entry.text,
        entry.text.phrase_json()
    ])?;
    changes::record(db, now, Topic::Governed, entry.subject)
}

/// Newest first.
pub fn read(db: &Connection, before: Option<i64>, limit: u32) -> Result<Vec<AuditEntry>> {
    let mut query = db.prepare_cached(
        "SELECT seq, at, subject, event, asked_by, decided_by, text, text_phrase FROM audit
         WHERE seq < ? ORDER BY seq DESC LIMIT ?",
    )?;
    let entries = query.query_map(params![before.unwrap_or(i64::MAX), limit], |row| {
        Ok(AuditEntry {
            seq: row.get(0)?,
            at: row.get(1)?,
            subject: row.get(2)?,
            event: row.get(3)?,
            asked_by: row.get(4)?,
            decided_by: row.get(5)?,
            text: Text::from_columns(row, 6, 7)?.unwrap_or_default(),
        })
    })?;
    Ok(entries.collect::<rusqlite::Result<_>>()?)
}
