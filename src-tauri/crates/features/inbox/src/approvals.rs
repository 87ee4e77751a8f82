//! Items that only the person can answer: a grant, a parked action, a custom widget, a message to send.
//!
//! Each is an item of its own, so what the person reads never changes under the cursor.

use roost_protocol::{Choice, FileItem, ItemId, Millis, Need, Outcome, Row, Text};
use roost_store::Result;
use rusqlite::params;

use crate::conditions::{self, Condition};
use crate::status::State;
use crate::{Context, record};

/// The prefix of approvals' condition keys.
pub const PREFIX: &str = "approval:";

pub struct Approval {
    /// What is asked for. A request replaces an earlier one with the same need.
    pub need: Need,
    /// Exactly what is approved, such as a hash. It comes back with the decision.
    pub stamp: String,
    /// Its options are [`Choice::yes_or_no`].
    pub item: FileItem,
    pub expires_at: Option<Millis>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Yes,
    No,
    Dismissed,
    Expired,
}

pub struct Decision {
    pub need: Need,
    pub stamp: String,
    pub verdict: Verdict,
}

fn key(need: &Need) -> Result<String> {
    Ok(format!("{PREFIX}{}", serde_json::to_string(need)?))
}

/// Asking with the same stamp changes nothing. A different stamp withdraws the open item, with any held answer.
pub fn ask(cx: Context, Approval { need, stamp, item, expires_at }: Approval) -> Result<ItemId> {
    let key = key(&need)?;
    match conditions::known(cx, &key)? {
        Some((id, same)) if same == stamp => return Ok(id),
        Some(_) => drop(conditions::clear(cx, &key, &roost_i18n::t!("connector-approval-replaced"))?),
        None => {}
    }
    let id = conditions::raise(cx, Condition { key, stamp, need, item })?;
    cx.db.execute("UPDATE items SET expires_at = ? WHERE id = ?", params![expires_at, id])?;
    Ok(id)
}

/// The item that waits for a decision on this, and its stamp.
pub fn waiting(cx: Context, need: &Need) -> Result<Option<(ItemId, String)>> {
    conditions::known(cx, &key(need)?)
}

/// Closes the item without a decision.
pub fn withdraw(cx: Context, need: &Need, reason: &Text) -> Result<()> {
    conditions::clear(cx, &key(need)?, reason).map(drop)
}

pub fn open(cx: Context) -> Result<Vec<Row>> {
    Ok(conditions::raised(cx, PREFIX)?.into_iter().map(|(_, row)| row).filter(|row| row.closed.is_none()).collect())
}

/// Returns the decisions that can no longer be undone. Each is returned once, so act on it in this transaction.
pub fn take_decisions(cx: Context) -> Result<Vec<Decision>> {
    let mut settled = cx.db.prepare_cached(
        "SELECT conditions.key, item, stamp FROM conditions CROSS JOIN items ON items.id = item
         WHERE conditions.key GLOB 'approval:*' AND state = 'done' AND held_until IS NULL",
    )?;
    let settled = settled.query_map([], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
    let mut decisions = Vec::new();
    for (key, id, stamp) in settled.collect::<rusqlite::Result<Vec<(String, ItemId, String)>>>()? {
        cx.db.execute("DELETE FROM conditions WHERE key = ?", [key])?;
        let Some(record) = record::by_id(cx, &id)? else { continue };
        let mut status = record.status.clone();
        let (Some(need), State::Closed(closing)) = (record.row.need.clone(), &mut status.state) else { continue };
        let verdict = match closing.outcome {
            Outcome::Answered if record.row.has_chosen(Choice::YES) => Verdict::Yes,
            Outcome::Answered => Verdict::No,
            Outcome::Expired => Verdict::Expired,
            _ => Verdict::Dismissed,
        };
        if verdict == Verdict::No {
            closing.outcome = Outcome::Denied;
            record.save(cx, &status)?;
        }
        decisions.push(Decision { need, stamp, verdict });
    }
    Ok(decisions)
}
