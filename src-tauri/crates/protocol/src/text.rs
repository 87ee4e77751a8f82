//! Text that a person reads: English, with the catalogue's message where Roost wrote it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Scripts and agents read the English, and a screen has it translated from its phrase.
///
/// It compares and serialises as its English. Only [`to_json`] keeps the phrase.
#[derive(Clone, Default)]
pub struct Text {
    english: String,
    phrase: Option<Arc<Phrase>>,
}

/// What a text says, in no particular language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Phrase {
    /// Text that Roost did not write, which is never translated.
    Verbatim(String),
    Number(f64),
    Joined(Vec<Phrase>),
    Message {
        id: String,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        arguments: BTreeMap<String, Phrase>,
    },
}

impl Text {
    pub fn new(english: String, phrase: Phrase) -> Self {
        Self { english, phrase: Some(Arc::new(phrase)) }
    }

    /// Puts `separator` between those of the parts that are not empty.
    pub fn join<T: Into<Self>>(parts: impl IntoIterator<Item = T>, separator: &str) -> Self {
        let parts: Vec<Self> = parts.into_iter().map(Into::into).filter(|part| !part.is_empty()).collect();
        let english = parts.iter().map(Self::as_str).collect::<Vec<_>>().join(separator);
        if parts.iter().all(|part| part.phrase.is_none()) {
            return english.into();
        }
        let phrases = parts.into_iter().flat_map(|part| [separator.into(), part.into()]);
        Self::new(english, Phrase::Joined(phrases.skip(1).collect()))
    }

    pub fn paragraphs<T: Into<Self>>(parts: impl IntoIterator<Item = T>) -> Self {
        Self::join(parts, "\n\n")
    }

    /// A list in Markdown.
    pub fn bullets(points: impl IntoIterator<Item = Self>) -> Self {
        Self::join(points.into_iter().map(|point| Self::join(["- ".into(), point], "")), "\n")
    }

    /// Returns an error's message. Roost's own errors keep their phrase, so they can be translated.
    pub fn of_error(error: impl Into<Box<dyn std::error::Error>>) -> Self {
        crate::Error::broken(error).message
    }

    pub fn as_str(&self) -> &str {
        &self.english
    }

    pub fn phrase(&self) -> Option<&Phrase> {
        self.phrase.as_deref()
    }

    /// Cleans or shortens the English, and each verbatim part of the phrase in the same way.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        let english = change(&self.english);
        let phrase = self.phrase().filter(|_| !english.is_empty()).map(|phrase| phrase.map(&change));
        let mut text = Self { english, phrase: None };
        text.phrase = phrase.filter(|phrase| phrase.bytes() <= text.room()).map(Arc::new);
        text
    }

    /// The most bytes that its phrase or a translation may take. Another machine could otherwise send a short
    /// English text with a huge phrase.
    pub fn room(&self) -> usize {
        4 * self.english.len() + 4096
    }
}

impl Phrase {
    fn map(&self, change: &dyn Fn(&str) -> String) -> Self {
        match self {
            Self::Verbatim(text) => match change(text) {
                // If `change` only trimmed the part, keep the spaces that separate it from its neighbours.
                trimmed if trimmed == text.trim_matches([' ', '\n']) => self.clone(),
                changed => Self::Verbatim(changed),
            },
            Self::Number(_) => self.clone(),
            Self::Joined(parts) => Self::Joined(parts.iter().map(|part| part.map(change)).collect()),
            Self::Message { id, arguments } => {
                let arguments = arguments.iter().map(|(name, value)| (name.clone(), value.map(change))).collect();
                Self::Message { id: id.clone(), arguments }
            }
        }
    }

    /// Roughly its size as JSON.
    fn bytes(&self) -> usize {
        4 + match self {
            Self::Verbatim(text) => text.len(),
            Self::Number(_) => 0,
            Self::Joined(parts) => parts.iter().map(Self::bytes).sum(),
            Self::Message { id, arguments } => {
                id.len() + arguments.iter().map(|(name, value)| name.len() + value.bytes()).sum::<usize>()
            }
        }
    }
}

thread_local! {
    static KEEPS_PHRASES: Cell<bool> = const { Cell::new(false) };
}

/// JSON that Roost itself will read back, from its database or over a link. Each [`Text`] in it keeps its phrase.
pub fn to_json(value: &(impl Serialize + ?Sized)) -> serde_json::Result<String> {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            KEEPS_PHRASES.set(self.0);
        }
    }
    let _restore = Restore(KEEPS_PHRASES.replace(true));
    serde_json::to_string(value)
}

#[derive(Serialize, Deserialize)]
struct WithPhrase<English, Said> {
    english: English,
    phrase: Said,
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.phrase().filter(|_| KEEPS_PHRASES.get()) {
            Some(phrase) => WithPhrase { english: &self.english, phrase }.serialize(serializer),
            None => serializer.serialize_str(&self.english),
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_str<E>(self, english: &str) -> Result<Text, E> {
        Ok(english.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        let WithPhrase { english, phrase } = WithPhrase::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Text::new(english, phrase))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.english.fmt(formatter)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.english.fmt(formatter)
    }
}

/// So that [`crate::Error::broken`] takes a text like any other cause.
impl std::error::Error for Text {}

impl<T: AsRef<str> + ?Sized> PartialEq<T> for Text {
    fn eq(&self, other: &T) -> bool {
        self.english == other.as_ref()
    }
}

impl Eq for Text {}

impl From<String> for Text {
    fn from(english: String) -> Self {
        Self { english, phrase: None }
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.english
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        text.phrase.map_or(Self::Verbatim(text.english), Arc::unwrap_or_clone)
    }
}

macro_rules! conversions {
    ($($from:ty),+ => $to:ty: |$value:ident| $convert:expr) => {
        $(impl From<$from> for $to {
            fn from($value: $from) -> Self {
                $convert
            }
        })+
    };
}

conversions!(&str, &String, std::borrow::Cow<'_, str> => Text: |english| String::from(english).into());
conversions!(&Text => Text: |text| text.clone());
conversions!(&Text, String, &str, &String, std::borrow::Cow<'_, str> => Phrase: |text| Text::from(text).into());
conversions!(u8, u16, u32, u64, usize, i32, i64, f64 => Phrase: |number| Self::Number(number as f64));
conversions!(&crate::ItemId => Phrase: |id| id.to_string().into());
