//! What a person has open: drafts, their files, and the selection.

use roost_protocol::{Caller, Recall, Remember, Result};
use roost_store::{Durability, personal};

use crate::callers;
use crate::engine::Engine;
use crate::storage::attachments;
use crate::transaction::Transaction;

impl Transaction for Remember {
    fn run(self, engine: &Engine, caller: &Caller) -> Result<Self::Reply> {
        let (person, name) = (callers::person(caller)?, self.name);
        let before = engine.database.write(Durability::Relaxed, |db| {
            let before = personal::get(db, person, &name)?;
            personal::set(db, person, &name, &self.value).map(|()| before)
        })?;
        match before.filter(|_| name.starts_with(attachments::OF_DRAFTS)) {
            Some(before) => attachments::sweep_draft(engine, &before, &self.value),
            None => Ok(()),
        }
    }
}

impl Transaction for Recall {
    fn run(self, engine: &Engine, caller: &Caller) -> Result<Self::Reply> {
        engine.database.read(|db| personal::get(db, callers::person(caller)?, &self.name))
    }
}
