//! Who owns a job. It belongs to the agent that first reported it, until a script reports it too.
//! Any other agent may only run the command that is on record, so that it cannot silence the job.

use roost_i18n::t;
use roost_inbox::{Context, conditions, listing};
use roost_protocol::{Error, ErrorCode, Filer, ItemId};
use roost_store::{Connection, Result};
use rusqlite::{OptionalExtension, params};
use sha2::{Digest, Sha256};

use crate::heartbeats;
use crate::reports::{self, Job, Launch};

fn hash(launch: &Launch) -> Vec<u8> {
    Sha256::digest(format!("{}\0{}", launch.command, launch.cwd.as_deref().unwrap_or_default())).to_vec()
}

fn load(db: &Connection, name: &str) -> Result<Option<(Filer, Option<Vec<u8>>)>> {
    let mut query = db.prepare_cached("SELECT owner, launch FROM job_owners WHERE name = ?")?;
    Ok(query
        .query_row([name], |row| Ok((roost_inbox::filer(row.get_ref(0)?.as_str_or_null()?), row.get(1)?)))
        .optional()?)
}

pub(crate) fn owner(db: &Connection, name: &str) -> Result<Filer> {
    Ok(load(db, name)?.map(|(owner, _)| owner).unwrap_or_default())
}

pub(crate) fn is_known(db: &Connection, name: &str) -> Result<bool> {
    Ok(load(db, name)?.is_some())
}

pub(crate) fn forget(db: &Connection, name: &str) -> Result<()> {
    Ok(db.execute("DELETE FROM job_owners WHERE name = ?", [name]).map(drop)?)
}

/// Refuses a report that its sender may not make. Otherwise returns whether the sender now owns the job.
pub(crate) fn admit(cx: Context, job: &Job, reporter: &Filer) -> Result<bool> {
    let launch = job.launch.as_ref().map(hash);
    let (known, row) = (load(cx.db, &job.name)?, conditions::known(cx, &reports::key(&job.name))?.map(|(id, _)| id));
    let (owner, recorded) = match known {
        Some(known) => known,
        None if reporter.agent().is_none() => (Filer::Script, None),
        None => {
            without_owner(cx, job, row.as_ref())?.map_or((reporter.clone(), None), |launch| (Filer::Script, launch))
        }
    };
    if owner != *reporter && reporter.agent().is_some() {
        return match launch.is_some() && launch == recorded {
            true => Ok(false),
            false => Err(Error::new(ErrorCode::Forbidden, t!("error-agent-not-its-job", name = &job.name)).into()),
        };
    }
    if owner != *reporter {
        // A script takes the job over, so drop the agent's command and end any snooze of the job's row.
        heartbeats::forget_launch(cx.db, &job.name)?;
        if let Some(row) = listing::rows(cx, row.as_slice())?.pop() {
            reports::give_to(cx, &row.id, reporter)?;
            row.wake_at.map(|_| conditions::bring_back(cx, &row.id)).transpose()?;
        }
    }
    let launch = launch.or(recorded.filter(|_| owner == *reporter));
    let mut save = cx.db.prepare_cached("REPLACE INTO job_owners (name, owner, launch) VALUES (?, ?, ?)")?;
    save.execute(params![job.name, roost_inbox::filed_by(reporter), launch])?;
    Ok(true)
}

/// For a job from before owners were stored, returns `Some`, with its command's hash if `job` has the same command.
fn without_owner(cx: Context, job: &Job, row: Option<&ItemId>) -> Result<Option<Option<Vec<u8>>>> {
    let (heartbeat, row) =
        (heartbeats::load(cx.db, &job.name)?, row.map(|id| listing::show(cx, &id.into(), None)).transpose()?);
    let is_on_record = |launch: &&Launch| {
        let rerun = reports::rerun(&job.name, launch);
        heartbeat.as_ref().is_some_and(|known| known.launch.as_ref() == Some(launch))
            || row
                .as_ref()
                .is_some_and(|shown| shown.row.cwd == launch.cwd && shown.occurrence.reply_notes.contains(&rerun))
    };
    Ok((heartbeat.is_some() || row.is_some()).then(|| job.launch.as_ref().filter(is_on_record).map(hash)))
}
