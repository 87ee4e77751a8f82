//! The daemon's part in Dead Drop. It calls no model to poll or to send, and with no exchange running it sleeps.

mod answers;
mod polling;
mod state;
mod waking;

pub(crate) use state::Exchanges;
