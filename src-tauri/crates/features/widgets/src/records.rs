//! The person's decisions about custom widgets. Each names a hash, so it stops applying when a file changes.

use std::collections::{BTreeMap, BTreeSet};

use roost_protocol::Millis;
use roost_protocol::board::ApprovalStatus;
use roost_store::{Connection, Result};
use rusqlite::{OptionalExtension, params};

/// Each file's hash, by its path.
pub type Hashes = BTreeMap<String, String>;

/// The bindings that read data from outside a widget, each as JSON.
pub type Sources = BTreeSet<String>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    pub name: String,
    pub created_by: String,
    /// The hash that the files had when they were last read.
    pub seen: String,
    pub seen_files: Hashes,
    pub changed_by: String,
    pub approved: Option<String>,
    pub approved_at: Option<Millis>,
    pub rejected: Option<String>,
    /// Empty if no version was ever approved.
    pub approved_files: Hashes,
    /// The sources that the person has allowed, including ones no longer bound. Counts only while `approved` is set.
    pub allowed: Sources,
    /// The sources that an agent has bound and the person has not allowed. Every other bound source is allowed.
    pub unapproved: Sources,
}

impl Record {
    pub fn find(db: &Connection, name: &str) -> Result<Option<Self>> {
        let mut query = db.prepare_cached(
            "SELECT created_by, seen, changed_by, approved, approved_at, rejected, approved_files, seen_files, \
             allowed, unapproved \
             FROM custom_widgets WHERE name = ?",
        )?;
        let found = query.query_row([name], |row| {
            let hashes = |column| row.get(column).map(|text: String| serde_json::from_str(&text).unwrap_or_default());
            let sources = |column| row.get(column).map(|text: String| serde_json::from_str(&text).unwrap_or_default());
            Ok(Self {
                name: name.to_owned(),
                created_by: row.get(0)?,
                seen: row.get(1)?,
                changed_by: row.get(2)?,
                approved: row.get(3)?,
                approved_at: row.get(4)?,
                rejected: row.get(5)?,
                approved_files: hashes(6)?,
                seen_files: hashes(7)?,
                allowed: sources(8)?,
                unapproved: sources(9)?,
            })
        });
        Ok(found.optional()?)
    }

    pub fn save(&self, db: &Connection) -> Result<()> {
        let Self { name, created_by, seen, changed_by, approved, approved_at, rejected, .. } = self;
        let (seen_files, approved_files) =
            (serde_json::to_string(&self.seen_files)?, serde_json::to_string(&self.approved_files)?);
        let (allowed, unapproved) = (serde_json::to_string(&self.allowed)?, serde_json::to_string(&self.unapproved)?);
        db.prepare_cached("REPLACE INTO custom_widgets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(params![
            name,
            created_by,
            seen,
            changed_by,
            approved,
            approved_at,
            rejected,
            seen_files,
            approved_files,
            allowed,
            unapproved
        ])?;
        Ok(())
    }

    pub fn status_of(&self, hash: &str) -> ApprovalStatus {
        match Some(hash) {
            hash if hash == self.rejected.as_deref() => ApprovalStatus::Rejected,
            hash if hash == self.approved.as_deref() && self.unapproved.is_empty() => ApprovalStatus::Approved,
            _ => ApprovalStatus::Pending,
        }
    }

    pub fn status(&self) -> ApprovalStatus {
        self.status_of(&self.seen)
    }
}

pub fn names(db: &Connection) -> Result<Vec<String>> {
    let mut query = db.prepare_cached("SELECT name FROM custom_widgets")?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub fn forget(db: &Connection, name: &str) -> Result<()> {
    Ok(db.execute("DELETE FROM custom_widgets WHERE name = ?", [name]).map(drop)?)
}
