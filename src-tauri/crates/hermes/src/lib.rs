//! Hermes's own files: its jobs, cards, chats and old plugins.
//!
//! Files are only ever read. What changes them goes through Hermes's command line or its API server.

pub mod activity;
pub mod cards;
pub mod chats;
mod database;
mod files;
mod jobs;
mod layout;
pub mod legacy;
mod lookout;
mod profile;
mod program;
mod survey;

pub use layout::{Change, Layout};
pub use lookout::{Lookout, Touched};
pub use profile::Profile;
pub use survey::Survey;
