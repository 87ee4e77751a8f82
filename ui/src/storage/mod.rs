//! Deleting items for good, and recovering from a damaged database.

mod deleting;
mod failure;

pub use deleting::{DataSettings, delete_items, delete_old_items};
pub use failure::Failure;
