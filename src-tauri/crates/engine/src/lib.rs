//! The doorway: the one place where requests from the window and the command line are checked
//! and carried out, and the host that keeps time for them.

mod approvals;
mod asking;
mod bells;
mod board;
mod chats;
mod connecting;
mod connectors;
pub mod dead_drop;
mod doorway;
pub mod guest;
mod hermes;
pub mod hooks;
pub mod host;
mod import;
mod inbox;
mod keeping;
mod modes;
mod pending;
pub mod remotes;
mod roles;
pub mod runs;
mod socket;
mod threads;
mod timers;
mod waiting;
mod watch;
pub mod webhook;
mod widgets;

pub use dead_drop::Post;
pub use doorway::{Clock, Engine, system_clock};
pub use keeping::{Origin, attachments, deleted, take_over};
pub use modes::check_command;
pub use roles::{Agent, Caller, Role};
pub use roost_conversations::briefing::untrusted;
pub use roost_inbox::too_large;
pub use roost_inbox::when::{local, parse_duration};
pub use roost_process::own_program;
pub use roost_store::expand_home;
pub use roost_store::patience;
pub use roost_store::secrets::{Secret, random_token, token};
pub use roost_store::settings::create_if_missing as create_settings_file;
pub use roost_store::{Home, append_to_log};
pub use roost_vendors::environment::Sign;
