//! Deleting items and stray files, and taking over a database from elsewhere.

pub mod attachments;
pub mod deleted;
pub mod deleting;
pub mod disarming;
