//! Each person's actions, kept so that they can be taken back, newest first.

use roost_protocol::{Actor, ItemId, PersonId, Undone};
use roost_store::{Connection, Result};
use rusqlite::{OptionalExtension, params};

use crate::Context;
use crate::mirror::queue::{self, Wanted};
use crate::record::{self, Record};
use crate::status::{State, Status};

const STEPS_KEPT: i64 = 100;
/// Stored in place of the statuses for an action that another machine did, and that only it can undo.
const ELSEWHERE: &str = "";

/// One action of one person's, on any number of items.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    person: PersonId,
    number: i64,
}

/// The person's latest step, or the latest that touched `item`. Its number is 0 where there is none.
fn latest_step(cx: Context, person: PersonId, item: Option<&ItemId>) -> Result<Step> {
    let mut query = cx.db.prepare_cached(
        "SELECT ifnull(max(step), 0) FROM undo
         WHERE person = ?1 AND (?2 IS NULL OR item = (SELECT seq FROM items WHERE id = ?2))",
    )?;
    Ok(Step { person, number: query.query_row((person, item), |row| row.get(0))? })
}

pub fn next_step(cx: Context, person: PersonId) -> Result<Step> {
    Ok(Step { person, number: latest_step(cx, person, None)?.number + 1 })
}

pub(crate) fn note(cx: Context, Step { person, number }: Step, record: &Record, after: &Status) -> Result<()> {
    cx.db.prepare_cached("DELETE FROM undo WHERE person = ? AND step <= ?")?.execute([person, number - STEPS_KEPT])?;
    let (before, after) = (roost_protocol::to_json(&record.status)?, roost_protocol::to_json(after)?);
    let mut insert =
        cx.db.prepare_cached("REPLACE INTO undo (person, step, item, before, after) VALUES (?, ?, ?, ?, ?)")?;
    insert.execute(params![person, number, record.seq, before, after])?;
    Ok(())
}

/// Makes a changed answer part of the step that gave the first, so that one undo leaves no answer.
pub(crate) fn amend(cx: Context, person: PersonId, record: &Record, after: &Status) -> Result<()> {
    let (first, next) = (latest_step(cx, person, Some(&record.row.id))?, next_step(cx, person)?);
    cx.db.execute(
        "UPDATE undo SET step = ?, after = ? WHERE person = ? AND step = ? AND item = ?",
        params![next.number, roost_protocol::to_json(after)?, person, first.number, record.seq],
    )?;
    Ok(())
}

/// The first step from `since` on that touched any of these items, and one of them that it touched.
pub fn step_of(cx: Context, ids: &[ItemId], since: Step) -> Result<Option<(Step, ItemId)>> {
    let mut find = cx.db.prepare_cached(
        "SELECT step, id FROM undo JOIN items ON seq = item
         WHERE undo.person = ? AND step >= ? AND id IN (SELECT value FROM json_each(?)) ORDER BY step",
    )?;
    let values = params![since.person, since.number, serde_json::to_string(ids)?];
    Ok(find.query_row(values, |row| Ok((Step { number: row.get(0)?, ..since }, row.get(1)?))).optional()?)
}

/// Notes what was done to copies by their own machines, as part of `step` or else as a new step.
pub fn note_elsewhere(cx: Context, person: PersonId, ids: &[ItemId], step: Option<Step>) -> Result<()> {
    put_back(cx, &Elsewhere { step: step.map_or_else(|| next_step(cx, person), Ok)?, ids: ids.to_vec() })
}

/// The part of a step that only other machines can take back.
pub struct Elsewhere {
    step: Step,
    pub ids: Vec<ItemId>,
}

/// Puts the copies back into their undo step, for when their machine could not be reached.
pub fn put_back(cx: Context, Elsewhere { step, ids }: &Elsewhere) -> Result<()> {
    for id in ids {
        cx.db.execute(
            "DELETE FROM undo WHERE person = ? AND item = (SELECT seq FROM items WHERE id = ?) AND before = ?",
            params![step.person, id, ELSEWHERE],
        )?;
        cx.db.execute(
            "REPLACE INTO undo SELECT ?1, ?2, seq, ?3, ?3 FROM items WHERE id = ?4",
            params![step.person, step.number, ELSEWHERE, id],
        )?;
    }
    Ok(())
}

/// Removes and returns the other machines' part of the step that [`undo`] would undo, and whether more remains.
pub fn take_elsewhere(cx: Context, person: PersonId, item: Option<&ItemId>) -> Result<(Elsewhere, bool)> {
    let step = latest_step(cx, person, item)?;
    let values = (person, step.number, ELSEWHERE);
    let noted = "SELECT id FROM undo JOIN items ON seq = item WHERE undo.person = ? AND step = ? AND before = ?";
    let ids = crate::listing::ids(cx, noted, values)?;
    cx.db.execute("DELETE FROM undo WHERE person = ? AND step = ? AND before = ?", values)?;
    let has_others =
        cx.db.prepare_cached("SELECT 1 FROM undo WHERE person = ? AND step = ?")?.exists([person, step.number])?;
    Ok((Elsewhere { step, ids }, has_others))
}

/// Returns whether the item is still as the step left it. A copy's times are ignored, since its machine sets them.
fn is_as_left(record: &Record, after: &Status) -> bool {
    let (now, phase) = (&record.status, |status: &Status| (std::mem::discriminant(&status.state), status.outcome()));
    now.answer == after.answer
        && if record.row.id.machine().is_some() { phase(now) == phase(after) } else { now.state == after.state }
}

/// Takes back the person's latest step, or the latest that touched `item`. Items that something else has
/// changed since are left alone.
pub fn undo(cx: Context, person: PersonId, item: Option<&ItemId>) -> Result<Undone> {
    let Step { number, .. } = latest_step(cx, person, item)?;
    let mut take =
        cx.db.prepare_cached("DELETE FROM undo WHERE person = ? AND step = ? RETURNING item, before, after")?;
    let step = take.query_map([person, number], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
    let (mut restored, mut moved_on) = (Vec::new(), None);
    for (seq, before, after) in step.collect::<rusqlite::Result<Vec<(i64, String, String)>>>()? {
        let record = record::by_seq(cx, seq)?;
        if before == ELSEWHERE {
            moved_on = Some(record.row);
            continue;
        }
        let (mut before, after): (Status, Status) = (serde_json::from_str(&before)?, serde_json::from_str(&after)?);
        let agent_was_told = record.row.needs_approval() && record.status.held_until.is_none();
        if agent_was_told || !is_as_left(&record, &after) {
            moved_on = Some(record.row);
            continue;
        }
        if before.state == State::Open && before.expires_at.is_some_and(|expiry| expiry <= cx.now) {
            before.open(cx.now, record.lifetime);
        }
        queue::add_move(cx, &record, &before, Actor::Window, Wanted::NotDone)?;
        restored.push(record.save(cx, &before)?);
    }
    Ok(match moved_on {
        _ if !restored.is_empty() => Undone::Restored(restored),
        Some(row) => Undone::TooLate(Box::new(row)),
        None => Undone::Nothing,
    })
}

/// Deletes every step, so that undo cannot reach an action from before the app was started.
pub fn forget(db: &Connection) -> Result<()> {
    db.execute("DELETE FROM undo", [])?;
    Ok(())
}
