//! An HTTP client for the webhook's port. Every call blocks.

use std::io::{BufReader, Read};
use std::time::Duration;

use reqwest::blocking::{Client, Response};
use roost_i18n::t;
use roost_protocol::{Error, Result, Text};
use roost_store::Home;
use serde_json::Value;

/// The service name that Hermes's plugin reported. The plugin and existing monitors recognise the listener by it.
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
    /// Returns why this data folder's webhook cannot use the port, or `None` if it can.
    pub fn obstacle(self, port: u16) -> Option<Text> {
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

fn client(timeout: Duration) -> reqwest::Result<Client> {
    roost_http::direct_client().timeout(timeout).build()
}

fn read(response: Response) -> Value {
    serde_json::from_reader(BufReader::new(response.take(64 * 1024))).unwrap_or_default()
}

pub fn occupant(home: &Home, port: u16) -> Occupant {
    let asked = client(Duration::from_secs(5)).and_then(|client| client.get(format!("{}/health", url(port))).send());
    match asked.map(read) {
        Err(error) if error.is_connect() && !error.is_timeout() => Occupant::Nobody,
        Ok(health) if health["roost"] == home.fingerprint() => Occupant::ThisRoost,
        Ok(health) if health["roost"].is_string() => Occupant::OtherRoost,
        Ok(health) if health["service"] == SERVICE => Occupant::HermesPlugin,
        _ => Occupant::OtherProgram,
    }
}

/// Posts an item, and returns the listener's reply whether or not it accepted the item.
pub fn post_item(port: u16, token: &str, item: &Value) -> Result<Value> {
    let request = client(Duration::from_secs(90)).map_err(Error::broken)?.post(format!("{}/item", url(port)));
    request
        .bearer_auth(token)
        .body(item.to_string())
        .send()
        .map(read)
        .map_err(|error| Error::broken(roost_http::root_cause(&error)))
}
