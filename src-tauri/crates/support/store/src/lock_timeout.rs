//! How long a thread waits for a lock that another process holds.

use std::cell::Cell;
use std::time::{Duration, Instant};

use roost_protocol::Result;

#[derive(Clone, Copy)]
struct Limit {
    deadline: Instant,
    is_exceeded: bool,
}

thread_local! {
    static LIMIT: Cell<Option<Limit>> = const { Cell::new(None) };
}

/// Runs `work`, which waits for locks no longer than `limit` from now. Returns `None` if that made it fail.
pub fn within<T>(limit: Duration, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    let (outer, deadline) = (LIMIT.get(), Instant::now() + limit);
    let deadline = outer.map_or(deadline, |outer| outer.deadline.min(deadline));
    LIMIT.set(Some(Limit { deadline, is_exceeded: false }));
    let result = work();
    let gave_up = LIMIT.replace(outer).is_some_and(|limit| limit.is_exceeded);
    match result {
        Err(_) if gave_up => Ok(None),
        result => result.map(Some),
    }
}

pub(crate) fn is_limited() -> bool {
    LIMIT.get().is_some()
}

/// Pauses before the next try at a lock, and returns whether to try again. Without a limit the tries last about a
/// minute. The pauses stay short, so that a process that has waited long is not overtaken by every newcomer.
pub(crate) fn wait_for_turn(attempts: i32) -> bool {
    let limit = LIMIT.get();
    if let Some(limit) = limit.filter(|limit| limit.deadline <= Instant::now()) {
        LIMIT.set(Some(Limit { is_exceeded: true, ..limit }));
        return false;
    }
    std::thread::sleep(Duration::from_millis(if attempts < 20 { 1 } else { 5 }));
    limit.is_some() || attempts < 12_000
}
