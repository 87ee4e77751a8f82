//! Keeping data: deleting items for good, and the way out of a damaged database.

mod deleting;
mod failure;

pub use deleting::{DataSettings, delete_items, delete_old_items};
pub use failure::Failure;
