//! The latest runs of the jobs under `roost run` and `roost ping`, for the widgets that list them.

use roost_protocol::Millis;
use roost_store::changes::{self, Topic};
use roost_store::{Connection, Result};
use rusqlite::params;

const KEPT_OF_A_JOB: i64 = 20;
const KEPT: i64 = 1_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub job: String,
    /// When it ended.
    pub at: Millis,
    /// The job's interval. A run that gives none inherits the previous run's.
    pub every: Option<Millis>,
    pub error: Option<String>,
}

pub fn record(db: &Connection, Run { job, at, every, error }: &Run) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO job_runs (job, at, every, error) VALUES \
         (?1, ?2, coalesce(?3, (SELECT every FROM job_runs WHERE job = ?1 ORDER BY id DESC LIMIT 1)), ?4)",
    )?
    .execute(params![job, at, every, error])?;
    db.prepare_cached(
        "DELETE FROM job_runs WHERE id IN (SELECT id FROM job_runs WHERE job = ? ORDER BY id DESC LIMIT -1 OFFSET ?) \
         OR id IN (SELECT id FROM job_runs ORDER BY id DESC LIMIT -1 OFFSET ?)",
    )?
    .execute(params![job, KEPT_OF_A_JOB, KEPT])?;
    changes::record(db, *at, Topic::JobRun, "")
}

pub fn forget(db: &Connection, now: Millis, job: &str) -> Result<()> {
    db.execute("DELETE FROM job_runs WHERE job = ?", [job])?;
    changes::record(db, now, Topic::JobRun, "")
}

/// Newest first.
pub fn all(db: &Connection) -> Result<Vec<Run>> {
    let mut query = db.prepare_cached("SELECT job, at, every, error FROM job_runs ORDER BY id DESC")?;
    let rows = query
        .query_map([], |row| Ok(Run { job: row.get(0)?, at: row.get(1)?, every: row.get(2)?, error: row.get(3)? }))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}
