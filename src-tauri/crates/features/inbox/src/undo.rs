//! The window's actions, kept so that they can be taken back, newest first.

use roost_protocol::machines::machine_of;
use roost_protocol::{Actor, ItemId, Undone};
use roost_store::{Connection, Result};
use rusqlite::{OptionalExtension, params};

use crate::Context;
use crate::mirror::wishes::{self, Wanted};
use crate::record::{self, Record};
use crate::standing::{Standing, State};

const STEPS_KEPT: i64 = 100;
/// In place of the standings, for what another machine did and only it can take back.
const ELSEWHERE: &str = "";
const LATEST_STEP: &str = "SELECT max(step) FROM undo WHERE ?1 IS NULL OR item = (SELECT seq FROM items WHERE id = ?1)";

pub fn next_step(cx: Context) -> Result<i64> {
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

/// The first step from `since` on that touched any of these items, and one of them that it touched.
pub fn step_of(cx: Context, ids: &[ItemId], since: i64) -> Result<Option<(i64, ItemId)>> {
    let mut find = cx.db.prepare_cached(
        "SELECT step, id FROM undo JOIN items ON seq = item
         WHERE step >= ? AND id IN (SELECT value FROM json_each(?)) ORDER BY step",
    )?;
    Ok(find.query_row(params![since, serde_json::to_string(ids)?], |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
}

/// Notes what was done to copies by their own machines, as part of `step` or else as a new step.
pub fn note_elsewhere(cx: Context, ids: &[ItemId], step: Option<i64>) -> Result<()> {
    put_back(cx, &Elsewhere { step: step.map_or_else(|| next_step(cx), Ok)?, ids: ids.to_vec() })
}

/// The part of a step that only other machines can take back.
pub struct Elsewhere {
    step: i64,
    pub ids: Vec<ItemId>,
}

/// Makes them part of their step, for when a machine could not be asked.
pub fn put_back(cx: Context, Elsewhere { step, ids }: &Elsewhere) -> Result<()> {
    for id in ids {
        let item = "(SELECT seq FROM items WHERE id = ?1)";
        cx.db.execute(&format!("DELETE FROM undo WHERE item = {item} AND before = ?2"), [id, ELSEWHERE])?;
        cx.db.execute(
            "REPLACE INTO undo SELECT ?2, seq, ?3, ?3 FROM items WHERE id = ?1",
            params![id, step, ELSEWHERE],
        )?;
    }
    Ok(())
}

/// Takes those out of the step that [`undo`] would take back. Also says whether the step holds more.
pub fn take_elsewhere(cx: Context, item: Option<&str>) -> Result<(Elsewhere, bool)> {
    let step: Option<i64> = cx.db.query_row(LATEST_STEP, [item], |row| row.get(0))?;
    let noted = "SELECT id FROM undo JOIN items ON seq = item WHERE step = ? AND before = ?";
    let ids = crate::listing::ids(cx, noted, params![step, ELSEWHERE])?;
    cx.db.execute("DELETE FROM undo WHERE step = ? AND before = ?", params![step, ELSEWHERE])?;
    let has_others = cx.db.prepare_cached("SELECT 1 FROM undo WHERE step = ?")?.exists([step])?;
    Ok((Elsewhere { step: step.unwrap_or_default(), ids }, has_others))
}

/// A copy's times are its machine's, which differ a little from those that were noted here.
fn is_as_left(record: &Record, after: &Standing) -> bool {
    let (now, phase) =
        (&record.standing, |standing: &Standing| (std::mem::discriminant(&standing.state), standing.outcome()));
    now.answer == after.answer
        && if machine_of(&record.row.id).is_some() { phase(now) == phase(after) } else { now.state == after.state }
}

/// Takes back the latest step, or the latest that touched `item`. Items that something else has
/// changed since are left alone.
pub fn undo(cx: Context, item: Option<&str>) -> Result<Undone> {
    let mut take = cx
        .db
        .prepare_cached(&format!("DELETE FROM undo WHERE step = ({LATEST_STEP}) RETURNING item, before, after"))?;
    let step = take.query_map([item], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
    let (mut restored, mut moved_on) = (Vec::new(), None);
    for (seq, before, after) in step.collect::<rusqlite::Result<Vec<(i64, String, String)>>>()? {
        let record = record::by_seq(cx, seq)?;
        if before == ELSEWHERE {
            moved_on = Some(record.row);
            continue;
        }
        let (mut before, after): (Standing, Standing) = (serde_json::from_str(&before)?, serde_json::from_str(&after)?);
        let agent_was_told = record.row.is_for_operator() && record.standing.held_until.is_none();
        if agent_was_told || !is_as_left(&record, &after) {
            moved_on = Some(record.row);
            continue;
        }
        if before.state == State::Open && before.expires_at.is_some_and(|expiry| expiry <= cx.now) {
            before.open(cx.now, record.lifetime);
        }
        wishes::add_move(cx, &record, &before, Actor::Window, Wanted::NotDone)?;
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
