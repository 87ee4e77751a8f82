//! Whose move it is in each chat.

pub mod board;
mod chat;
pub mod opinion;
mod process;
pub mod records;

pub use chat::{Adopted, Chat, Stage, Status, Wait};
pub use process::Process;
