//! The limits of an item's fields, and cleaning what was sent for each.

use roost_i18n::t;
use roost_protocol::{Choice, Error, FileItem, MAX_BODY_BYTES, Result, Settings, Text};

pub const MAX_TITLE: usize = 200;
pub const MAX_ASK: usize = 2_000;
/// Rows show this much of an ask.
pub(crate) const SHOWN_ASK: usize = 280;
pub(crate) const MAX_OPTIONS: usize = 9;

pub(crate) fn known_type(item: &FileItem, settings: &Settings) -> Result<String> {
    let key = match &item.type_key {
        Some(key) => roost_text::line(key).to_lowercase(),
        None if !item.question => "do".to_owned(),
        None if item.options.is_empty() => "answer".to_owned(),
        None => "decide".to_owned(),
    };
    if settings.item_type(&key).is_none() {
        let known: Vec<&str> = settings.types.iter().map(|item_type| item_type.key.as_str()).collect();
        let key = roost_text::shorten(&key, 40);
        return Err(Error::invalid(t!("error-type-unknown", key = key, known = known.join(", "))));
    }
    Ok(key)
}

pub(crate) fn options(given: &[Choice]) -> Result<Vec<Choice>> {
    if given.len() > MAX_OPTIONS {
        return Err(Error::invalid(t!("error-options-many", count = given.len())));
    }
    let mut options: Vec<Choice> = Vec::new();
    for option in given {
        let label = required_line(&option.label, MAX_TITLE, || t!("error-field-option"))?;
        let id = roost_text::line(&option.id);
        if options.iter().any(|earlier| earlier.label == label || earlier.id == id) {
            return Err(Error::invalid(t!("error-option-twice", option = label)));
        }
        options.push(Choice { id, label });
    }
    Ok(options)
}

pub(crate) fn required_line(text: &Text, most: usize, name: impl Fn() -> Text) -> Result<Text> {
    optional_line(Some(text), most, &name)?.ok_or_else(|| Error::invalid(t!("error-blank", field = name())))
}

/// A blank value counts as none, since scripts pass on variables that may be empty.
pub(crate) fn optional_line(
    text: Option<impl Into<Text>>,
    most: usize,
    name: impl Fn() -> Text,
) -> Result<Option<Text>> {
    /// The longest emoji is 35 bytes. A longer character can only be a stack of combining marks.
    const MOST_BYTES_A_CHARACTER: usize = 40;
    let line = text.map(Into::into).unwrap_or_default().map(roost_text::line);
    if line.len() > most * MOST_BYTES_A_CHARACTER || roost_text::length(&line) > most {
        return Err(Error::invalid(t!("error-too-long", field = name(), most = most)));
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

pub(crate) fn long_text(text: Text, name: impl Fn() -> Text) -> Result<Text> {
    // Counted in characters, because 5 MiB of Latin-1 is more than that once it is UTF-8.
    if text.len() > MAX_BODY_BYTES && text.chars().count() > MAX_BODY_BYTES {
        return Err(too_large(name()));
    }
    Ok(text.map(roost_text::block))
}

/// Shortens text to one line of at most `most` characters, for when there is no caller to report an error to.
pub(crate) fn fit_line(text: &str, most: usize) -> String {
    roost_text::shorten(&roost_text::line(text).chars().take(4 * most).collect::<String>(), most)
}

/// Truncates a body to the size limit.
pub(crate) fn fit_body(text: &str) -> String {
    text[..text.floor_char_boundary(MAX_BODY_BYTES)].to_owned()
}

pub fn too_large(field: Text) -> Error {
    Error::invalid(t!("error-too-large", field = field))
}
