//! Isolates embedded frames from the page around them.

use std::sync::LazyLock;

use roost_i18n::t;
use roost_protocol::{Error, ErrorCode, Result};
use subtle::ConstantTimeEq;
use tauri::{AppHandle, Url};

use crate::shell::Shell;

/// A frame can see the webview's message handler, and on Windows it is given Tauri's own key too. So each command also
/// requires this token, which only the top frame has.
static TOKEN: LazyLock<Result<String>> = LazyLock::new(roost_store::secrets::random_token);

/// Removes WebRTC from embedded frames, because no content security policy covers it.
pub const EVERY_FRAME_SCRIPT: &str = "if (window !== window.top)
    for (const name of Object.getOwnPropertyNames(window)) if (/^(webkit)?RTC/.test(name)) delete window[name];";

/// Gives the token to the top frame. Windows runs this script in every frame, but frames cannot read its source.
pub fn top_frame_script() -> String {
    format!("if (window === window.top) window.ROOST_TOKEN = '{}';", TOKEN.as_deref().unwrap_or_default())
}

pub fn check_token(given: &str) -> Result<()> {
    let matches: bool = TOKEN.clone()?.as_bytes().ct_eq(given.as_bytes()).into();
    matches.then_some(()).ok_or_else(|| Error::new(ErrorCode::Forbidden, t!("error-forbidden")))
}

/// Returns whether `url` may be loaded. One rule covers all frames, since the webview does not say which is asking.
pub fn may_navigate(app: &AppHandle, url: &Url) -> bool {
    let is_own_page = url.scheme() == "tauri" || cfg!(windows) && url.host_str() == Some("tauri.localhost");
    is_own_page || Shell::of(app).frames.as_ref().is_ok_and(|frames| frames.may_load(url.as_str()))
}
