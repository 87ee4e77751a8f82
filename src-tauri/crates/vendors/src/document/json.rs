//! JSON's values, and where each is in the text.

use roost_protocol::Text;
use roost_text::without_lone_surrogates;
use serde_json::Value;

use super::{Entry, Node, Outcome};

pub(super) fn value(text: &str) -> Outcome<Value> {
    if text.trim().is_empty() {
        return Ok(Value::Null);
    }
    serde_json::from_str(&without_lone_surrogates(text)).map_err(Text::of_error)
}

/// For text that [`value`] has accepted, which also bounds its depth.
pub(super) fn spans(text: &str) -> Node {
    node(text, skip_separators(text, 0))
}

fn skip_separators(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches([' ', '\t', '\r', '\n', ',', ':']).len()
}

fn node(text: &str, start: usize) -> Node {
    let rest = &text[start..];
    if !rest.starts_with(['{', '[']) {
        return Node { span: start..start + scalar_length(rest), ..Node::default() };
    }
    let mut entries = Vec::new();
    let mut at = skip_separators(text, start + 1);
    while at < text.len() && !text[at..].starts_with(['}', ']']) {
        let (key, head_end) = if rest.starts_with('{') {
            let end = at + scalar_length(&text[at..]);
            (serde_json::from_str(&text[at..end]).unwrap_or_default(), end)
        } else {
            (entries.len().to_string(), at)
        };
        let entry = Entry { key, start: at, head_end, node: node(text, skip_separators(text, head_end)) };
        at = skip_separators(text, entry.node.span.end);
        entries.push(entry);
    }
    Node { span: start..at + 1, is_flow: true, entries }
}

fn scalar_length(rest: &str) -> usize {
    if !rest.starts_with('"') {
        return rest.find([',', '}', ']', ' ', '\t', '\r', '\n']).unwrap_or(rest.len());
    }
    let mut is_escaped = false;
    let closes = |byte: u8| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    };
    rest.bytes().skip(1).position(closes).map_or(rest.len(), |inside| inside + 2)
}
