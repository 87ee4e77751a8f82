//! Resolves the `url` of an embed or a preview to a web page or a file in the Board's data folder.

use roost_i18n::t;
use roost_protocol::{Error, Result};
use url::Url;

use crate::{files, gallery, json};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    /// A path in the board's data folder.
    File(String),
    Web {
        url: String,
        origin: String,
    },
}

impl Page {
    pub fn at(address: &str) -> Result<Self> {
        let refusal = || Error::invalid(t!("custom-embed-scheme"));
        if let Ok(url) = Url::parse(address) {
            return Ok(Self::Web { origin: origin_of(&url).ok_or_else(refusal)?, url: url.into() });
        }
        let path = address.trim().split(['?', '#']).next().unwrap_or_default();
        let path = path.strip_prefix("./").or(path.strip_prefix('/')).unwrap_or(path);
        if !path.split('/').all(files::is_plain) {
            return Err(refusal());
        }
        match files::media_type(path) {
            Some(_) => Ok(Self::File(path.to_owned())),
            None => {
                Err(Error::invalid(t!("custom-embed-ending", path = json::quoted(path), endings = files::endings())))
            }
        }
    }
}

/// An origin goes into a content security policy, so characters such as `*` and `;` are refused.
/// So are Roost's own page and its IPC, which have http origins on Windows.
fn origin_of(url: &Url) -> Option<String> {
    let host = url.host_str().filter(|host| !matches!(*host, "tauri.localhost" | "ipc.localhost"))?;
    let is_plain = host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_[]:".contains(c));
    (is_plain && gallery::is_web(url)).then(|| url.origin().ascii_serialization())
}

/// Whether `address` is at one of the origins in the settings.
pub fn is_allowed(address: &str, origins: &[String]) -> bool {
    let origin = |text: &str| origin_of(&Url::parse(text).ok()?);
    origin(address).is_some_and(|wanted| origins.iter().any(|allowed| origin(allowed).as_ref() == Some(&wanted)))
}
