//! Other machines, reached through the system's OpenSSH.
//!
//! The copies of their items are in `roost_inbox::mirror`, and the running links in the daemon.

pub mod sanitize;

mod link_error;
mod login;
pub mod machines;
pub mod outgoing;
pub mod pairings;
pub mod ssh;
pub mod wire;

pub use link_error::LinkError;
pub use login::is_ssh_command;
