//! Hermes's calls from outside Roost. One MCP server serves its chats and its cron jobs alike and cannot tell them
//! apart, so the hook, which can, leaves a permit for each call. A call without a permit is refused.

use roost_i18n::t;
use roost_inbox::Context;
use roost_protocol::dead_drop::Exchange;
use roost_protocol::{Error, ErrorCode, Millis};
use roost_store::Result;
use rusqlite::{OptionalExtension, params};

use crate::column;
use crate::reading::Run;

const GOOD_FOR: Millis = 60_000;

/// Hermes names a job's session `cron_JOB_DATE_TIME`.
pub fn run_of_job(session: &str) -> Option<Run> {
    let job = session.strip_prefix("cron_")?.rsplitn(3, '_').nth(2)?;
    Some(Run { job_id: Some(job.to_owned()), execution_id: session.to_owned() })
}

/// Fails unless waking is on and this unattended run is the one that the exchange allows.
pub fn check_run(exchange: &Exchange, run: &Run) -> roost_protocol::Result<()> {
    match exchange.options.wake && run.job_id.as_deref().unwrap_or_default() == exchange.options.wake_job_id {
        true => Ok(()),
        false => Err(Error::new(ErrorCode::Forbidden, t!("drop-not-the-job"))),
    }
}

pub fn leave(cx: Context, agent: &str, tool: &str, run: Option<&Run>) -> Result<()> {
    cx.db.execute("DELETE FROM drop_passes WHERE at < ?", [cx.now - GOOD_FOR])?;
    let run = run.map(serde_json::to_string).transpose()?;
    cx.db.execute(
        "INSERT INTO drop_passes (agent, tool, run, at) VALUES (?, ?, ?, ?)",
        params![agent, tool, run, cx.now],
    )?;
    Ok(())
}

/// Uses up the newest permit and returns its run. An older permit may be for a call that was never made.
pub fn take(cx: Context, agent: &str, tool: &str) -> Result<Option<Run>> {
    let mut delete = cx.db.prepare_cached(
        "DELETE FROM drop_passes
         WHERE id = (SELECT max(id) FROM drop_passes WHERE agent = ? AND tool = ? AND at >= ?) RETURNING run",
    )?;
    let run = delete.query_row(params![agent, tool, cx.now - GOOD_FOR], |row| column(row, "run")).optional()?;
    Ok(run.ok_or_else(|| Error::new(ErrorCode::Forbidden, t!("drop-no-permit")))?)
}
