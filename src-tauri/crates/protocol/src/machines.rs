//! Other machines: their links, and who is paired with this one.

use serde::{Deserialize, Serialize};

use crate::{Millis, Text};

/// How long a machine may be unreachable by default before Roost raises an item about it.
pub const DEFAULT_UNREACHABLE_AFTER: Millis = 10 * 60_000;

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
    pub unreachable_after: Millis,
    pub paired_at: Millis,
    pub state: LinkState,
    /// The version of Roost on that machine.
    pub version: Option<String>,
    pub heard_at: Option<Millis>,
    /// How many changes to its items are waiting to be sent to it.
    pub queued: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkState {
    Connecting,
    /// Connected and in sync. In any other state the machine's rows may be stale.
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
    /// The shell command that runs `roost` on that machine.
    pub command: Option<String>,
    pub unreachable_after: Option<Millis>,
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

/// Reconnects now instead of waiting for the next retry.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reconnect {
    pub name: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RevokePairing {
    pub id: String,
}
