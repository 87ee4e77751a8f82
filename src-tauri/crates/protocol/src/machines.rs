//! Other machines: their links, and who is paired with this one.

use serde::{Deserialize, Serialize};

use crate::{Millis, Text};

/// How long a machine may be unreachable before that is an item, unless another time was given.
pub const USUAL_PATIENCE: Millis = 10 * 60_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ListMachines {}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Machines {
    pub machines: Vec<Machine>,
    pub pairings: Vec<Pairing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub name: String,
    pub target: String,
    pub command: String,
    pub patience: Millis,
    pub paired_at: Millis,
    pub state: LinkState,
    /// Of the Roost there.
    pub version: Option<String>,
    pub heard_at: Option<Millis>,
    /// How many things were done to its rows that it has yet to be told of.
    pub queued: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkState {
    Connecting,
    /// And caught up. In any other state its rows are stale.
    Connected,
    /// With the reason, and what to do about it.
    Unreachable(Text),
}

/// A machine that may attach to this one as its owner.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub id: String,
    /// The name that it gave.
    pub label: String,
    /// Where sshd saw it come from.
    pub address: String,
    pub paired_at: Millis,
    pub attached_at: Option<Millis>,
}

/// Pairs with a machine. With the name and target of a known one, it pairs again.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct AddMachine {
    pub name: String,
    pub target: String,
    /// A line for the shell there that runs `roost`.
    pub command: Option<String>,
    pub patience: Option<Millis>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Added {
    pub name: String,
    /// Whether a daemon runs there.
    pub is_serving: bool,
    pub in_keyring: bool,
}

/// Forgets a machine and the copies of its items, and ends the pairing if it can be reached.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RemoveMachine {
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Removed {
    pub unpaired: bool,
}

/// Tries now rather than after the pause.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reconnect {
    pub name: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RevokePairing {
    pub id: String,
}
