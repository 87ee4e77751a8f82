//! The data folder: the database, its change feed, and the settings file.

pub mod audit;
pub mod changes;
mod database;
mod failure;
mod home;
pub mod memory;
mod schema;
pub mod secrets;
pub mod settings;

pub use database::{Database, Durability};
pub use failure::{Failure, Result};
pub use home::{Home, expand_home, unwritable};
pub use rusqlite::Connection;
pub use schema::VERSION as SCHEMA_VERSION;
