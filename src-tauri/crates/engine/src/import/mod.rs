//! Imports from Hermes's plugins. `plugins` reads their data, and the other modules store it.

pub mod boards;
mod chats;
mod exchanges;
mod plugins;
pub mod profiles;
mod widgets;
