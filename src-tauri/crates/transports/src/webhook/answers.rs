//! `GET /answer/TICKET`: how a question came out, now or after a wait.

use std::time::Duration;

use roost_daemon::{Daemon, next_event};
use roost_protocol::{Event, Row};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::blocking;
use super::reply::Outcome;

const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub(super) async fn collect(daemon: &Daemon, ticket: &str, wait: Option<String>) -> Outcome {
    let wait = wait.map_or(Ok(0), |wait| roost_inbox::when::parse_duration(&wait))?;
    let deadline = Instant::now() + Duration::from_millis(wait.unsigned_abs()).min(LONGEST_WAIT);
    let mut events = daemon.core.subscribe();
    loop {
        let (engine, ticket) = (daemon.core.engine.clone(), ticket.to_owned());
        let row = blocking(move || roost_engine::webhook::collect_with_ticket(&engine, &ticket)).await??;
        let id = row.id.clone();
        let changed = async {
            while !matches!(next_event(&mut events).await, Some(Event::Changed(changed)) if changed.touches(&id)) {}
        };
        if row.collected_at.is_some() || Instant::now() >= deadline || timeout_at(deadline, changed).await.is_err() {
            return Ok(describe(row));
        }
    }
}

/// Reports an answer that can still be undone as open.
fn describe(row: Row) -> Value {
    match row.collected_at.and(row.closed) {
        Some(closing) => json!({ "id": row.id, "status": closing.outcome, "answer": row.answer }),
        None => json!({ "id": row.id, "status": "open", "answer": null }),
    }
}
