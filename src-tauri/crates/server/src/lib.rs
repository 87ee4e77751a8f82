//! Roost's servers: the inbox as MCP tools, over standard input and output or over HTTP, and the webhook.

mod board;
mod connectors;
mod following;
mod http;
mod tools;
pub mod webhook;
pub mod widgets;

use std::sync::Arc;

pub use http::{serve_http, token};
use rmcp::ServiceExt;
use roost_api::{Error, Result};
use roost_engine::Engine;

/// Serves one client until it leaves. `conversation` is the token that its session was given.
pub async fn serve_stdio(engine: Engine, conversation: Option<String>) -> Result<()> {
    let tools = tools::Inbox::new(Arc::new(engine), conversation);
    tools.serve(rmcp::transport::stdio()).await.map_err(Error::broken)?.waiting().await.map(drop).map_err(Error::broken)
}
