//! Puts a state together from its segments, however they were split.

use std::collections::HashSet;

use roost_words::t;

use super::{Manifest, Segments, Spent, absent, as_digest, beyond_limits, damaged};
use crate::FailureKind::Unreadable;
use crate::Result;
use crate::json::{self, Json, Text};

impl Segments {
    pub fn decode(&self, manifest: &Manifest) -> Result<Json> {
        let state = self.node(&manifest.root, 0, &mut Spent::default())?;
        match state.stringify().len() {
            bytes if bytes == manifest.bytes => Ok(state),
            bytes => Err(Unreadable.because(t!("mailbox-wrong-size", stated = manifest.bytes, actual = bytes))),
        }
    }

    /// A cycle would need a file that holds its own hash, and the limit on depth would end it.
    fn node(&self, digest: &str, depth: usize, spent: &mut Spent) -> Result<Json> {
        let segment = self.0.get(digest).ok_or_else(|| absent(digest))?;
        spent.visit(depth, segment.bytes.len()).ok_or_else(beyond_limits)?;
        let node = json::parse(&segment.bytes)?;
        let links = links(&node).ok_or_else(|| damaged(digest))?;
        let parts = links.iter().map(|link| self.node(link, depth + 1, spent)).collect::<Result<_>>()?;
        join(node, parts).ok_or_else(|| damaged(digest))
    }
}

/// The segments that a node names, in order. Nothing if it is malformed, or of an unknown kind.
pub(super) fn links(node: &Json) -> Option<Vec<String>> {
    let list = |key| if let Json::Array(items) = node.at(key) { Some(items.iter()) } else { None };
    let link = |value: &Json| as_digest(value).map(str::to_owned);
    match node.at("kind").as_str()? {
        "value" => Some(Vec::new()),
        "text" | "concat" | "merge" => list("parts")?.map(link).collect(),
        "array" => list("items")?.map(link).collect(),
        "object" => {
            list("entries")?.map(|entry| if let [_, value] = entry.items() { link(value) } else { None }).collect()
        }
        _ => None,
    }
}

fn join(mut node: Json, parts: Vec<Json>) -> Option<Json> {
    let mut parts = parts.into_iter();
    match node.at("kind").as_str()? {
        "value" => Some(std::mem::replace(node.get_mut("value")?, Json::Null)),
        "array" => Some(Json::Array(parts.collect())),
        "text" => {
            let mut whole = Text::default();
            for part in parts {
                let Json::Text(text) = part else { return None };
                whole.append(&text);
            }
            Some(Json::Text(whole))
        }
        "concat" => {
            let arrays = parts.map(|part| if let Json::Array(items) = part { Some(items) } else { None });
            Some(Json::Array(arrays.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect()))
        }
        "merge" => {
            let objects = parts.map(|part| if let Json::Object(entries) = part { Some(entries) } else { None });
            object(objects.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
        }
        _ => {
            let entries = node.at("entries").items().iter().map(|entry| match entry.items() {
                [Json::Text(key), _] => Some((key.clone(), parts.next()?)),
                _ => None,
            });
            object(entries.collect::<Option<_>>()?)
        }
    }
}

fn object(entries: Vec<(Text, Json)>) -> Option<Json> {
    let distinct = entries.iter().map(|(key, _)| key).collect::<HashSet<_>>().len();
    (distinct == entries.len()).then_some(Json::Object(entries))
}
