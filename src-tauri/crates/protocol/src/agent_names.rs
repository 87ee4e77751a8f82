//! The names that agents go by: a key for settings and JSON, a label for people, and their MCP clients' own.

/// The key of an agent that does not say which it is.
pub const NAMELESS_AGENT: &str = "agent";

/// The key, the label and the name that its MCP client gives.
const KNOWN: [(&str, &str, &str); 5] = [
    ("hermes", "Hermes", "hermes"),
    ("claude", "Claude Code", "claude-code"),
    ("codex", "Codex", "codex-mcp-client"),
    ("gemini", "Gemini CLI", "gemini-cli-mcp-client"),
    ("opencode", "OpenCode", "opencode"),
];

/// An agent that Roost does not know is shown by its key.
pub fn agent_label(key: &str) -> &str {
    KNOWN.iter().find(|(known, ..)| *known == key).map_or(key, |(_, label, _)| label)
}

/// The key for what an MCP client calls itself.
pub fn agent_of_client(name: &str) -> String {
    let name = name.trim().to_lowercase();
    KNOWN.iter().find(|(.., client)| *client == name).map_or(name, |(key, ..)| (*key).to_owned())
}
