//! Whose move it is in each chat.

mod chat;
pub mod opinion;
mod process;
pub mod records;
pub mod scoreboard;

pub use chat::{Adopted, Chat, Stage, Status, Wait};
pub use process::Process;
