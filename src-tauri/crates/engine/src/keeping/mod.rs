//! The engine's part in keeping data: deleting items, and taking over a database from elsewhere.

mod deleting;
mod disarming;

pub use disarming::{Origin, take_over};
