//! Reads a value in place from compact JSON text.

use std::borrow::Cow;

use super::{Json, parse};

/// One value of a [`Json`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part<'a>(pub(super) &'a str);

/// The length of the string that `text` starts with, quotes included.
pub(super) fn string_length(text: &str) -> usize {
    let mut end = 1;
    while let Some(quote) = text[end..].find('"') {
        let backslashes = text[..end + quote].bytes().rev().take_while(|byte| *byte == b'\\').count();
        end += quote + 1;
        if backslashes.is_multiple_of(2) {
            break;
        }
    }
    end
}

/// The length of the item or the entry that `text` starts with, and how deeply it nests.
fn measure(text: &str) -> (usize, usize) {
    let (bytes, mut at, mut depth, mut deepest) = (text.as_bytes(), 0, 0, 0);
    while at < bytes.len() {
        match bytes[at] {
            b'"' => at += string_length(&text[at..]) - 1,
            b',' if depth == 0 => break,
            b'[' | b'{' => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    (at, deepest)
}

/// Splits the text between the brackets of an array or an object into its items or entries.
pub(crate) fn elements(mut rest: &str) -> impl Iterator<Item = Part<'_>> {
    std::iter::from_fn(move || {
        let (element, after) = rest.split_at(measure(rest).0);
        rest = after.get(1..).unwrap_or_default();
        Some(Part(element)).filter(|_| !element.is_empty())
    })
}

impl<'a> Part<'a> {
    pub(crate) fn text(self) -> &'a str {
        self.0
    }

    pub(crate) fn depth(self) -> usize {
        measure(self.0).1
    }

    /// Returns the text between the value's brackets or quotes, or `None` if it does not start with `opening`.
    pub(crate) fn inside(self, opening: char) -> Option<&'a str> {
        self.0.strip_prefix(opening).map(|rest| &rest[..rest.len() - 1])
    }

    pub(crate) fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub(crate) fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub(crate) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        elements(self.inside('[').unwrap_or_default())
    }

    /// Splits one of an object's [`elements`] into its key and its value.
    pub(crate) fn key_and_value(self) -> (Self, Self) {
        let (key, rest) = self.0.split_at(string_length(self.0));
        (Self(key), Self(&rest[1..]))
    }

    pub(crate) fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        elements(self.inside('{').unwrap_or_default()).map(Self::key_and_value)
    }

    pub(crate) fn get(self, key: &str) -> Option<Self> {
        self.entries().find(|(known, _)| known.is(key)).map(|(_, value)| value)
    }

    /// Returns the key's value, or null if there is no such key.
    pub(crate) fn at(self, key: &str) -> Self {
        self.get(key).unwrap_or(Self("null"))
    }

    /// A string's UTF-16 units.
    pub(crate) fn units(self) -> impl Iterator<Item = u16> {
        parse::units(self.inside('"').unwrap_or_default())
    }

    /// Returns `None` for a non-string, and for a string with a lone surrogate, which no Rust string can equal.
    pub(crate) fn as_str(self) -> Option<Cow<'a, str>> {
        match self.inside('"')? {
            plain if !plain.contains('\\') => Some(plain.into()),
            _ => char::decode_utf16(self.units()).collect::<Result<String, _>>().ok().map(Cow::Owned),
        }
    }

    pub(crate) fn is(self, text: &str) -> bool {
        match self.inside('"') {
            Some(escaped) if escaped.contains('\\') => self.0 == Json::from(text).0,
            plain => plain == Some(text),
        }
    }

    /// A string, with U+FFFD for each lone surrogate.
    pub fn lossy(self) -> Option<String> {
        Some(match self.inside('"')? {
            plain if !plain.contains('\\') => plain.to_owned(),
            _ => char::decode_utf16(self.units()).map(|read| read.unwrap_or(char::REPLACEMENT_CHARACTER)).collect(),
        })
    }

    pub(crate) fn as_bool(self) -> Option<bool> {
        self.0.parse().ok()
    }

    pub(crate) fn as_f64(self) -> Option<f64> {
        self.0.parse().ok()
    }

    /// Returns the value if it is a non-negative integer that JavaScript holds exactly, in any notation.
    pub(crate) fn as_u64(self) -> Option<u64> {
        self.as_f64().filter(|number| number.fract() == 0.0 && (0.0..2f64.powi(53)).contains(number)).map(|n| n as u64)
    }
}
