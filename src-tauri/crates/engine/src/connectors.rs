//! An agent's way to the connectors, which only the host can reach.

use roost_connectors::definitions::{self, File};
use roost_i18n::t;
use roost_protocol::{Error, Result, ToolRequest};
use serde_json::Value;

use crate::Engine;
use crate::socket::Message;

impl Engine {
    /// A file that cannot be read counts, since the host goes on with what it last held.
    pub fn has_connectors(&self) -> bool {
        File::read(&definitions::path(&self.home)).map_or(true, |file| !file.sort_out().0.is_empty())
    }

    /// `client` is the name that the agent goes by.
    pub async fn ask_connectors(&self, client: Option<String>, request: ToolRequest) -> Result<Value> {
        let asked = self.ask_host(
            Message::Tool { client, request },
            || t!("connector-args-large"),
            || t!("connector-host-lost"),
        );
        asked.await?.ok_or_else(|| Error::broken(t!("connector-no-host")))
    }
}
