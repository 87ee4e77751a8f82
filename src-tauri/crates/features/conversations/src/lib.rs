//! Conversations with the person's own agents, over the Agent Client Protocol.

mod agent;
pub mod briefing;
mod call;

pub mod files;
mod update;

pub mod machine;
mod models;
pub mod process;
mod prompt;
mod request;
mod restraint;
mod session;
pub mod transcript;
mod turn;

pub use agent::{Agent, Precautions};
pub use call::{Call, Files};
pub use prompt::image_type;
pub use request::{Offered, Request};
pub use session::{Opening, Session, Tools, TurnEnd};
pub use turn::Turn;
pub use update::Update;
