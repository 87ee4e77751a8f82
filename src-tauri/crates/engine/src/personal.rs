//! What a person has open: drafts, their files, and the selection.

use roost_protocol::{Caller, Recall, Remember, Result};
use roost_store::{Durability, memory};

use crate::engine::Engine;
use crate::storage::attachments;
use crate::transaction::Transaction;

fn window_name(name: &str) -> String {
    format!("window.{name}")
}

impl Transaction for Remember {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        let name = window_name(&self.name);
        let before = engine.database.write(Durability::Relaxed, |db| {
            let before = memory::get(db, &name)?;
            memory::set(db, &name, &self.value).map(|()| before)
        })?;
        match before.filter(|_| name.starts_with(attachments::OF_DRAFTS)) {
            Some(before) => attachments::sweep_draft(engine, &before, &self.value),
            None => Ok(()),
        }
    }
}

impl Transaction for Recall {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        engine.database.read(|db| memory::get(db, &window_name(&self.name)))
    }
}
