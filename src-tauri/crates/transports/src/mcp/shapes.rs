//! What the tools that are declared by hand share: their schemas, and the form of a refusal.

use rmcp::model::{CallToolResult, ContentBlock, Tool};
use roost_protocol::Error;
use serde_json::{Value, json};

pub(crate) fn tool(name: String, description: &'static str, required: &[&str], properties: Value) -> Tool {
    Tool::new(name, description, object(required, properties).as_object().cloned().unwrap_or_default())
}

pub(crate) fn object(required: &[&str], properties: Value) -> Value {
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

pub(crate) fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

pub(crate) fn refusal(error: Error) -> CallToolResult {
    CallToolResult::error(vec![ContentBlock::text(json!({ "error": error.message }).to_string())])
}
