//! Jobs under `roost run` and `roost ping`. Each has one row, whether it failed or is overdue.

use roost_i18n::t;
use roost_inbox::conditions::{self, Condition};
use roost_inbox::{Context, when};
use roost_protocol::{Error, FileItem, Filer, ItemId, Millis, Need, Text};
use roost_store::Result;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::heartbeats::{self, Heartbeat};
use crate::owners;

const MOST_ERROR: usize = 300;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Job {
    pub name: String,
    pub every: Option<Millis>,
    /// `None` for a ping.
    pub launch: Option<Launch>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    /// Quoted for a shell.
    pub command: String,
    pub cwd: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum JobEvent {
    Started,
    Succeeded,
    Failed {
        /// Such as "Exit status 3".
        cause: Text,
        /// The end of what it printed.
        output: String,
    },
    Pinged,
    /// The job is no longer expected to report.
    Stopped,
}

pub fn report(cx: Context, job: &Job, event: &JobEvent, reporter: &Filer) -> Result<()> {
    let Job { name, launch, .. } = job;
    let was_known = owners::is_known(cx.db, name)?;
    let is_owner = owners::admit(cx, job, reporter)?;
    // Only the job's owner may change its interval.
    let every = job.every.filter(|_| is_owner);
    let beat = |running| heartbeats::beat(cx, name, every, launch.as_ref(), running);
    let clear = |reason: Text| conditions::clear(cx, &key(name), &reason);
    let known = match event {
        JobEvent::Started => return beat(true).map(drop),
        JobEvent::Succeeded => return beat(false).and_then(|_| clear(t!("run-recovered"))).map(drop),
        JobEvent::Failed { cause, output } => return beat(false).and_then(|_| raise_failure(cx, job, cause, output)),
        JobEvent::Pinged => beat(false)? | clear(t!("run-pinged"))?,
        JobEvent::Stopped => {
            owners::forget(cx.db, name)?;
            was_known | heartbeats::forget(cx.db, name)? | clear(t!("run-stopped"))?
        }
    };
    if known {
        return Ok(());
    }
    let names = heartbeats::names(cx.db)?;
    let expected = t!("run-expected", count = names.len(), names = names.join(", "));
    Err(Error::not_found(match event {
        JobEvent::Pinged => t!("run-unknown-ping", name = name, expected = expected),
        _ => t!("run-unknown", name = name, expected = expected),
    }))?
}

pub(crate) fn give_to(cx: Context, row: &ItemId, owner: &Filer) -> Result<()> {
    cx.db.execute("UPDATE items SET filed_by = ? WHERE id = ?", params![roost_inbox::filed_by(owner), row])?;
    Ok(())
}

/// The key of a job's condition, which is also the job's id.
pub fn key(name: &str) -> String {
    format!("run:{name}")
}

fn raise_failure(cx: Context, job: &Job, cause: &Text, output: &str) -> Result<()> {
    let last_line = output.lines().map(str::trim).rfind(|line| !line.is_empty());
    let error = last_line.map_or_else(|| cause.clone(), |line| t!("run-error", cause = cause, line = line));
    let printed = match last_line {
        Some(_) => t!("run-output", output = roost_text::fenced("", output)),
        None => t!("run-no-output"),
    };
    let body = t!("run-failed-body", cause = cause, printed = printed);
    raise(cx, &job.name, job.launch.as_ref(), "error", t!("run-failed", name = &job.name), error, body)
}

pub(crate) fn raise_overdue(cx: Context, name: &str, heartbeat: &Heartbeat) -> Result<()> {
    let (every, at) = (span(heartbeat.every), when::local(heartbeat.heard_at).format("%a %-d %b %Y %H:%M").to_string());
    let error = match heartbeat.running {
        true => t!("run-unfinished", every = every, at = at),
        false => t!("run-silent", every = every, at = at),
    };
    let stop = roost_text::fenced("", &format!("roost ping --stop {}", as_argument(name)));
    let body = t!("run-overdue-body", error = &error, stop = stop);
    raise(cx, name, heartbeat.launch.as_ref(), "overdue", t!("run-overdue", name = name), error, body)
}

fn raise(
    cx: Context,
    name: &str,
    launch: Option<&Launch>,
    status: &str,
    title: Text,
    error: Text,
    mut body: Text,
) -> Result<()> {
    let error = error.map(|error| roost_text::shorten(&roost_text::line(error), MOST_ERROR));
    if let Some(launch) = launch {
        body = t!("run-with-command", body = body, command = roost_text::fenced("", &launch.command));
    }
    let item = FileItem {
        title,
        source: Some(if launch.is_some() { "roost run" } else { "roost ping" }.to_owned()),
        ask: Some(error.clone()),
        reply_notes: briefing(name, launch),
        cwd: launch.and_then(|launch| launch.cwd.clone()),
        body,
        ..FileItem::default()
    };
    let need = Need::Job { id: key(name), name: name.to_owned(), status: status.to_owned(), error: error.into() };
    // Every call is a new occurrence, even for two runs that end in the same millisecond.
    let stamp = format!("{}-{}", cx.now, fastrand::u64(..));
    let row = conditions::raise(cx, Condition { key: key(name), stamp, need, item })?;
    give_to(cx, &row, &owners::owner(cx.db, name)?)
}

/// Returns the notes for the agent that fixes the job. They are for the model, so they are in English.
fn briefing(name: &str, launch: Option<&Launch>) -> String {
    let job = match launch {
        Some(launch) => format!(
            "A scheduler runs this job through `roost run`, in the folder {}. This runs it again, and the item closes \
             by itself if it succeeds:\n{}",
            launch.cwd.as_deref().unwrap_or("(unknown)"),
            rerun(name, launch),
        ),
        None => format!(
            "This job reports in with `roost ping {}`, and the item closes by itself when it next does. \
             Do not send that ping yourself: it would hide the fault.",
            as_argument(name)
        ),
    };
    format!(
        "{job}\nFind out what went wrong, and say so first. Look at the job's own logs and at its scheduler (crontab -l, \
         systemd timers, launchd), which may give it another PATH and environment than yours. You may repair local \
         configuration. Ask before you run the job, before any login, and before anything that reaches beyond this machine."
    )
}

/// The command that Fix tells the agent to run.
pub(crate) fn rerun(name: &str, launch: &Launch) -> String {
    roost_text::fenced("", &format!("roost run --name={} -- {}", shell_words::quote(name), launch.command))
}

fn as_argument(name: &str) -> String {
    format!("{}{}", if name.starts_with('-') { "-- " } else { "" }, shell_words::quote(name))
}

/// Formats an interval as a value for `--every`.
fn span(every: Millis) -> String {
    let units = [(86_400_000, "d"), (3_600_000, "h"), (60_000, "m"), (1_000, "s")];
    let (size, unit) = units.into_iter().find(|(size, _)| every % size == 0).unwrap_or((1, "ms"));
    format!("{}{unit}", every / size)
}
