//! Splits a state into segments as the original does, so that unchanged parts keep their files.

use std::collections::BTreeMap;

use super::{LARGEST_SEGMENT, LARGEST_STATE, Manifest, Spent, VALUE, digest};
use crate::json::{DEEPEST, Json, Text, Writer};

const SLICE_UNITS: usize = 16_000;
const MOST_ENTRIES: usize = 1_000;

pub struct Encoded {
    pub manifest: Manifest,
    /// By digest.
    pub segments: BTreeMap<String, String>,
}

/// Nothing if readers would refuse the result as beyond their limits.
pub fn encode(state: &Json) -> Option<Encoded> {
    let bytes = Some(state.stringify().len()).filter(|bytes| *bytes <= LARGEST_STATE)?;
    let mut encoder = Encoder::default();
    let root = encoder.node(Part::of(state), 0)?;
    Some(Encoded { manifest: Manifest { root, bytes }, segments: encoder.segments })
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Items(&'a [Json]),
    Entries(&'a [(Text, Json)]),
    Single(&'a Json),
}

impl<'a> Part<'a> {
    fn of(value: &'a Json) -> Self {
        match value {
            Json::Array(items) => Self::Items(items),
            Json::Object(entries) => Self::Entries(entries),
            single => Self::Single(single),
        }
    }

    fn whole(self) -> Option<String> {
        let mut writer = Writer::up_to(LARGEST_SEGMENT);
        writer.raw(VALUE);
        match self {
            Self::Items(items) => writer.array(items),
            Self::Entries(entries) => writer.object(entries),
            Self::Single(value) => writer.value(value),
        };
        // The segment's own braces are one more level.
        Some(writer.raw("}").finish()).filter(|segment| segment.len() <= LARGEST_SEGMENT && writer.deepest < DEEPEST)
    }
}

#[derive(Default)]
struct Encoder {
    segments: BTreeMap<String, String>,
    spent: Spent,
}

impl Encoder {
    fn node(&mut self, part: Part, depth: usize) -> Option<String> {
        let segment = part.whole().or_else(|| self.split(part, depth + 1))?;
        self.spent.visit(depth, segment.len()).filter(|()| segment.len() <= LARGEST_SEGMENT)?;
        let digest = digest(segment.as_bytes());
        self.segments.insert(digest.clone(), segment);
        Some(digest)
    }

    fn split(&mut self, part: Part, depth: usize) -> Option<String> {
        let mut link = |part: Part| Some(Json::from(self.node(part, depth)?.as_str()));
        let (kind, key, links): (_, _, Option<Vec<Json>>) = match part {
            Part::Single(Json::Text(text)) => {
                let slices = text.slices(SLICE_UNITS).into_iter();
                ("text", "parts", slices.map(|slice| link(Part::Single(&Json::Text(slice)))).collect())
            }
            Part::Single(_) => return None,
            Part::Items([only]) => ("array", "items", link(Part::of(only)).map(|link| vec![link])),
            Part::Items(items) => ("concat", "parts", halves(items).map(Part::Items).map(link).collect()),
            Part::Entries(entries) if entries.len() > MOST_ENTRIES => {
                ("merge", "parts", halves(entries).map(Part::Entries).map(link).collect())
            }
            Part::Entries(entries) => {
                let entry = |(key, value): &(Text, Json)| {
                    Some(Json::Array(vec![Json::Text(key.clone()), link(Part::of(value))?]))
                };
                ("object", "entries", entries.iter().map(entry).collect())
            }
        };
        Some(Json::object([("kind", kind.into()), (key, Json::Array(links?))]).compact())
    }
}

fn halves<T>(all: &[T]) -> impl Iterator<Item = &[T]> {
    all.chunks(all.len().div_ceil(2))
}
