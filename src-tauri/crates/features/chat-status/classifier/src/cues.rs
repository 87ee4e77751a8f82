//! The tables that `build.rs` makes from `cues/`, with a constant for each cue whose name is in capitals.

use crate::pattern::Node;

#[derive(Clone, Copy)]
pub struct Cue(pub u16);

include!(concat!(env!("OUT_DIR"), "/cues.rs"));
