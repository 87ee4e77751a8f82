//! The export: one JSON object with every table's rows and the files that belong to them.
//!
//! Nothing here knows a table's shape, so later migrations need no change, and an export is
//! imported by building its own schema and migrating that.

use roost_protocol::Text;

mod export;
mod files;
mod import;
mod masking;
mod seeds;
mod tables;

pub use export::{export, export_to_file};
pub use import::import;

/// The version of the layout around the tables.
const FORMAT: u32 = 1;

#[derive(Debug, Default)]
pub struct Summary {
    pub items: i64,
    pub files: usize,
    /// Notes on what the export left out or masked.
    pub remarks: Vec<Text>,
    /// The folder to which an import moved the files that it replaced.
    pub set_aside: Option<std::path::PathBuf>,
}
