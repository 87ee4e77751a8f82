//! Fetching an address that the person named.

use std::time::Duration;

use roost_i18n::t;
use roost_protocol::{Error, Result};
use url::Url;

use crate::json::quoted;

const TIMEOUT: Duration = Duration::from_secs(30);

/// Blocks, and stops soon after `most` bytes.
pub(crate) fn download(url: &Url, most: usize) -> Result<Vec<u8>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::broken)?;
    let fetching = async {
        let builder = || roost_http::client().timeout(TIMEOUT).user_agent("Roost");
        let client = match builder().build() {
            // A system without root certificates can still speak plain HTTP.
            Err(_) if url.scheme() == "http" => builder().tls_certs_only([]).build()?,
            built => built?,
        };
        let (mut response, mut bytes) = (client.get(url.clone()).send().await?.error_for_status()?, Vec::new());
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    };
    runtime.block_on(fetching).map_err(|error: reqwest::Error| {
        let cause = roost_http::root_cause(&error.without_url());
        Error::broken(t!("custom-unreadable", file = quoted(url.as_str()), cause = quoted(&cause)))
    })
}
