//! A guest's request for what the host does best, or alone.

use interprocess::local_socket::tokio::Stream;
use interprocess::local_socket::traits::tokio::Stream as _;
use roost_i18n::t;
use roost_protocol::{Error, Result};
use roost_store::Home;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::Engine;
use crate::guest::PATIENCE;
use crate::socket::{self, Envelope, Greeting, LONGEST_MESSAGE, Message, PROTOCOL};

impl Engine {
    /// `None` where there is no host. The functions word a message that is too large, and a host that is lost.
    pub(crate) async fn ask_host(
        &self,
        message: Message,
        too_large: fn() -> String,
        lost: fn() -> String,
    ) -> Result<Option<Value>> {
        let line = socket::line(&Envelope { protocol: PROTOCOL, message }).map_err(Error::broken)?;
        if line.len() as u64 > LONGEST_MESSAGE {
            return Err(Error::invalid(too_large()));
        }
        let Some(stream) = connect(&self.home).await else { return Ok(None) };
        let mut host = BufReader::new(stream).lines();
        let greeting = tokio::time::timeout(15 * PATIENCE, async {
            host.get_mut().write_all(&line).await.ok()?;
            serde_json::from_str::<Greeting>(&host.next_line().await.ok()??).ok()
        });
        let theirs = greeting.await.ok().flatten().ok_or_else(|| Error::broken(lost()))?.protocol;
        if theirs != PROTOCOL {
            return Err(Error::conflict(t!("error-protocol", theirs = theirs, ours = PROTOCOL)));
        }
        let reply =
            host.next_line().await.ok().flatten().and_then(|reply| serde_json::from_str::<Result<Value>>(&reply).ok());
        reply.ok_or_else(|| Error::broken(lost()))?.map(Some)
    }
}

async fn connect(home: &Home) -> Option<Stream> {
    tokio::time::timeout(PATIENCE, Stream::connect(socket::address(home).ok()?)).await.ok()?.ok()
}
