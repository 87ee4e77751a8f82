//! An agent's way to the connectors, which only the host can reach.

use interprocess::local_socket::tokio::Stream;
use interprocess::local_socket::traits::tokio::Stream as _;
use roost_api::{Error, Result, ToolRequest};
use roost_connectors::definitions::{self, File};
use roost_store::Home;
use roost_words::t;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::Engine;
use crate::guest::PATIENCE;
use crate::socket::{self, Envelope, Greeting, LONGEST_MESSAGE, Message, PROTOCOL};

impl Engine {
    /// A file that cannot be read counts, since the host goes on with what it last held.
    pub fn has_connectors(&self) -> bool {
        File::read(&definitions::path(&self.home)).map_or(true, |file| !file.sort_out().0.is_empty())
    }

    /// `client` is the name that the agent goes by.
    pub async fn ask_connectors(&self, client: Option<String>, request: ToolRequest) -> Result<Value> {
        let envelope = Envelope { protocol: PROTOCOL, message: Message::Tool { client, request } };
        let line = socket::line(&envelope).map_err(Error::broken)?;
        if line.len() as u64 > LONGEST_MESSAGE {
            return Err(Error::invalid(t!("connector-args-large")));
        }
        let mut host =
            BufReader::new(connect(&self.home).await.ok_or_else(|| Error::broken(t!("connector-no-host")))?).lines();
        let greeting = tokio::time::timeout(15 * PATIENCE, async {
            host.get_mut().write_all(&line).await.ok()?;
            serde_json::from_str::<Greeting>(&host.next_line().await.ok()??).ok()
        });
        let lost = || Error::broken(t!("connector-host-lost"));
        let theirs = greeting.await.ok().flatten().ok_or_else(lost)?.protocol;
        if theirs != PROTOCOL {
            return Err(Error::conflict(t!("error-protocol", theirs = theirs, ours = PROTOCOL)));
        }
        let reply = host.next_line().await.ok().flatten().and_then(|reply| serde_json::from_str(&reply).ok());
        reply.ok_or_else(lost)?
    }
}

async fn connect(home: &Home) -> Option<Stream> {
    tokio::time::timeout(PATIENCE, Stream::connect(socket::address(home).ok()?)).await.ok()?.ok()
}
