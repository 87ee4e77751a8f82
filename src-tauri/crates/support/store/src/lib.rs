//! The data folder: the database with its change feed and backups, the settings file, and secrets.

pub mod audit;
pub mod backups;
pub mod changes;
mod database;
mod failure;
pub mod files;
mod home;
pub mod inspection;
mod keyring_id;
pub mod location;
pub mod lock_timeout;
mod logs;
pub mod memory;
pub mod personal;
mod read_only;
pub mod schema;
pub mod secrets;
pub mod settings;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use database::{Database, Durability};
pub use failure::{Failure, Result};
pub use home::{Home, expand_home, private, private_folder, unreadable, unwritable};
pub use logs::append_to_log;
pub use rusqlite::Connection;
pub use schema::VERSION as SCHEMA_VERSION;

/// Locks the mutex, even if it is poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
