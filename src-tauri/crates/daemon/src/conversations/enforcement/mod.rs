//! Holds a turn to its mode, and says what came of it.

mod outcome;
mod turn;

pub(super) use outcome::debug_stage;
pub(super) use turn::{Enforcement, Terms};
