//! Blocking until an item is settled. A waiter only reads until then, so any number of them cost writers nothing.

use std::time::Duration;

use roost_inbox::{Context, settling};
use roost_protocol::{ItemId, Millis, Reference, Result, Row};
use roost_store::lock_timeout::within;

use crate::engine::Engine;
use crate::pending::{self, Write};
use crate::wakeups::Wakeup;

/// The longest sleep. Timers stop while the machine is suspended, and a writer may be killed before its wakeup.
const LONGEST_NAP: Millis = 5_000;
/// The polling interval when no wakeup can be created, or the database cannot be written just now.
const POLL: Millis = 100;
/// How long each check waits for a database lock.
const TIMEOUT: Duration = Duration::from_millis(300);

/// Blocks until the item's outcome is final. Returns `None` if `timeout` passes first.
pub fn wait(engine: &Engine, id: &ItemId, timeout: Option<Millis>) -> Result<Option<Row>> {
    let deadline = timeout.map(|timeout| engine.now() + timeout);
    let wakeup = Wakeup::listen(&engine.home, id).ok();
    loop {
        let looked_at = engine.now();
        let row = look(engine, id)?;
        if row.as_ref().is_some_and(|row| row.collected_at.is_some()) {
            return Ok(row);
        }
        let now = engine.now();
        if deadline.is_some_and(|deadline| deadline <= now) {
            return Ok(None);
        }
        let longest = if wakeup.is_some() && row.is_some() { LONGEST_NAP } else { POLL };
        // A time that was already due before the check could not be processed, so poll again shortly.
        let own_times = row.iter().flat_map(|row| [row.held_until, row.expires_at]).flatten();
        let next = own_times.map(|at| if at > looked_at { at } else { now + POLL }).chain(deadline).min();
        let nap = Duration::from_millis(next.map_or(longest, |next| (next - now).clamp(1, longest)).unsigned_abs());
        match &wakeup {
            Some(wakeup) => wakeup.wait(nap),
            None => std::thread::sleep(nap),
        }
    }
}

/// Resolves a waiter's reference to an item's id.
pub fn find_answerable(engine: &Engine, reference: &Reference) -> Result<ItemId> {
    Ok(engine.read(|cx| settling::peek(cx, reference))?.0.id)
}

/// Collects the item. If the database cannot be written, returns `None` unless the outcome is already final.
fn look(engine: &Engine, id: &ItemId) -> Result<Option<Row>> {
    if let Ok(Some(row)) = within(TIMEOUT, || crate::inbox::collect(engine, &id.into())) {
        return Ok(Some(row));
    }
    let (view, now) = (engine.settings(), engine.now());
    let peek = || engine.database.read(|db| settling::peek(Context { db, now, settings: &view.settings }, &id.into()));
    let row = within(TIMEOUT, peek)?.map(|(row, _)| row).filter(settling::is_final);
    Ok(row.map(|row| {
        let _ = pending::leave(&engine.home, now, Write::Collected(row.id.clone()));
        Row { collected_at: Some(now), ..row }
    }))
}
