//! Jobs that report through `roost run` and `roost ping`: their failures, their missed runs, and their owners.

pub mod heartbeats;
mod owners;
mod reports;

pub use reports::{Job, JobEvent, Launch, key, report};
