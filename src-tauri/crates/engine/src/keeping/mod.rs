//! The engine's part in keeping data: deleting items and stray files, and taking over a database from elsewhere.

pub mod attachments;
pub mod deleted;
mod deleting;
mod disarming;

pub use disarming::{Origin, take_over};
