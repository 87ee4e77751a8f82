//! This machine's end of the link from another, which reaches it through ssh.

mod attach;
pub(crate) mod serving;

pub use attach::attach;
