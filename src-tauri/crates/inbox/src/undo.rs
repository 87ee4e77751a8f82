//! The window's actions, kept so that they can be taken back, newest first.

use roost_api::Undone;
use roost_store::{Connection, Result};
use rusqlite::params;

use crate::Context;
use crate::record::{self, Record};
use crate::standing::{Standing, State};

const STEPS_KEPT: i64 = 100;

pub(crate) fn next_step(cx: Context) -> Result<i64> {
    Ok(cx.db.prepare_cached("SELECT ifnull(max(step), 0) + 1 FROM undo")?.query_row([], |row| row.get(0))?)
}

pub(crate) fn note(cx: Context, step: i64, record: &Record, after: &Standing) -> Result<()> {
    cx.db.prepare_cached("DELETE FROM undo WHERE step <= ?")?.execute([step - STEPS_KEPT])?;
    cx.db.prepare_cached("REPLACE INTO undo (step, item, before, after) VALUES (?, ?, ?, ?)")?.execute(params![
        step,
        record.seq,
        serde_json::to_string(&record.standing)?,
        serde_json::to_string(after)?
    ])?;
    Ok(())
}

/// Makes a changed answer part of the step that gave the first, so that one undo leaves no answer.
pub(crate) fn amend(cx: Context, record: &Record, after: &Standing) -> Result<()> {
    cx.db.execute(
        "UPDATE undo SET step = ?1, after = ?2 WHERE item = ?3 AND step = (SELECT max(step) FROM undo WHERE item = ?3)",
        params![next_step(cx)?, serde_json::to_string(after)?, record.seq],
    )?;
    Ok(())
}

/// Takes back the latest step, or the latest that touched `item`. Items that something else has
/// changed since are left alone.
pub fn undo(cx: Context, item: Option<&str>) -> Result<Undone> {
    let mut take = cx.db.prepare_cached(
        "DELETE FROM undo WHERE step = (
            SELECT max(step) FROM undo WHERE ?1 IS NULL OR item = (SELECT seq FROM items WHERE id = ?1))
         RETURNING item, before, after",
    )?;
    let step = take.query_map([item], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
    let (mut restored, mut moved_on) = (Vec::new(), None);
    for (seq, before, after) in step.collect::<rusqlite::Result<Vec<(i64, String, String)>>>()? {
        let record = record::by_seq(cx, seq)?;
        let (mut before, after): (Standing, Standing) = (serde_json::from_str(&before)?, serde_json::from_str(&after)?);
        let agent_was_told = record.row.is_for_operator() && record.standing.held_until.is_none();
        if agent_was_told || (&after.state, &after.answer) != (&record.standing.state, &record.standing.answer) {
            moved_on = Some(record.row);
            continue;
        }
        if before.state == State::Open && before.expires_at.is_some_and(|expiry| expiry <= cx.now) {
            before.open(cx.now, record.lifetime);
        }
        restored.push(record.save(cx, &before)?);
    }
    Ok(match moved_on {
        _ if !restored.is_empty() => Undone::Restored(restored),
        Some(row) => Undone::TooLate(Box::new(row)),
        None => Undone::Nothing,
    })
}

/// Forgets every step. A `z` must not undo something from before the app was started.
pub fn forget(db: &Connection) -> Result<()> {
    db.execute("DELETE FROM undo", [])?;
    Ok(())
}
