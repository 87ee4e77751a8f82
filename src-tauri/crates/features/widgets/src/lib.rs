//! Custom widgets: their bundles and galleries, their files, and what the person has decided about them.

pub mod bundle;
mod download;
pub mod embed;
mod files;
mod folders;
pub mod gallery;
mod json;
pub mod manifest;
pub mod records;

pub use files::{Files, media_type, state_key};
pub use folders::WidgetFolders;
