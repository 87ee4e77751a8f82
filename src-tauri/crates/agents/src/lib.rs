//! Conversations with the person's own agents, over the Agent Client Protocol.

pub mod briefing;
pub mod catalog;
pub mod environment;
pub mod files;
mod heard;
pub mod process;
mod prompt;
mod session;
pub mod transcript;
mod turn;

pub use heard::{Choice, Heard, Request};
pub use session::{Opening, Session, Tools, TurnEnd};
pub use turn::Turn;
