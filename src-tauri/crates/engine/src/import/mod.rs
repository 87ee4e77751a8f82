//! Moving in from Hermes's plugins. `plugins` reads what they left, and the other files store it.

pub mod boards;
mod chats;
mod exchanges;
mod plugins;
pub mod profiles;
mod widgets;
