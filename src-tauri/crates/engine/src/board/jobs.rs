//! Scheduled jobs and their runs: Hermes's, and those under `roost run` and `roost ping`.

use std::cmp::Reverse;
use std::collections::HashSet;

use roost_board::runs::{self, Run};
use roost_inbox::{Context, conditions};

use roost_protocol::{Millis, Result};
use roost_vendors::hermes::activity::{self, Scheduled};
use serde_json::{Value, json};

use super::sources::{MOST, Sources, without_nulls};
use crate::chats::rows::short;

fn own(cx: Context) -> roost_store::Result<Vec<Scheduled>> {
    let (mut latest, mut seen) = (runs::all(cx.db)?, HashSet::new());
    latest.retain(|run| seen.insert(run.job.clone()));
    let scheduled = |Run { job: name, at, every, error }| {
        let id = roost_jobs::key(&name);
        // An overdue job has an inbox row and counts as failing, even though its last run succeeded.
        let error = error.or(conditions::known(cx, &id)?.map(|_| String::new()));
        let next_run = every.map(|every| at.saturating_add(every));
        Ok(Scheduled { id, name, enabled: true, schedule: String::new(), last_run: Some(at), next_run, error })
    };
    latest.into_iter().map(scheduled).collect()
}

/// Returns the jobs: enabled before disabled, then failing ones first, then by next run.
pub(super) fn all(sources: &Sources) -> Result<Vec<Value>> {
    let of_hermes = sources.of_hermes(activity::scheduled)?.into_iter();
    let mut jobs: Vec<_> =
        of_hermes
            .map(|(profile, job)| {
                if profile.is_default() { job } else { Scheduled { id: format!("{}:{}", profile.name, job.id), ..job } }
            })
            .collect();
    jobs.extend(sources.engine.read(own)?);
    jobs.sort_by_key(|job| (!job.enabled, job.error.is_none(), job.next_run.unwrap_or(Millis::MAX)));
    let row = |job: Scheduled| {
        let status = job.error.map(|_| "error").or(job.last_run.map(|_| "ok"));
        let next_run = job.next_run.filter(|_| job.enabled);
        let state =
            without_nulls(json!({ "nextRunAtMs": next_run, "lastRunAtMs": job.last_run, "lastRunStatus": status }));
        let schedule = Some(job.schedule).filter(|schedule| !schedule.is_empty());
        without_nulls(
            json!({ "id": job.id, "name": job.name, "enabled": job.enabled, "schedule": schedule, "state": state }),
        )
    };
    Ok(jobs.into_iter().take(MOST).map(row).collect())
}

pub(super) fn status(jobs: &[Value]) -> Value {
    let enabled = || jobs.iter().filter(|job| job["enabled"] == true);
    let failing = enabled().filter(|job| job["state"]["lastRunStatus"] == "error").count();
    json!({ "jobs": jobs.len(), "enabled": enabled().count(), "failing": failing })
}

pub(super) fn runs(sources: &Sources) -> Result<Vec<Value>> {
    let own = sources.engine.database.read(runs::all)?.into_iter().map(|Run { job, at, error, .. }| activity::Run {
        job,
        at,
        status: if error.is_some() { "error" } else { "ok" },
        error: error.unwrap_or_default(),
    });
    let of_hermes = sources.of_hermes(|profile| activity::runs(profile, MOST))?;
    let mut runs: Vec<_> = of_hermes.into_iter().map(|(_, run)| run).chain(own).collect();
    runs.sort_by_key(|run| Reverse(run.at));
    let entry = |run: activity::Run| {
        let error = Some(short(&run.error)).filter(|error| !error.is_empty());
        without_nulls(json!({ "ts": run.at, "jobName": run.job, "status": run.status, "error": error }))
    };
    Ok(runs.into_iter().take(MOST).map(entry).collect())
}
