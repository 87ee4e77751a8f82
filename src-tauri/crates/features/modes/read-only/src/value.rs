//! What is known of a word before the command runs: its text, with holes (placeholders) for parts not yet known.
//!
//! Holes are control characters, which a command may not hold.

/// Any text at all.
pub const ANY: char = '\u{1}';
/// A whole number, or nothing.
pub const NUMBER: char = '\u{2}';
/// Names such as a hash, a branch or a user, none of which begins with a dash. May be empty.
pub const NAME: char = '\u{3}';
/// An absolute path that the system gave, such as the home folder.
pub const PATH: char = '\u{4}';

pub fn is_hole(c: char) -> bool {
    matches!(c, ANY | NUMBER | NAME | PATH)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub text: String,
    /// Whether it may expand to no word, or to several that each match `text`.
    pub several: bool,
}

impl Value {
    pub fn one(text: impl Into<String>) -> Self {
        Self { text: text.into(), several: false }
    }

    pub fn anything() -> Self {
        Self { text: ANY.into(), several: true }
    }

    pub fn exact(&self) -> Option<&str> {
        (!self.several && !self.text.contains(is_hole)).then_some(&self.text)
    }

    pub fn is(&self, text: &str) -> bool {
        self.exact() == Some(text)
    }

    pub fn may_be_option(&self) -> bool {
        may_be_option(&self.text)
    }

    /// Returns the text as a sed or awk script, with 1 for each unknown number, or `None` if it has other holes.
    pub fn script(&self) -> Option<String> {
        Self { text: self.text.replace(NUMBER, "1"), ..*self }.exact().map(str::to_owned)
    }
}

fn may_be_option(text: &str) -> bool {
    text.trim_start_matches([NAME, NUMBER]).starts_with(['-', ANY])
}

pub fn is_number(text: &str) -> bool {
    text.strip_prefix('-').unwrap_or(text).chars().all(|c| c.is_ascii_digit() || c == NUMBER)
}

pub fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(in_identifier)
}

pub fn in_identifier(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Returns a text with holes that matches both `a` and `b`.
pub fn either(a: &str, b: &str) -> String {
    let is_name = |text: &str| !may_be_option(text) && !text.contains([ANY, ' ', '\t', '\n', '*', '?', '[']);
    let is_operand = |text: &str| !text.is_empty() && !text.starts_with(['-', ANY, NAME, NUMBER]);
    if a == b {
        a.into()
    } else if is_number(a) && is_number(b) && !may_be_option(a) && !may_be_option(b) {
        NUMBER.into()
    } else if is_name(a) && is_name(b) {
        NAME.into()
    } else if is_operand(a) && is_operand(b) {
        [PATH, ANY].iter().collect()
    } else {
        ANY.into()
    }
}
