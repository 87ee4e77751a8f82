//! Reassembles a state from its segments into one JSON text, however they were split.

use roost_i18n::t;

use super::{Manifest, Segments, Spent, absent, as_digest, beyond_limits, damaged};
use crate::FailureKind::Unreadable;
use crate::Result;
use crate::json::{self, Json, Part};

impl Segments {
    pub fn decode(&self, manifest: &Manifest) -> Result<Json> {
        let mut decoder =
            Decoder { segments: self, out: String::with_capacity(manifest.bytes), spent: Spent::default() };
        decoder.node(&manifest.root, 0, None)?;
        let state = Json::assembled(decoder.out);
        match state.size() {
            bytes if bytes == manifest.bytes => Ok(state),
            bytes => Err(Unreadable.because(t!("mailbox-wrong-size", stated = manifest.bytes, actual = bytes))),
        }
    }
}

/// The string, the array or the object that a segment continues.
#[derive(Clone, Copy)]
struct Open {
    mark: char,
    /// Where its contents start in the output.
    start: usize,
}

struct Decoder<'a> {
    segments: &'a Segments,
    out: String,
    spent: Spent,
}

impl Decoder<'_> {
    /// The depth limit rules out cycles, which would in any case need a file that contains its own hash.
    fn node(&mut self, digest: &str, depth: usize, within: Option<Open>) -> Result<()> {
        let segment = self.segments.0.get(digest).ok_or_else(|| absent(digest))?;
        self.spent.visit(depth, segment.bytes.len()).ok_or_else(beyond_limits)?;
        let node = json::parse(&segment.bytes)?;
        let links = links(&node).ok_or_else(|| damaged(digest))?;
        let kind = node.at("kind").lossy().unwrap_or_default();
        let (mark, end) = match kind.as_str() {
            "value" => return self.value(&node, within).ok_or_else(|| damaged(digest)),
            "text" => ('"', '"'),
            "array" | "concat" => ('[', ']'),
            _ => ('{', '}'),
        };
        let open = match within {
            Some(open) if open.mark == mark => open,
            Some(_) => return Err(damaged(digest)),
            None => {
                self.out.push(mark);
                Open { mark, start: self.out.len() }
            }
        };
        let mut keys = node.at("entries").items().filter_map(|entry| entry.items().next());
        for link in &links {
            let is_element = matches!(kind.as_str(), "array" | "object");
            if is_element {
                self.separate(open);
            }
            if kind == "object" {
                let key = keys.next().filter(|key| key.inside('"').is_some()).ok_or_else(|| damaged(digest))?;
                self.out.extend([key.text(), ":"]);
            }
            self.node(link, depth + 1, (!is_element).then_some(open))?;
        }
        if within.is_none() {
            self.out.push(end);
            self.finish(open).ok_or_else(|| damaged(digest))?;
        }
        Ok(())
    }

    fn value(&mut self, node: &Json, within: Option<Open>) -> Option<()> {
        let value = node.whole().get("value")?;
        let text = within.map_or(Some(value.text()), |open| value.inside(open.mark))?;
        if let Some(open) = within.filter(|_| !text.is_empty()) {
            self.separate(open);
        }
        self.out.push_str(text);
        Some(())
    }

    fn separate(&mut self, open: Open) {
        if open.mark != '"' && self.out.len() > open.start {
            self.out.push(',');
        }
    }

    /// Joins surrogate pairs that were split between segments. Returns `None` if an object has a duplicate key.
    fn finish(&mut self, open: Open) -> Option<()> {
        if open.mark == '"' {
            let joined = json::parse(&self.out.as_bytes()[open.start - 1..]).ok()?;
            self.out.replace_range(open.start - 1.., joined.compact());
        } else if open.mark == '{' {
            let entries = json::elements(&self.out[open.start..self.out.len() - 1]);
            let mut keys: Vec<&str> = entries.map(|entry| entry.key_and_value().0.text()).collect();
            keys.sort_unstable();
            return keys.windows(2).all(|pair| pair[0] != pair[1]).then_some(());
        }
        Some(())
    }
}

/// Returns the digests that a node links to, in order, or `None` if it is malformed or of an unknown kind.
pub(super) fn links(node: &Json) -> Option<Vec<String>> {
    let list = |key| Some(node.at(key)).filter(|list| list.is_array()).map(Part::items);
    let of_entry = |entry: Part| entry.items().nth(1).filter(|_| entry.items().count() == 2).and_then(as_digest);
    match &*node.at("kind").as_str()? {
        "value" => Some(Vec::new()),
        "text" | "concat" | "merge" => list("parts")?.map(as_digest).collect(),
        "array" => list("items")?.map(as_digest).collect(),
        "object" => list("entries")?.map(of_entry).collect(),
        _ => None,
    }
}
