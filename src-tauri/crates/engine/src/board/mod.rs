//! The Board: its requests, and the data that its widgets show.

pub(crate) mod cache;
mod jobs;
mod live;
pub mod reading;
mod requests;
mod sessions;
mod sources;
mod usage;
