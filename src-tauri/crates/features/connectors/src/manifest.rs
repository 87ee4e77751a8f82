//! A connector's list of tools, and the hash by which a change in it is noticed.

use roost_protocol::ConnectorTool;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::definitions::{LONGEST_ID, is_name};

const MOST_TOOLS: usize = 500;

pub fn id(connector: &str, tool: &str) -> String {
    format!("{connector}:{tool}")
}

/// Returns a tool's name, given either its name or its `connector:tool` id.
pub fn bare<'a>(connector: &str, tool: &'a str) -> &'a str {
    tool.strip_prefix(connector).and_then(|rest| rest.strip_prefix(':')).unwrap_or(tool)
}

/// Keeps the tools whose names are valid in a board document. Of two with the same name, the mutating one is kept.
pub fn usable(connector: &str, mut tools: Vec<ConnectorTool>) -> Vec<ConnectorTool> {
    tools.retain(|tool| is_name(&tool.name) && id(connector, &tool.name).len() <= LONGEST_ID);
    tools.sort_by(|one, other| (&one.name, one.read_only).cmp(&(&other.name, other.read_only)));
    tools.dedup_by(|later, earlier| later.name == earlier.name);
    tools.truncate(MOST_TOOLS);
    tools
}

/// Hashes each tool's id, input schema and read-only flag, exactly as Boardstate does.
pub fn hash<'a>(connector: &str, tools: impl IntoIterator<Item = &'a ConnectorTool>) -> String {
    let mut tools: Vec<_> = tools.into_iter().collect();
    tools.sort_by_key(|tool| &tool.name);
    let entry = |tool: &ConnectorTool| json!([id(connector, &tool.name), tool.input_schema, tool.read_only]);
    let mut entries: Value = tools.into_iter().map(entry).collect();
    entries.sort_all_objects();
    hex::encode(Sha256::digest(entries.to_string()))
}
