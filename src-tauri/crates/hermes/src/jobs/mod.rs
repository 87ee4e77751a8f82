//! A profile's cron jobs, as `cron/` has them.

pub(crate) mod rules;

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use roost_api::{Millis, Result};
use roost_words::t;
use serde_json::Value;

use crate::Profile;
use crate::files::{self, plain};

const MARKER: &str = "INBOX FAILED";

pub(crate) struct Job {
    pub id: String,
    pub name: String,
    pub enabled: bool,
    pub schedule: String,
    pub last_run: Option<Millis>,
    /// None while it runs, since a job that runs once keeps its time until it has ended.
    pub next_run: Option<Millis>,
    pub failure: Option<Failure>,
    /// What the last run wrote.
    pub output: Option<PathBuf>,
}

pub(crate) struct Failure {
    pub status: String,
    pub error: String,
}

/// When the scheduler last went round, and when it last did so without an error.
pub(crate) struct Pulse {
    pub beat: Option<Millis>,
    pub success: Option<Millis>,
}

impl Pulse {
    pub fn of(profile: &Profile) -> Self {
        let read = |name| files::moment(&files::text(&profile.home.join("cron").join(name)).ok()??.into());
        Self { beat: read("ticker_heartbeat"), success: read("ticker_last_success") }
    }
}

pub(crate) fn read(profile: &Profile) -> Result<Vec<Job>> {
    let folder = profile.home.join("cron");
    let path = folder.join("jobs.json");
    let Some(file) = files::json(&path)? else { return Ok(Vec::new()) };
    let listed = match file.get("jobs").unwrap_or(&file) {
        Value::Array(listed) => listed,
        Value::Object(fields) if fields.keys().all(|name| name == "updated_at") => return Ok(Vec::new()),
        _ => return Err(files::unreadable(&path, t!("hermes-no-job-list"))),
    };
    Ok(listed.iter().filter_map(|fields| job(fields, &folder)).collect())
}

fn job(fields: &Value, folder: &Path) -> Option<Job> {
    let line = |name: &str| Some(roost_text::line(&plain(&fields[name]))).filter(|text| !text.is_empty());
    let error = |name: &str| Some(roost_text::block(&plain(&fields[name]))).filter(|text| !text.is_empty());
    let id = line("id").or_else(|| line("name"))?;
    let output = newest_output(folder, &id);
    let failure = |status: &str, error: String| Failure { status: status.to_owned(), error };
    let marked = || Some(failure("inbox_failed", marker(&tail(output.as_ref()?)?)?));
    let failure = match line("last_status").map(|status| status.to_lowercase()).as_deref() {
        None | Some("ok" | "delivery_queued") if fields["state"] == "error" => {
            Some(failure("error", error("last_error").unwrap_or_default()))
        }
        None => None,
        Some("ok") => error("last_delivery_error").map(|error| failure("delivery_failed", error)).or_else(marked),
        Some("delivery_queued") => marked(),
        Some(status) => Some(failure(status, error("last_error").or(error("last_delivery_error")).unwrap_or_default())),
    };
    let is_running = fields["run_claim"].is_object();
    Some(Job {
        name: line("name").unwrap_or_else(|| id.clone()),
        enabled: files::truth(&plain(&fields["enabled"])) != Some(false) && fields["state"] != "paused",
        schedule: line("schedule_display").unwrap_or_default(),
        last_run: files::moment(&fields["last_run_at"]),
        next_run: files::moment(&fields["next_run_at"]).filter(|_| !is_running),
        id,
        failure,
        output,
    })
}

fn newest_output(folder: &Path, id: &str) -> Option<PathBuf> {
    let own = Path::new(id).file_name().filter(|name| *name == id)?;
    let paths = fs::read_dir(folder.join("output").join(own)).ok()?.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).max().filter(|path| path.is_file())
}

fn tail(path: &Path) -> Option<String> {
    let (mut file, mut bytes) = (File::open(path).ok()?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(1 << 20))).ok()?;
    file.read_to_end(&mut bytes).ok()?;
    Some(roost_text::block(&roost_text::decode(&bytes)))
}

/// What follows the marker in a run's answer. The prompt above the answer names the marker too.
fn marker(output: &str) -> Option<String> {
    let headed = format!("\n{output}\n");
    let answer = match headed.rsplit_once("\n## Response\n") {
        Some((_, answer)) => answer,
        None if headed.contains("\n## Prompt\n") => return None,
        None => &output[output.char_indices().nth_back(3_999).map_or(0, |(start, _)| start)..],
    };
    let (_, error) = answer.rsplit_once(MARKER)?;
    Some(error.trim_start_matches(['*', '`', ':']).trim().to_owned())
}
