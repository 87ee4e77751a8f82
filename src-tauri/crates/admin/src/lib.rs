//! Work on the data folder as a whole: export, import, restoring a backup, the log and the doctor.

pub mod archive;
mod attachments;
pub mod doctor;
pub mod log;
pub mod restoring;
mod staging;

pub use roost_store::backups::{Backup, list as backups};
pub use roost_store::inspection::{Health, examine};
use roost_store::{Database, Home};

pub fn back_up(home: &Home) -> roost_protocol::Result<Backup> {
    Database::open(home)?.back_up(roost_store::backups::Occasion::Manual, now())
}

fn now() -> roost_protocol::Millis {
    roost_engine::system_clock()()
}

fn shown(path: &std::path::Path) -> String {
    path.display().to_string()
}
