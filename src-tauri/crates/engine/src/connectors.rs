//! An agent's way to the connectors, which only the daemon can reach.

use roost_connectors::definitions::{self, File};
use roost_i18n::t;
use roost_protocol::{Error, Result, ToolRequest};
use roost_store::Home;
use serde_json::Value;

use crate::daemon_socket;
use crate::daemon_socket::wire::Message;

/// A file that cannot be read counts, since the daemon goes on with what it last held.
pub fn any_defined(home: &Home) -> bool {
    File::read(&definitions::path(home)).map_or(true, |file| !file.sort_out().0.is_empty())
}

/// `client` is the name that the agent goes by.
pub async fn ask(home: &Home, client: Option<String>, request: ToolRequest) -> Result<Value> {
    let message = Message::Tool { client, request };
    let asked = daemon_socket::ask(home, message, || t!("connector-args-large"), || t!("connector-daemon-lost"));
    asked.await?.ok_or_else(|| Error::broken(t!("connector-no-daemon")))
}
