//! One language's messages, with English for each that it lacks.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use roost_protocol::{Phrase, Text};

use crate::{Language, english};

pub(crate) type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    translated: Option<Bundle>,
    /// Whether text is drawn right to left, so that English fallbacks and arguments need bidi isolation marks.
    isolates: bool,
}

pub static ENGLISH: Catalogue = Catalogue { translated: None, isolates: false };

/// Writes a number as the locale does.
pub trait NumberWriter {
    fn write(number: f64) -> String;
}

impl Catalogue {
    /// `source` is the text of the language's files.
    pub fn new(language: Language, source: String) -> Self {
        Self { translated: (language != Language::ENGLISH).then(|| bundle(language.tag, source)), isolates: false }
    }

    /// Like `new`, but for the page: it localises numbers and adds bidi isolation marks for right-to-left languages.
    pub fn for_page<Numbers: NumberWriter>(language: Language, source: String) -> Self {
        let (mut bundle, isolates) = (bundle(language.tag, source), language.is_right_to_left());
        bundle.set_use_isolating(isolates);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(Numbers::write(number.value)),
            _ => None,
        }));
        Self { translated: Some(bundle), isolates }
    }

    /// The message with this id, or the id itself where English lacks it too.
    pub fn message(&self, id: &str, arguments: &[(&str, Phrase)]) -> String {
        self.format(id, arguments.iter().map(|(name, value)| (*name, value)), usize::MAX)
            .unwrap_or_else(|| id.to_owned())
    }

    /// The text in this language. It stays English if its message has since been removed, or needs other arguments.
    pub fn translate(&self, text: &Text) -> String {
        let phrase = text.phrase().filter(|_| self.translated.is_some());
        phrase.and_then(|phrase| self.format_phrase(phrase, text.room())).unwrap_or_else(|| text.to_string())
    }

    /// Formats a phrase. Returns `None` if it cannot be formatted or would exceed `room` bytes.
    fn format_phrase(&self, phrase: &Phrase, room: usize) -> Option<String> {
        let mut formatted = String::new();
        match phrase {
            Phrase::Verbatim(text) => formatted.push_str(text),
            Phrase::Number(number) => formatted = number.to_string(),
            Phrase::Joined(parts) => {
                for part in parts {
                    formatted += &self.format_phrase(part, room - formatted.len())?;
                }
            }
            Phrase::Message { id, arguments } => {
                formatted = self.format(id, arguments.iter().map(|(name, value)| (name.as_str(), value)), room)?;
            }
        }
        (formatted.len() <= room).then_some(formatted)
    }

    fn format<'a>(
        &self,
        id: &str,
        given: impl Iterator<Item = (&'a str, &'a Phrase)>,
        mut room: usize,
    ) -> Option<String> {
        let mut arguments = FluentArgs::new();
        for (name, value) in given {
            if let Phrase::Number(number) = value {
                arguments.set(name, *number);
            } else {
                let formatted = self.format_phrase(value, room)?;
                room -= formatted.len();
                arguments.set(name, formatted);
            }
        }
        let translated = self.translated.as_ref().and_then(|bundle| format(bundle, id, &arguments));
        translated.or_else(|| {
            let english = format(english::bundle_of(id), id, &arguments)?;
            Some(if self.isolates { format!("\u{2066}{english}\u{2069}") } else { english })
        })
    }
}

/// Returns `None` if the message is missing, or refers to a missing argument or message.
fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// Returns the catalogue for `/ball` replies. Chinese is the only translation built into the command line.
pub fn for_ball(in_chinese: bool) -> &'static Catalogue {
    static CHINESE: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::new(Language::CHINESE, include_str!("../zh-CN/chats.ftl").to_owned()));
    if in_chinese { &CHINESE } else { &ENGLISH }
}

pub(crate) fn bundle(tag: &str, source: String) -> Bundle {
    let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Isolation marks would end up in terminals and in text that people copy.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}
