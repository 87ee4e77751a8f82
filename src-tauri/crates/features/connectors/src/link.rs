//! The daemon's link to one connector. It reconnects when needed, and nothing that it returns quotes the definition.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rmcp::ServiceError;
use rmcp::model::CallToolRequestParams;
use roost_i18n::t;
use roost_protocol::{ConnectorTool, Definition, Error, Health, Millis, Result, Text, ToolCall};
use roost_store::Home;
use roost_store::lock;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::manifest;
use crate::secrets::Resolved;
use crate::session::Session;

const TIMEOUT: Duration = Duration::from_secs(30);
const PAUSES: [u64; 3] = [100, 200, 400];
const CALLS_A_MINUTE: usize = 10;
const MOST_RESULT_BYTES: usize = 1024 * 1024;

pub struct Link {
    pub definition: Definition,
    home: Home,
    session: tokio::sync::Mutex<Option<Arc<Session>>>,
    health: Mutex<Health>,
    calls: Mutex<VecDeque<Millis>>,
}

/// How a call that was sent ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Done(Value),
    /// The connector reported an error.
    Failed(Text),
    Unknown(Text),
}

/// A session and the tools that it has just listed. A call is sent only to that same session.
pub struct Listing {
    pub tools: Vec<ConnectorTool>,
    session: Arc<Session>,
}

impl Link {
    pub fn new(definition: Definition, home: Home) -> Self {
        Self { definition, home, session: Default::default(), health: Mutex::default(), calls: Mutex::default() }
    }

    /// Show this only to the person, since a failure may quote the definition.
    pub fn health(&self) -> Health {
        lock(&self.health).clone()
    }

    pub fn count_call(&self, now: Millis) -> Result<()> {
        let mut calls = lock(&self.calls);
        calls.retain(|at| (0..60_000).contains(&(now - at)));
        if calls.len() >= CALLS_A_MINUTE {
            return Err(Error::conflict(t!("connector-rate", name = &self.definition.name, most = CALLS_A_MINUTE)));
        }
        calls.push_back(now);
        Ok(())
    }

    /// `path` is where programs are looked for.
    pub async fn list(&self, path: &OsStr) -> Result<Listing> {
        let listed = timeout(TIMEOUT, self.list_or_connect(path)).await.unwrap_or_else(|_| Err(t!("connector-silent")));
        *lock(&self.health) = listed.as_ref().map_or_else(|cause| Health::Failed(cause.clone()), |_| Health::Ready);
        listed.map_err(|_| Error::broken(t!("connector-unreachable", name = &self.definition.name)))
    }

    async fn list_or_connect(&self, path: &OsStr) -> std::result::Result<Listing, Text> {
        let mut kept = self.session.lock().await;
        // Take the session out while listing, so that it is dropped if it never answers.
        let mut listed = match kept.take() {
            Some(session) => self.list_in(session).await.ok(),
            None => None,
        };
        let mut pauses = PAUSES.into_iter();
        let listing = loop {
            if let Some(listing) = listed.take() {
                break listing;
            }
            let (home, definition) = (self.home.clone(), self.definition.clone());
            let resolved = tokio::task::spawn_blocking(move || Resolved::find(&home, definition)).await;
            let resolved = resolved.map_err(Text::of_error)?.map_err(|error| error.message)?;
            match Session::open(resolved, path).await {
                Ok(session) => listed = Some(self.list_in(Arc::new(session)).await?),
                Err(cause) => sleep(Duration::from_millis(pauses.next().ok_or(cause)?)).await,
            }
        };
        *kept = Some(listing.session.clone());
        Ok(listing)
    }

    async fn list_in(&self, session: Arc<Session>) -> std::result::Result<Listing, Text> {
        let listed = session.tools().await.map_err(|error| session.resolved.hide_values(&error.to_string()))?;
        let tool = |tool: rmcp::model::Tool| {
            let mut shown = json!([tool.description, tool.input_schema]);
            session.resolved.hide_secrets(&mut shown);
            ConnectorTool {
                description: roost_text::line(shown[0].as_str().unwrap_or_default()),
                input_schema: shown[1].take(),
                read_only: tool.annotations.and_then(|hints| hints.read_only_hint) == Some(true),
                name: tool.name.into_owned(),
            }
        };
        Ok(Listing { tools: manifest::usable(&self.definition.name, listed.into_iter().map(tool).collect()), session })
    }
}

impl Listing {
    /// Sends the call once.
    pub async fn call(&self, call: &ToolCall) -> Ending {
        let Session { client, resolved, .. } = &*self.session;
        let failed =
            |text: &str| Ending::Failed(roost_text::shorten(&roost_text::line(&resolved.redact(text)), 2_000).into());
        let request = CallToolRequestParams::new(call.tool.clone()).with_arguments(call.args.clone());
        let answer = match timeout(TIMEOUT, client.peer().call_tool(request)).await {
            Ok(Ok(answer)) => answer,
            Ok(Err(ServiceError::McpError(error))) => return failed(&error.message),
            Ok(Err(_)) => return Ending::Unknown(t!("connector-broke-off")),
            Err(_) => return Ending::Unknown(t!("connector-silent")),
        };
        let mut result = json!({ "content": answer.content });
        if answer.is_error == Some(true) {
            return failed(&text_of(&result));
        }
        if let Some(structured) = answer.structured_content {
            result["structuredContent"] = structured;
        }
        if result.to_string().len() > MOST_RESULT_BYTES {
            result = json!({ "content": [{ "type": "text", "text": t!("connector-result-large") }] });
        }
        resolved.hide_secrets(&mut result);
        Ending::Done(result)
    }
}

fn text_of(result: &Value) -> String {
    let blocks = result["content"].as_array().into_iter().flatten();
    blocks.filter_map(|block| block["text"].as_str()).collect::<Vec<_>>().join("\n")
}
