//! Items that wait for cards on Hermes's kanban boards.

use serde::{Deserialize, Serialize};

use crate::{ItemId, Reference};

/// Has an item wait for a card: a new one with this title, or the one with this id.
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

/// Closes the items whose cards have all been done for `settle_after_minutes`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SettleDone {}

/// Scripts read this as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    /// The card that was done last.
    pub task: String,
    pub board: String,
    /// The item's title.
    pub settled: String,
}
