//! JSON that keeps what other clients wrote: key order, the spelling of numbers, and lone surrogates.
//!
//! It is stored as compact text and read in place. A tree would take up to 50 times the memory.

mod parse;
mod part;
mod write;

use std::ops::Range;

pub use parse::parse;
pub use part::Part;
pub(crate) use part::elements;

/// The deepest nesting of arrays and objects that one file may have.
pub(crate) const DEEPEST: usize = 256;

/// It has no white space and no key twice in an object, and its strings are spelled as `JSON.stringify` spells them.
#[derive(Clone, Debug, PartialEq)]
pub struct Json(String);

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::of_units(text.encode_utf16())
    }
}

impl From<u64> for Json {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl Json {
    /// Wraps text that was put together from parts of other `Json` values, and so is already compact.
    pub(crate) fn assembled(text: String) -> Self {
        Self(text)
    }

    pub(crate) fn null() -> Self {
        Self("null".to_owned())
    }

    /// Makes a JSON string from UTF-16 code units.
    pub(crate) fn of_units(units: impl IntoIterator<Item = u16>) -> Self {
        let mut text = String::from('"');
        write::units(&mut text, units);
        Self(text + "\"")
    }

    pub(crate) fn array(items: impl IntoIterator<Item = Json>) -> Self {
        Self(format!("[{}]", items.into_iter().map(|item| item.0).collect::<Vec<_>>().join(",")))
    }

    pub(crate) fn object<const N: usize>(entries: [(&str, Json); N]) -> Self {
        Self(format!("{{{}}}", entries.map(|(key, value)| format!("{}:{}", Self::from(key).0, value.0)).join(",")))
    }

    pub fn whole(&self) -> Part<'_> {
        Part(&self.0)
    }

    pub(crate) fn at(&self, key: &str) -> Part<'_> {
        self.whole().at(key)
    }

    /// Returns a part's byte range, which is valid until the next change, or `None` for a missing key.
    pub(crate) fn place_of(&self, part: Part) -> Option<Range<usize>> {
        let start = part.0.as_ptr().addr().checked_sub(self.0.as_ptr().addr()).filter(|start| *start < self.0.len())?;
        Some(start..start + part.0.len())
    }

    /// Sets a key of the object at this place. A key that is there keeps its position.
    pub(crate) fn set(&mut self, object: Range<usize>, key: &str, value: &Json) {
        match self.place_of(Part(&self.0[object.clone()]).at(key)) {
            Some(old) => self.0.replace_range(old, &value.0),
            None => self.append(object, &format!("{}:{}", Self::from(key).0, value.0)),
        }
    }

    /// Adds an item to the array at this place.
    pub(crate) fn push(&mut self, array: Range<usize>, item: &Json) {
        self.append(array, &item.0);
    }

    fn append(&mut self, list: Range<usize>, element: &str) {
        let comma = if list.len() > 2 { "," } else { "" };
        self.0.reserve_exact(comma.len() + element.len());
        self.0.insert_str(list.end - 1, &format!("{comma}{element}"));
    }

    /// Returns the text, with numbers as they were originally written.
    pub fn compact(&self) -> &str {
        &self.0
    }

    /// Returns text of the same length as JavaScript's `JSON.stringify`, which differs only in moving integer-like keys
    /// to the front, and in rounding a number's last digit to even on a tie.
    pub fn stringify(&self) -> String {
        let mut text = String::new();
        write::respelled(&self.0, |piece| text.push_str(piece));
        text
    }

    /// Returns the length of [`Self::stringify`] without allocating the text.
    pub(crate) fn size(&self) -> usize {
        let mut size = 0;
        write::respelled(&self.0, |piece| size += piece.len());
        size
    }
}
