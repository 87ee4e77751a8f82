//! Items that wait for Hermes's kanban cards.

use serde::{Deserialize, Serialize};

use crate::{ItemId, Reference};

/// Makes an item wait for a kanban card: a new one with this title, or the existing one with this id.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct LinkKanbanCard {
    pub item: Reference,
    /// Hermes's current board by default.
    pub board: Option<String>,
    pub card: Option<String>,
    pub title: Option<String>,
    pub body: String,
    pub assignee: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LinkedKanbanCard {
    pub item: ItemId,
    pub board: String,
    pub card: String,
    pub status: String,
}

/// Closes the items whose kanban cards have all been done for `settle_after_minutes`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SettleDone {}

/// Scripts read this as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    /// The kanban card that was completed last.
    pub task: String,
    pub board: String,
    /// The item's title.
    pub settled: String,
}
