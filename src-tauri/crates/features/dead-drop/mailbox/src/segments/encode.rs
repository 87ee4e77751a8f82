//! Splits a state into segments as the original Dead Drop does, so that unchanged parts keep their files.

use std::collections::BTreeMap;

use super::{LARGEST_SEGMENT, LARGEST_STATE, Manifest, Spent, VALUE, digest};
use crate::json::{DEEPEST, Json, Part, elements};

const SLICE_UNITS: usize = 16_000;
const MOST_ENTRIES: usize = 1_000;

pub struct Encoded {
    pub manifest: Manifest,
    /// By digest.
    pub segments: BTreeMap<String, String>,
}

/// Returns `None` if the result would exceed the limits that readers apply.
pub fn encode(state: &Json) -> Option<Encoded> {
    let bytes = Some(state.size()).filter(|bytes| *bytes <= LARGEST_STATE)?;
    let mut encoder = Encoder::default();
    let root = encoder.node(Piece::of(state.whole()), 0)?;
    Some(Encoded { manifest: Manifest { root, bytes }, segments: encoder.segments })
}

/// `Items` and `Entries` hold a comma-separated range of an array's items or an object's entries.
#[derive(Clone, Copy)]
enum Piece<'a> {
    Items(&'a str),
    Entries(&'a str),
    Single(Part<'a>),
}

impl<'a> Piece<'a> {
    fn of(value: Part<'a>) -> Self {
        value.inside('[').map(Self::Items).or(value.inside('{').map(Self::Entries)).unwrap_or(Self::Single(value))
    }

    fn whole(self) -> Option<String> {
        let (start, text, end) = match self {
            Self::Items(items) => ("[", items, "]"),
            Self::Entries(entries) => ("{", entries, "}"),
            Self::Single(value) => ("", value.text(), ""),
        };
        let parts = [VALUE, start, text, end, "}"];
        let fits = parts.iter().map(|part| part.len()).sum::<usize>() <= LARGEST_SEGMENT;
        // The piece's own brackets and the segment's braces are two more levels.
        (fits && elements(text).all(|element| element.depth() + 2 <= DEEPEST)).then(|| parts.concat())
    }
}

#[derive(Default)]
struct Encoder {
    segments: BTreeMap<String, String>,
    spent: Spent,
}

impl Encoder {
    fn node(&mut self, piece: Piece, depth: usize) -> Option<String> {
        // Checked on the way down too, since a state may nest far deeper than the stack allows.
        (depth <= super::DEEPEST).then_some(())?;
        let segment = piece.whole().or_else(|| self.split(piece, depth + 1))?;
        self.spent.visit(depth, segment.len()).filter(|()| segment.len() <= LARGEST_SEGMENT)?;
        let digest = digest(segment.as_bytes());
        self.segments.insert(digest.clone(), segment);
        Some(digest)
    }

    fn split(&mut self, piece: Piece, depth: usize) -> Option<String> {
        let mut link = |piece: Piece| Some(Json::from(self.node(piece, depth)?.as_str()));
        let (kind, key, links): (_, _, Option<Vec<Json>>) = match piece {
            Piece::Single(text) if text.inside('"').is_some() => {
                let mut units = text.units().peekable();
                // A slice may end in the middle of a surrogate pair.
                let slices = std::iter::from_fn(|| {
                    units.peek()?;
                    Some(Json::of_units(units.by_ref().take(SLICE_UNITS)))
                });
                ("text", "parts", slices.map(|slice| link(Piece::Single(slice.whole()))).collect())
            }
            Piece::Single(_) => return None,
            Piece::Items(items) => match elements(items).count() {
                1 => ("array", "items", elements(items).map(Piece::of).map(link).collect()),
                count => ("concat", "parts", session_chain(items, count).map(Piece::Items).map(link).collect()),
            },
            Piece::Entries(entries) => match elements(entries).count() {
                count if count > MOST_ENTRIES => {
                    ("merge", "parts", session_chain(entries, count).map(Piece::Entries).map(link).collect())
                }
                _ => {
                    let entry = |(key, value): (Part, Part)| {
                        Some(Json::array([Json::assembled(key.text().to_owned()), link(Piece::of(value))?]))
                    };
                    ("object", "entries", elements(entries).map(Part::key_and_value).map(entry).collect())
                }
            },
        };
        Some(Json::object([("kind", kind.into()), (key, Json::array(links?))]).compact().to_owned())
    }
}

fn session_chain(all: &str, count: usize) -> impl Iterator<Item = &str> {
    let second: usize = elements(all).take(count.div_ceil(2)).map(|element| element.text().len() + 1).sum();
    [&all[..second - 1], &all[second..]].into_iter()
}
