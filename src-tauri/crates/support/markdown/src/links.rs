//! Decides which URLs become links, and finds bare URLs in text.

use linkify::{LinkFinder, LinkKind};

use crate::escape;
use crate::pieces::Writer;

/// Servers refuse longer URLs, and a link's URL is repeated in every piece that the link spans.
const LONGEST_ADDRESS: usize = 16 * 1024;

/// Whether the address may be handed to the browser. Other schemes can start programs.
pub fn is_openable(url: &str) -> bool {
    ["https://", "http://", "mailto:"]
        .iter()
        .any(|scheme| url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

pub(crate) fn becomes_link(url: &str) -> bool {
    is_openable(url) && url.len() <= LONGEST_ADDRESS
}

/// An opening tag whose tooltip shows where the link really goes.
pub(crate) fn open_tag(url: &str, class: &str) -> String {
    let mut address = String::new();
    escape(&mut address, url);
    format!(r#"<a class="{class}" href="{address}" title="{address}">"#)
}

/// Writes `text` with its web addresses made into links.
pub(crate) fn linked(out: &mut Writer, text: &str) {
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        if span.kind().is_some() && becomes_link(span.as_str()) {
            out.open(&open_tag(span.as_str(), "link"), "</a>");
            out.text(span.as_str());
            out.close();
        } else {
            out.text(span.as_str());
        }
    }
}
