//! Speaks to the webhook's port from outside. Every call blocks.

use std::io::ErrorKind;
use std::time::Duration;

use roost_i18n::t;
use roost_protocol::{Error, Result};
use roost_store::Home;
use serde_json::Value;

/// The name that Hermes's plugin gave, by which it and existing monitors know the listener.
pub(super) const SERVICE: &str = "desktop-inbox";

/// Who listens on a port.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occupant {
    Nobody,
    ThisRoost,
    OtherRoost,
    HermesPlugin,
    OtherProgram,
}

impl Occupant {
    /// Why this data folder's webhook cannot have the port.
    pub fn obstacle(self, port: u16) -> Option<String> {
        let port = port.to_string();
        match self {
            Self::Nobody | Self::ThisRoost => None,
            Self::OtherRoost => Some(t!("webhook-port-roost", port = port)),
            Self::HermesPlugin => Some(t!("webhook-port-original", port = port)),
            Self::OtherProgram => Some(t!("webhook-port-other", port = port)),
        }
    }
}

pub fn url(port: u16) -> String {
    format!("http://127.0.0.1:{port}")
}

fn agent(patience: Duration) -> ureq::Agent {
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    config.timeout_global(Some(patience)).build().into()
}

fn read(mut response: ureq::http::Response<ureq::Body>) -> Value {
    let text = response.body_mut().with_config().limit(64 * 1024).read_to_string();
    text.ok().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub fn occupant(home: &Home, port: u16) -> Occupant {
    match agent(Duration::from_secs(5)).get(format!("{}/health", url(port))).call().map(read) {
        Err(ureq::Error::Io(error)) if error.kind() == ErrorKind::ConnectionRefused => Occupant::Nobody,
        Ok(health) if health["roost"] == home.fingerprint() => Occupant::ThisRoost,
        Ok(health) if health["roost"].is_string() => Occupant::OtherRoost,
        Ok(health) if health["service"] == SERVICE => Occupant::HermesPlugin,
        _ => Occupant::OtherProgram,
    }
}

/// The listener's answer, whether or not it took the item.
pub fn post_item(port: u16, token: &str, item: &Value) -> Result<Value> {
    let request = agent(Duration::from_secs(90)).post(format!("{}/item", url(port)));
    request.header("authorization", format!("Bearer {token}")).send(item.to_string()).map(read).map_err(Error::broken)
}
