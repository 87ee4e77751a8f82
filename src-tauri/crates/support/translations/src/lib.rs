//! The translations, and choosing one. They are apart from `roost-i18n` so that the page and `roost` do not carry them.

mod choice;

use roost_i18n::{Catalogue, Language};

pub use self::choice::Choice;

static TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// The text of the language's Fluent files, which is empty for English.
pub fn source(language: Language) -> &'static str {
    TRANSLATIONS.iter().find(|(tag, _)| *tag == language.tag).map_or("", |(_, source)| source)
}

pub fn catalogue(language: Language) -> Catalogue {
    Catalogue::new(language, source(language).to_owned())
}
