//! The person's language, for a screen.
//!
//! The daemon words rows, errors and histories in English, which scripts and agents read. On their way
//! to the person those texts are recognised and retold, so nothing stored depends on the language.

mod choice;
mod replies;
mod rows;
mod templates;

use roost_i18n::{Catalogue, Language};
use roost_protocol::window::Wording;

pub use self::choice::Choice;

static TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// What the page shows translated but has to send back, or store, in English.
const PHRASES: &[&str] = &[
    "ball-allow",
    "ball-deny",
    "board-cost",
    "board-example-title",
    "board-first-tab",
    "board-hq",
    "board-monitor",
    "board-office",
    "board-title-",
    "board-welcome-title",
    "connector-confirm",
    "connector-deny",
    "connector-grant",
    "connector-refuse",
    "custom-approve",
    "custom-reject",
    "drop-",
    "hermes-card-",
    "permission-cancel",
];

pub struct Translator {
    pub language: Language,
    pub catalogue: Catalogue,
}

fn source(language: Language) -> &'static str {
    TRANSLATIONS.iter().find(|(tag, _)| *tag == language.tag).map_or("", |(_, source)| source)
}

impl Translator {
    pub fn new(language: Language) -> Self {
        Self { language, catalogue: Catalogue::new(language, source(language).to_owned()) }
    }

    /// All that the page needs in order to speak the language.
    pub fn wording(&self, formats: String, agents: Vec<(String, String)>) -> Wording {
        let source = source(self.language);
        let phrases = if source.is_empty() { Vec::new() } else { templates::phrases(&self.catalogue, PHRASES) };
        Wording { language: self.language.tag.to_owned(), formats, catalogue: source.to_owned(), phrases, agents }
    }

    /// Translates `text` if it is a message whose id starts with one of `families`.
    pub fn retell(&self, text: &mut String, families: &[&str]) {
        if self.language != Language::ENGLISH
            && let Some(retold) = templates::retell(&self.catalogue, text, families)
        {
            *text = retold;
        }
    }

    /// For a text that is Roost's own from its first word.
    pub fn retell_own(&self, text: &mut String) {
        self.retell(text, &[""]);
    }
}
