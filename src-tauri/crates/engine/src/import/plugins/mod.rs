//! Reads the data that the plugins which Roost replaces have left in a Hermes home.

pub mod ball;
pub mod dead_drop;
pub mod items;
pub mod ledger;
pub mod settings;
mod wording;
