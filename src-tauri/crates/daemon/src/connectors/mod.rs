//! A link to each connector, the calls that go over it, and the actions that the person has confirmed.

mod bindings;
mod calls;
mod lifecycle;
mod managing;
mod state;
mod tools;

pub(crate) use state::Connectors;
