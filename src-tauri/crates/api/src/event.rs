//! What the host tells those who follow it.

use serde::{Deserialize, Serialize};

use crate::{ItemId, SettingsView};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Changed(Changed),
    Settings(Box<SettingsView>),
    /// Notifications were paused or resumed.
    Paused(bool),
    Alert(Alert),
    /// The window is wanted, with this item selected.
    Open(Option<ItemId>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    /// The items that changed, or `None` when there are too many to name.
    pub ids: Option<Vec<ItemId>>,
    /// Whether the list's order or sections may differ.
    pub moved: bool,
}

impl Changed {
    pub const EVERYTHING: Self = Self { ids: None, moved: true };

    pub fn touches(&self, id: &str) -> bool {
        self.ids.as_ref().is_none_or(|ids| ids.iter().any(|changed| changed == id))
    }
}

/// One notification, for one item or a burst of them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Alert {
    pub title: String,
    pub body: String,
    /// The most urgent first.
    pub ids: Vec<ItemId>,
}
