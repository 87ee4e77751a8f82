//! Caches the Board's parsed document, so that each request need not parse it again.

use std::sync::Mutex;

use roost_board::Snapshot;
use roost_store::{Connection, lock};

/// The latest version that this process has read or written.
#[derive(Default)]
pub(crate) struct Cache(Mutex<Option<Snapshot>>);

impl Cache {
    pub(crate) fn present(&self, db: &Connection) -> roost_store::Result<Snapshot> {
        let known = lock(&self.0).clone();
        Snapshot::present(db, known).inspect(|present| self.keep(present))
    }

    pub(super) fn keep(&self, snapshot: &Snapshot) {
        *lock(&self.0) = Some(snapshot.clone());
    }
}
