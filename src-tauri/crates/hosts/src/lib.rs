//! What is particular to Hermes, Claude Code, Codex and OpenCode: their hooks and their configuration.

mod connect;
mod document;
mod event;
mod files;
pub mod gemini;
mod history;
mod own;
mod process;
mod shims;
mod wire;

use std::path::PathBuf;

pub use connect::{Switch, connect, connections, is_connected, switch_against_hooks};
pub use event::*;
pub use history::{ends_interrupted, last_reply, resume_command};
pub use own::{OwnHooks, own_hooks};
pub use process::{Client, clients, codex_has_open_terminal};
pub use wire::{decode, encode};

/// The Roost that hooks are to reach.
#[derive(Debug, Clone)]
pub struct Setup {
    /// The `roost` program.
    pub roost: PathBuf,
    pub data_folder: PathBuf,
}
