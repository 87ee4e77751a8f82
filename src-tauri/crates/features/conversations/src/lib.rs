//! Conversations with the person's own agents, over the Agent Client Protocol.

pub mod briefing;
mod call;
pub mod catalog;
pub mod connector_secrets;
pub mod environment;
pub mod files;
mod heard;
pub mod hermes_home;
mod models;
pub mod process;
mod prompt;
mod request;
mod restraint;
mod session;
pub mod transcript;
mod turn;

pub use call::{Call, Files, visible};
pub use heard::Heard;
pub use prompt::image_type;
pub use request::{Choice, Request};
pub use session::{Opening, Session, Tools, TurnEnd};
pub use turn::Turn;
