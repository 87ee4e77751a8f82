//! The patterns and bounds that a document's values must keep to, and the paths that name them.

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;

use roost_i18n::t;
use roost_protocol::{Error, Millis, Result, Text};
use serde::Serialize;

use crate::json;

const MOST_INLINE_KILOBYTES: usize = 8;

/// A path in a document. It is formatted only when an error needs it.
#[derive(Clone, Copy)]
pub enum At<'a> {
    Top(&'a str),
    Key(&'a At<'a>, &'a str),
    Index(&'a At<'a>, usize),
}

impl fmt::Display for At<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Top(name) => formatter.write_str(name),
            Self::Key(parent, key) => write!(formatter, "{parent}.{}", roost_text::shorten(key, 70)),
            Self::Index(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}

impl<'a> At<'a> {
    pub(crate) fn key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    pub(crate) fn index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }

    pub fn refusal(self, rule: Text) -> Error {
        Error::invalid(t!("board-invalid", path = self.to_string(), rule = rule))
    }

    pub(crate) fn require(self, is_met: bool, rule: impl FnOnce() -> Text) -> Result<()> {
        if is_met { Ok(()) } else { Err(self.refusal(rule())) }
    }

    /// Lengths count UTF-16 units, as Boardstate's do.
    pub fn length(self, text: &str, bounds: RangeInclusive<usize>) -> Result<()> {
        let is_met = bounds.contains(&text.encode_utf16().count());
        self.require(is_met, || t!("board-rule-length", least = *bounds.start(), most = *bounds.end()))
    }

    pub fn count(self, count: usize, bounds: RangeInclusive<usize>) -> Result<()> {
        self.require(bounds.contains(&count), || t!("board-rule-count", least = *bounds.start(), most = *bounds.end()))
    }

    pub fn number(self, number: i64, bounds: RangeInclusive<i64>) -> Result<()> {
        let rule = || t!("board-rule-number", least = *bounds.start(), most = *bounds.end());
        self.require(bounds.contains(&number), rule)
    }

    pub fn one_of(self, text: &str, choices: &[&str]) -> Result<()> {
        self.require(choices.contains(&text), || t!("board-rule-one-of", choices = choices.join(", ")))
    }

    pub(crate) fn word(self, text: &str, longest: usize, marks: &str) -> Result<()> {
        self.require(is_word(text, longest, marks), || t!("board-rule-word", most = longest, marks = marks))
    }

    pub(crate) fn slug(self, text: &str) -> Result<()> {
        let is_met = is_word(text, 40, "-") && !text.contains(|c: char| c.is_ascii_uppercase());
        self.require(is_met, || t!("board-rule-slug"))
    }

    pub(crate) fn widget_id(self, text: &str) -> Result<()> {
        self.word(text, 48, "_-")
    }

    /// Checks the name of a custom widget, a binding, a connector, a tool or a recipe.
    pub fn name(self, text: &str) -> Result<()> {
        self.word(text, 64, "._-")
    }

    pub(crate) fn actor(self, text: &str) -> Result<()> {
        let is_met = matches!(text, "user" | "system") || text.strip_prefix("agent:").is_some_and(is_name);
        self.require(is_met, || t!("board-rule-actor"))
    }

    pub fn tool_id(self, text: &str) -> Result<()> {
        let is_met =
            text.len() <= 64 && text.split_once(':').is_some_and(|(one, other)| is_name(one) && is_name(other));
        self.require(is_met, || t!("board-rule-tool"))
    }

    pub(crate) fn time(self, text: &str) -> Result<()> {
        self.require(moment(text).is_some(), || t!("board-rule-time"))
    }

    pub(crate) fn pointer(self, text: &str) -> Result<()> {
        self.require(text.starts_with('/'), || t!("board-rule-pointer"))
    }

    pub(crate) fn shallow(self, value: &serde_json::Value) -> Result<()> {
        self.require(!json::is_too_deep(value), || t!("board-rule-depth", most = json::DEEPEST))
    }

    pub(crate) fn small(self, value: &impl Serialize) -> Result<()> {
        let is_met = json::compact_size(value) <= MOST_INLINE_KILOBYTES * 1024;
        self.require(is_met, || t!("board-rule-size", most = MOST_INLINE_KILOBYTES))
    }

    /// Checks each entry of a list, and that none comes twice.
    pub(crate) fn distinct<T: AsRef<str>>(self, list: &[T], check: impl Fn(At, &str) -> Result<()>) -> Result<()> {
        let mut seen = HashSet::new();
        list.iter().map(T::as_ref).enumerate().try_for_each(|(index, entry)| {
            check(self.index(index), entry)?;
            self.index(index).require(seen.insert(entry), || t!("board-rule-distinct", entry = entry))
        })
    }
}

pub(crate) fn is_word(text: &str, longest: usize, marks: &str) -> bool {
    (1..=longest).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

pub(crate) fn is_name(text: &str) -> bool {
    is_word(text, 64, "._-")
}

/// Parses `YYYY-MM-DDThh:mm:ss`, with up to three fractional digits, and `Z` or an offset.
pub(crate) fn moment(text: &str) -> Option<Millis> {
    let fraction = text.split_once('.').map_or(0, |(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count());
    let is_strict = text.is_ascii() && text.get(10..11) == Some("T") && !text.ends_with('z') && fraction <= 3;
    Some(chrono::DateTime::parse_from_rfc3339(text).ok().filter(|_| is_strict)?.timestamp_millis())
}
