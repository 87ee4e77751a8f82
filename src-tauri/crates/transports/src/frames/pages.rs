//! The responses, each with the policy that confines it.
//!
//! No policy stops a page from navigating itself; only `frame-src` in the page around it does. So
//! each frame sits in a wrapper that lets it go to its own files and nowhere else.

use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

const NOTHING: &str = "default-src 'none'; base-uri 'none'; form-action 'none'";

pub(super) enum Inner {
    /// A custom widget, with its entry point.
    Widget(String),
    File(String),
    Web {
        url: String,
        origin: String,
    },
}

fn respond(status: StatusCode, media_type: &'static str, policy: &str, body: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, &format!("{NOTHING}; {policy}")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (HeaderName::from_static("x-dns-prefetch-control"), "off"),
    ];
    (status, headers, body).into_response()
}

/// The response to every refused request, whatever the reason.
pub(super) fn not_found() -> Response {
    respond(StatusCode::NOT_FOUND, "text/plain", "sandbox", Vec::new())
}

pub(super) fn wrapper(base: &str, inner: Inner) -> Response {
    let at = |path: &str| {
        let parts: Vec<_> =
            path.split('/').map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string()).collect();
        format!("{base}{}", parts.join("/"))
    };
    let (url, reach, sandbox) = match &inner {
        Inner::Widget(entrypoint) => (at(entrypoint), base, "allow-scripts"),
        Inner::File(path) => (at(path), base, ""),
        Inner::Web { url, origin } => (url.clone(), origin.as_str(), "allow-scripts"),
    };
    let settings = json!({ "url": url, "sandbox": sandbox, "isWidget": matches!(inner, Inner::Widget(_)) });
    let page = include_str!("wrapper.html").replace("SETTINGS", &settings.to_string().replace('<', "\\u003c"));
    let policy =
        format!("script-src 'unsafe-inline'; style-src 'unsafe-inline'; frame-src {reach}; sandbox allow-scripts");
    respond(StatusCode::OK, "text/html; charset=utf-8", &policy, page.into_bytes())
}

pub(super) fn widget_file(base: &str, path: &str, bytes: &[u8]) -> Option<Response> {
    let mut response = file(base, path, bytes, &format!("script-src {base} 'unsafe-inline'; sandbox allow-scripts"))?;
    // The frame has an opaque origin, so even its own modules and fonts are cross-origin requests.
    response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    Some(response)
}

/// Serves a data file with scripts disabled, since nobody has approved it.
pub(super) fn data_file(base: &str, path: &str, bytes: &[u8]) -> Option<Response> {
    file(base, path, bytes, "sandbox")
}

fn file(base: &str, path: &str, bytes: &[u8], scripts: &str) -> Option<Response> {
    let media_type = roost_widgets::media_type(path)?;
    // Decode it just as the source view did, so that a byte-order mark cannot change what the person approved.
    let body = if media_type.ends_with("utf-8") { roost_text::decode(bytes).into_bytes() } else { bytes.to_vec() };
    let policy = format!(
        "style-src {base} 'unsafe-inline'; img-src {base} data:; font-src {base} data:; connect-src 'none'; {scripts}"
    );
    Some(respond(StatusCode::OK, media_type, &policy, body))
}
