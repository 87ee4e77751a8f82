//! Holds a turn to its mode, and says what came of it.

mod hold;
mod outcome;

pub(super) use hold::{Hold, Terms};
pub(super) use outcome::debug_stage;
