//! A JSON tree that keeps what other clients wrote: key order, the spelling of numbers, and lone surrogates.

mod parse;
mod write;

pub use parse::parse;
pub(crate) use write::Writer;

/// How many arrays and objects may stand inside each other in one file.
pub(crate) const DEEPEST: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    /// As it was spelled.
    Number(String),
    Text(Text),
    Array(Vec<Json>),
    /// No key is there twice.
    Object(Vec<(Text, Json)>),
}

/// A JavaScript string. It is held as UTF-8, with three bytes for each lone surrogate (WTF-8).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(Vec<u8>);

/// The surrogate that `bytes` start with.
fn surrogate(bytes: &[u8]) -> Option<u16> {
    match *bytes {
        [0xed, high @ (0xa0..), low, ..] => Some(0xd000 | u16::from(high & 0x3f) << 6 | u16::from(low & 0x3f)),
        _ => None,
    }
}

impl Text {
    /// A low surrogate joins a high one before it.
    fn push_unit(&mut self, unit: u16) {
        let last = self.0.len().saturating_sub(3);
        let high = surrogate(&self.0[last..]);
        let pair = high.and_then(|high| char::decode_utf16([high, unit]).next()?.ok());
        if pair.is_some() {
            self.0.truncate(last);
        }
        match pair.or(char::from_u32(unit.into())) {
            Some(character) => self.0.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
            None => self.0.extend([0xed, 0x80 | (unit >> 6 & 0x3f) as u8, 0x80 | (unit & 0x3f) as u8]),
        }
    }

    pub(crate) fn append(&mut self, other: &Text) {
        let first = surrogate(&other.0);
        first.into_iter().for_each(|unit| self.push_unit(unit));
        self.0.extend_from_slice(&other.0[first.map_or(0, |_| 3)..]);
    }

    /// Runs of ordinary text, each with the lone surrogate that ends it.
    fn runs(&self) -> impl Iterator<Item = (&str, Option<u16>)> {
        let mut rest = self.0.as_slice();
        std::iter::from_fn(move || {
            let run = match std::str::from_utf8(rest) {
                Ok("") => return None,
                Ok(all) => all,
                Err(error) => std::str::from_utf8(&rest[..error.valid_up_to()]).ok()?,
            };
            let lone = surrogate(&rest[run.len()..]);
            rest = rest.get(run.len() + 3..).unwrap_or_default();
            Some((run, lone))
        })
    }

    /// Pieces of so many UTF-16 units, which may split a pair.
    pub(crate) fn slices(&self, units: usize) -> Vec<Text> {
        let all: Vec<u16> = self.runs().flat_map(|(run, lone)| run.encode_utf16().chain(lone)).collect();
        let text_of = |units: &[u16]| {
            let mut text = Text::default();
            units.iter().for_each(|unit| text.push_unit(*unit));
            text
        };
        all.chunks(units).map(text_of).collect()
    }

    /// With U+FFFD for each lone surrogate.
    pub fn lossy(&self) -> String {
        self.runs().flat_map(|(run, lone)| [run, lone.map_or("", |_| "\u{fffd}")]).collect()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u64> for Json {
    fn from(number: u64) -> Self {
        Self::Number(number.to_string())
    }
}

impl Json {
    pub(crate) fn object<const N: usize>(entries: [(&str, Json); N]) -> Self {
        Self::Object(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Json> {
        self.entries().iter().find(|(known, _)| known.0 == key.as_bytes()).map(|(_, value)| value)
    }

    /// Null where there is no such key.
    pub(crate) fn at(&self, key: &str) -> &Json {
        self.get(key).unwrap_or(&Json::Null)
    }

    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Json> {
        let Self::Object(entries) = self else { return None };
        entries.iter_mut().find(|(known, _)| known.0 == key.as_bytes()).map(|(_, value)| value)
    }

    /// A key that is there keeps its place.
    pub(crate) fn set(&mut self, key: &str, value: Json) {
        if let Some(old) = self.get_mut(key) {
            *old = value;
        } else if let Self::Object(entries) = self {
            entries.push((key.into(), value));
        }
    }

    pub(crate) fn entries(&self) -> &[(Text, Json)] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    pub(crate) fn items(&self) -> &[Json] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// Nothing for a string with a lone surrogate, which so equals no string of ours.
    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { std::str::from_utf8(&text.0).ok() } else { None }
    }

    pub(crate) fn is(&self, text: &str) -> bool {
        matches!(self, Self::Text(own) if own.0 == text.as_bytes())
    }

    pub(crate) fn lossy(&self) -> Option<String> {
        if let Self::Text(text) = self { Some(text.lossy()) } else { None }
    }

    pub(crate) fn as_f64(&self) -> Option<f64> {
        if let Self::Number(spelling) = self { spelling.parse().ok() } else { None }
    }

    /// A whole number from zero up that JavaScript holds exactly, however it is spelled.
    pub(crate) fn as_u64(&self) -> Option<u64> {
        self.as_f64().filter(|number| number.fract() == 0.0 && (0.0..2f64.powi(53)).contains(number)).map(|n| n as u64)
    }

    /// Compact, with numbers as they were spelled.
    pub fn compact(&self) -> String {
        Writer::default().value(self).finish()
    }

    /// The same with U+FFFD for lone surrogates, for parsers that refuse them.
    pub(crate) fn compact_lossy(&self) -> String {
        Writer { lossy: true, ..Writer::default() }.value(self).finish()
    }

    /// As long as what JavaScript's `JSON.stringify` gives. That moves keys which look like integers to the front,
    /// and rounds a number's last digit to even where two are equally near.
    pub fn stringify(&self) -> String {
        Writer { respell: true, ..Writer::default() }.value(self).finish()
    }
}
