//! Stores a job's report: its row in the inbox, and its run for the Board.

use roost_board::runs::{self, Run};
use roost_inbox::Context;
use roost_jobs::{Job, JobEvent};
use roost_protocol::Filer;

use crate::chats::rows::short;

pub(crate) fn store(cx: Context, job: &Job, event: &JobEvent, reporter: &Filer) -> roost_store::Result<()> {
    roost_jobs::report(cx, job, event, reporter).and_then(|()| note_run(cx, job, event))
}

fn note_run(cx: Context, job: &Job, event: &JobEvent) -> roost_store::Result<()> {
    let error = match event {
        JobEvent::Started => return Ok(()),
        JobEvent::Stopped => return runs::forget(cx.db, cx.now, &job.name),
        JobEvent::Succeeded | JobEvent::Pinged => None,
        JobEvent::Failed { cause, .. } => Some(short(cause)),
    };
    runs::record(cx.db, &Run { job: job.name.clone(), at: cx.now, every: job.every, error })
}
