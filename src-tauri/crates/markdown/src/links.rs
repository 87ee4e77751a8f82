//! Which links are links, and finding the bare ones.

use linkify::{LinkFinder, LinkKind};

use crate::escape;

/// Whether the address may be handed to the browser. Other schemes can start programs.
pub fn is_openable(url: &str) -> bool {
    ["https://", "http://", "mailto:"]
        .iter()
        .any(|scheme| url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

/// An opening tag whose tooltip shows where the link really goes.
pub(crate) fn open_tag(url: &str, class: &str) -> String {
    let mut address = String::new();
    escape(&mut address, url);
    format!(r#"<a class="{class}" href="{address}" title="{address}">"#)
}

/// Appends `text`, escaped, with its web addresses made into links.
pub(crate) fn linked(html: &mut String, text: &str) {
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        if span.kind().is_some() && is_openable(span.as_str()) {
            html.push_str(&open_tag(span.as_str(), "link"));
            escape(html, span.as_str());
            html.push_str("</a>");
        } else {
            escape(html, span.as_str());
        }
    }
}
