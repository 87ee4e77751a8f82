//! The audit log: who asked, who decided and what happened.

use roost_protocol::{AuditEntry, Millis};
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
    pub text: &'a str,
}

/// Call it in the transaction that does what the entry says.
pub fn write(db: &Connection, now: Millis, entry: Entry) -> Result<()> {
    db.prepare_cached("INSERT INTO audit (at, subject, event, asked_by, decided_by, text) VALUES (?, ?, ?, ?, ?, ?)")?
        .execute(params![now, entry.subject, entry.event, entry.asked_by, entry.decided_by, entry.text])?;
    changes::record(db, now, Topic::Governed, entry.subject)
}

/// Newest first.
pub fn read(db: &Connection, before: Option<i64>, limit: u32) -> Result<Vec<AuditEntry>> {
    let mut query = db.prepare_cached(
        "SELECT seq, at, subject, event, asked_by, decided_by, text FROM audit WHERE seq < ? ORDER BY seq DESC LIMIT ?",
    )?;
    let entries = query.query_map(params![before.unwrap_or(i64::MAX), limit], |row| {
        Ok(AuditEntry {
            seq: row.get(0)?,
            at: row.get(1)?,
            subject: row.get(2)?,
            event: row.get(3)?,
            asked_by: row.get(4)?,
            decided_by: row.get(5)?,
            text: row.get(6)?,
        })
    })?;
    Ok(entries.collect::<rusqlite::Result<_>>()?)
}
