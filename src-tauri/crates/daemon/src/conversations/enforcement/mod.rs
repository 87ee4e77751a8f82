//! Enforces a turn's mode, and reports the outcome.

mod outcome;
mod turn;

pub(super) use outcome::debug_stage;
pub(super) use turn::{Enforcement, Terms};
