//! For scheduled jobs: what `roost run` and `roost ping` report, and which item a job's session is about.

use std::time::Duration;

use roost_inbox::Context;
pub use roost_jobs::{Job, JobEvent, Launch};
use roost_protocol::{Filer, ItemId, Result};
use roost_store::{Durability, Home, patience};

use crate::board::note_run;
use crate::pending::{self, Write};
use crate::{Caller, Engine, Role, guest, system_clock};

/// How long a job is held up by a locked database.
const PATIENCE: Duration = Duration::from_millis(500);

/// Stores the command line's report, or leaves it for the next writer if the database is locked.
/// The database is opened for each one, since a job can outlast an update of Roost or a repair of its data.
pub fn report(home: &Home, job: &Job, event: &JobEvent) -> Result<()> {
    let (caller, at) = (Caller::of_command_line(home), system_clock()());
    let reporter = caller.filer();
    match patience::within(PATIENCE, || guest::open(home, system_clock())?.report_job(caller, job, event))? {
        Some(()) => Ok(()),
        None => pending::leave(home, at, Write::Job { job: Box::new(job.clone()), event: event.clone(), reporter }),
    }
}

pub(crate) fn store(cx: Context, job: &Job, event: &JobEvent, reporter: &Filer) -> roost_store::Result<()> {
    roost_jobs::report(cx, job, event, reporter).and_then(|()| note_run(cx, job, event))
}

impl Engine {
    pub fn report_job(&self, caller: impl Into<Caller>, job: &Job, event: &JobEvent) -> Result<()> {
        let caller = caller.into();
        caller.role.require(Role::Agent)?;
        self.write(Durability::Synced, |cx| store(cx, job, event, &caller.filer()))
    }

    /// The item whose conversation has this session with its agent.
    pub fn item_with_session(&self, role: Role, session: &str) -> Result<Option<ItemId>> {
        role.require(Role::Agent)?;
        self.read(|cx| roost_conversations::transcript::item_with_session(cx.db, session))
    }
}
