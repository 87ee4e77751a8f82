//! Custom widgets: code that someone else wrote, which runs on the board once the person approves it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::{ApprovalStatus, Author, Binding, Grid, Widget};
use crate::{ItemId, Text};

/// Escapes and UTF-16 make a bundle's file several times as large as the 512 KB that it may hold.
pub const MOST_BUNDLE_BYTES: usize = 4 * 1024 * 1024;

/// A widget's `widget.json`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object")]
pub struct Manifest {
    pub schema_version: i64,
    pub name: String,
    pub title: String,
    pub entrypoint: String,
    pub bindings: Vec<NamedBinding>,
    #[serde(default)]
    pub capabilities: Vec<Capability>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preferred_size: Option<Size>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct NamedBinding {
    pub id: String,
    #[serde(flatten)]
    pub binding: Binding,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Capability {
    #[serde(rename = "data:read")]
    Data,
    #[serde(rename = "prompt:send")]
    Prompt,
    #[serde(rename = "state:persist")]
    State,
    #[serde(rename = "bus:pubsub")]
    Bus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

impl Manifest {
    /// A widget of this kind for the board, bound as the manifest suggests. It has no id yet.
    pub fn starter(&self) -> Widget {
        let Size { w, h } = self.preferred_size.unwrap_or(Size { w: 6, h: 4 });
        let bindings = self.bindings.iter().map(|named| (named.id.clone(), named.binding.clone()));
        Widget {
            kind: format!("custom:{}", self.name),
            title: Some(self.title.clone()),
            grid: Grid::new(0, 0, w, h),
            bindings: (!self.bindings.is_empty()).then(|| bindings.collect()),
            ..Widget::default()
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CustomWidget {
    pub name: String,
    pub folder: String,
    /// The hash of all its files. An approval is valid for one hash only.
    pub hash: String,
    /// The manifest, or the reason that the files are not a valid widget.
    pub manifest: Result<Manifest, Text>,
    pub status: ApprovalStatus,
    pub created_by: Author,
    /// The item that asks for its approval, while that is open.
    pub item: Option<ItemId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ListCustom {}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadCustom {
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub widget: CustomWidget,
    pub files: Vec<SourceFile>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceFile {
    pub path: String,
    pub bytes: usize,
    /// `None` for a picture or a font.
    pub text: Option<String>,
    /// Whether it differs from the version last approved. `None` if none was.
    pub is_changed: Option<bool>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct InstallCustom {
    /// A bundle's file, in any usual encoding.
    pub bundle: Vec<u8>,
    /// If false, a name that is already taken is a conflict.
    pub update: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScaffoldCustom {
    pub name: String,
    pub title: Option<String>,
}

/// Changes some of a widget's files, all or none.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WriteCustom {
    pub name: String,
    /// `None` deletes the file.
    pub files: BTreeMap<String, Option<String>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RemoveCustom {
    pub name: String,
}

/// Asks again for the approval of a widget that was rejected or dismissed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ReviewCustom {
    pub name: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RevokeCustom {
    pub name: String,
}

/// State is keyed by both kind and widget id, so a different widget that reuses an id cannot read it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetCustomState {
    pub name: String,
    pub widget: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SetCustomState {
    pub name: String,
    pub widget: String,
    pub blob: Value,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetGallery {
    /// A URL or a file's path. `None` gives Roost's own examples.
    pub index: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub name: String,
    pub description: Text,
    pub address: String,
    /// Whether this is a recipe to import rather than a widget to install.
    pub is_recipe: bool,
}

/// The bytes at an offer's address, or of any URL or file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FetchOffer {
    pub address: String,
}

/// Returns the URL to load in a frame. The first such request makes the shell open its port.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpenFrame {
    Widget {
        name: String,
        hash: String,
    },
    /// An embed's `url`: a path in the data folder, or an address at an allowed origin.
    Page(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opened {
    At(String),
    /// The person has not allowed this origin.
    Needs(String),
}
