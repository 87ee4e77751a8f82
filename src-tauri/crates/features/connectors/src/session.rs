//! One MCP session with a connector, over its standard input and output or over Streamable HTTP.

use std::ffi::OsStr;

use rmcp::model::{ClientRequest, ListToolsRequest, PaginatedRequestParams, ServerResult, Tool};
use rmcp::service::RunningService;
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use rmcp::{RoleClient, ServiceError, ServiceExt};
use roost_i18n::t;
use roost_process::StdioServer;
use roost_protocol::{Text, Transport};
use tokio::process::Command;

use crate::secrets::Resolved;

const LONGEST_MESSAGE: usize = 16 * 1024 * 1024;
const MOST_PAGES: usize = 50;

pub(crate) struct Session {
    pub client: RunningService<RoleClient, ()>,
    pub resolved: Resolved,
    _server: Option<StdioServer>,
}

impl Session {
    /// Show an error only to the person, since it may quote the definition.
    pub async fn open(resolved: Resolved, path: &OsStr) -> Result<Self, Text> {
        let opened = match resolved.definition.transport {
            Transport::Stdio => start(&resolved, path).await.map(|(client, server)| (client, Some(server))),
            Transport::Http => dial(&resolved).await.map(|client| (client, None)),
        };
        match opened {
            Ok((client, _server)) => Ok(Self { client, resolved, _server }),
            Err(cause) => Err(cause.map(|cause| roost_text::block(&resolved.hide_values(cause)))),
        }
    }

    /// Always asks the server. The MCP library's own method may answer from a cache whose lifetime the server sets.
    pub async fn tools(&self) -> Result<Vec<Tool>, ServiceError> {
        let (mut tools, mut cursor) = (Vec::new(), None);
        for _ in 0..MOST_PAGES {
            let request = ListToolsRequest::with_param(PaginatedRequestParams::default().with_cursor(cursor));
            let ServerResult::ListToolsResult(page) =
                self.client.send_request(ClientRequest::ListToolsRequest(request)).await?
            else {
                return Err(ServiceError::UnexpectedResponse);
            };
            tools.extend(page.tools);
            cursor = page.next_cursor;
            if cursor.is_none() {
                return Ok(tools);
            }
        }
        Err(ServiceError::ListPaginationExceeded { max_pages: MOST_PAGES })
    }
}

async fn start(resolved: &Resolved, path: &OsStr) -> Result<(RunningService<RoleClient, ()>, StdioServer), Text> {
    let program = resolved.definition.command.as_deref().unwrap_or_default();
    let found = roost_process::locate(program, path);
    let mut command = Command::new(found.ok_or_else(|| t!("connector-no-program", program = program))?);
    let inherited = crate::variables::ORDINARY.split(' ').filter_map(|name| Some((name, std::env::var_os(name)?)));
    command.env_clear().envs(inherited).env("PATH", path).envs(resolved.variables());
    // If the connector runs `roost`, the marker limits it to an agent's permissions.
    command.env(roost_process::MARKER, "connector").args(&resolved.definition.args);
    if let Some(home) = std::env::home_dir().filter(|home| home.is_dir()) {
        command.current_dir(home);
    }
    let (server, input, output) = StdioServer::start(&mut command).map_err(|error| error.to_string())?;
    match ().serve(AsyncRwTransport::new_client(output, input).with_max_line_length(LONGEST_MESSAGE)).await {
        Ok(client) => Ok((client, server)),
        Err(error) => Err(server.into_error_output().await.unwrap_or_else(|| error.to_string()).into()),
    }
}

async fn dial(resolved: &Resolved) -> Result<RunningService<RoleClient, ()>, Text> {
    let url = resolved.definition.url.clone().unwrap_or_default();
    // A redirect would carry the headers to wherever it points.
    let mut client = roost_http::client().redirect(reqwest::redirect::Policy::none());
    if url.starts_with("http:") {
        // A system without root certificates can still speak plain HTTP.
        client = client.tls_certs_only([]);
    }
    let headers = resolved.headers().map(|(name, value)| Some((name.parse().ok()?, value.parse().ok()?)));
    let config = StreamableHttpClientTransportConfig::with_uri(url)
        .custom_headers(headers.collect::<Option<_>>().ok_or_else(|| t!("connector-rule-header"))?)
        // Reinitialising would send a call a second time.
        .reinit_on_expired_session(false);
    let client = client.build().map_err(|error| error.to_string())?;
    ().serve(StreamableHttpClientTransport::with_client(client, config)).await.map_err(Text::of_error)
}
