//! Streamable HTTP on 127.0.0.1, for as long as the settings ask for it.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use roost_daemon::Daemon;
use roost_protocol::{Error, McpStatus, Result};
use roost_store::Home;
use roost_store::secrets::Secret;
use subtle::ConstantTimeEq;
use tokio::net::TcpListener;

use crate::following::follow_port;
use crate::mcp::tools::Server;

/// The bearer token, which is made on first use.
pub fn token(home: &Home) -> Result<Secret> {
    roost_store::secrets::token(home, "mcp-token")
}

/// Runs for as long as the daemon does, following the settings.
pub async fn serve_http(daemon: Daemon) {
    follow_port(&daemon, |settings| settings.mcp_enabled.then_some(settings.mcp_port), |port| serve(&daemon, port))
        .await;
}

async fn serve(daemon: &Daemon, port: Option<u16>) {
    let Some(port) = port else { return daemon.report_mcp(McpStatus::Off) };
    if let Err(error) = listen(daemon, port).await {
        tracing::warn!("the MCP server cannot listen: {error:#}");
        daemon.report_mcp(McpStatus::Failed(error.message));
    }
}

async fn listen(daemon: &Daemon, port: u16) -> Result<()> {
    let home = daemon.core.home().clone();
    let secret = tokio::task::spawn_blocking(move || token(&home)).await.map_err(Error::broken)??;
    let listener = TcpListener::bind(("127.0.0.1", port))
        .await
        .map_err(|error| Error::broken(format!("127.0.0.1:{port}: {error}")))?;
    let address = listener.local_addr().map_err(Error::broken)?;

    // The library already refuses a non-loopback Host header. Checking Origin also keeps web pages out.
    let own_origins = ["127.0.0.1", "localhost"].map(|name| format!("http://{name}:{}", address.port()));
    let config = StreamableHttpServerConfig::default()
        .with_allowed_origins(own_origins)
        .with_max_request_body_bytes(4 * roost_protocol::MAX_BODY_BYTES);
    // Ends the open sessions when the setting is switched off.
    let _sessions = config.cancellation_token.clone().drop_guard();
    let engine = daemon.core.engine.clone();
    let service = StreamableHttpService::new(
        move || Ok(Server::new(engine.clone(), None)),
        Arc::new(LocalSessionManager::default()),
        config,
    );
    let expected: Arc<str> = secret.value.into();
    let router =
        Router::new().route_service("/mcp", service).layer(middleware::from_fn_with_state(expected, authorise));

    let url = format!("http://{address}/mcp");
    daemon.report_mcp(McpStatus::Listening { url, token_in_keyring: secret.in_keyring });
    // Set TCP_NODELAY, or each piece of a reply would wait 40 ms for the previous one's ACK.
    let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router).await.map_err(Error::broken)
}

async fn authorise(State(expected): State<Arc<str>>, request: Request, next: Next) -> Response {
    if has_bearer(request.headers(), &expected) {
        return next.run(request).await;
    }
    let advice = "Send the token that `roost mcp --token` prints, as `Authorization: Bearer TOKEN`.\n";
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], advice).into_response()
}

pub(crate) fn has_bearer(headers: &HeaderMap, expected: &str) -> bool {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    given.is_some_and(|(scheme, token)| {
        scheme.eq_ignore_ascii_case("bearer") && token.trim().as_bytes().ct_eq(expected.as_bytes()).into()
    })
}
