//! Deleting items for good, and recovering from a damaged database.

use serde::{Deserialize, Serialize};

use crate::{ItemId, Millis, Reference, Text};

/// Deletes items and all their data. Subscribers get a change event for ids that no longer have a row.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DeleteItems {
    pub which: Which,
    /// Only say what would go.
    pub dry_run: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Which {
    /// These items. Either all are deleted or none.
    Named(Vec<Reference>),
    /// The items that were closed before this, and the repeats of other items that were filed before it.
    ClosedBefore(Millis),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Deleted {
    pub ids: Vec<ItemId>,
    /// The first one's title.
    pub title: Text,
    /// How many are old enough, but still in use.
    pub kept: usize,
    /// How many old occurrences are deleted from items that are kept.
    #[serde(default)]
    pub repeats: usize,
}

/// Asks the shell whether the database is damaged.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetDamage {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub path: String,
    /// When the latest sound backup was made, and how many items it holds.
    pub backup: Option<(Millis, i64)>,
}

/// Sets the damaged database aside, restores the latest usable backup (or starts empty), and restarts the app.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recover {}
