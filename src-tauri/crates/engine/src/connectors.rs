//! Forwards an agent's connector requests to the daemon, which alone can reach the connectors.

use roost_connectors::definitions::{self, File};
use roost_i18n::t;
use roost_protocol::{Error, Result, ToolRequest};
use roost_store::Home;
use serde_json::Value;

use crate::daemon_socket;
use crate::daemon_socket::wire::Message;

/// Returns whether any connector is defined. True for an unreadable file, since the daemon keeps its last contents.
pub fn any_defined(home: &Home) -> bool {
    File::read(&definitions::path(home)).map_or(true, |file| !file.validate_entries().0.is_empty())
}

/// Sends a request to the daemon and returns the result. `client` is the agent's name.
pub async fn ask(home: &Home, client: Option<String>, request: ToolRequest) -> Result<Value> {
    let message = Message::Tool { client, request };
    let asked = daemon_socket::ask(home, message, || t!("connector-args-large"), || t!("connector-daemon-lost"));
    asked.await?.ok_or_else(|| Error::broken(t!("connector-no-daemon")))
}
