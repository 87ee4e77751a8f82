//! For scheduled jobs: what `roost run` and `roost ping` report, and which item a job's session is about.

use roost_api::{ItemId, Result};
use roost_inbox::jobs;
pub use roost_inbox::jobs::{Job, JobEvent, Launch};
use roost_store::Durability;

use crate::board::note_run;
use crate::{Caller, Engine, Role};

impl Engine {
    pub fn report_job(&self, caller: impl Into<Caller>, job: &Job, event: &JobEvent) -> Result<()> {
        let caller = caller.into();
        caller.role.require(Role::Agent)?;
        self.write(Durability::Synced, |cx| {
            jobs::report(cx, job, event, &caller.filer()).and_then(|()| note_run(cx, job, event))
        })
    }

    /// The item whose conversation has this session with its agent.
    pub fn item_with_session(&self, role: Role, session: &str) -> Result<Option<ItemId>> {
        role.require(Role::Agent)?;
        self.read(|cx| roost_agents::transcript::item_with_session(cx.db, session))
    }
}
