//! One language's messages, with English for each that it lacks.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Language, english};

pub(crate) type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    translated: Option<Bundle>,
    /// It is drawn from right to left, where English and the values in a message need a direction of their own.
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
        Self { translated: Some(bundle(language.tag, source)), isolates: false }
    }

    /// The same for the page, which lays text out in both directions.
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
    pub fn message(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        self.translation(id, arguments).unwrap_or_else(|| match english::message(id, arguments) {
            Some(text) if self.isolates => format!("\u{2066}{text}\u{2069}"),
            Some(text) => text,
            None => id.to_owned(),
        })
    }

    /// A translation that wants a value or a message that is not there counts as missing.
    pub fn translation(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let (bundle, mut errors) = (self.translated.as_ref()?, Vec::new());
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// What `/ball` answers in. This is the only translation that the command line carries.
pub fn for_ball(in_chinese: bool) -> &'static Catalogue {
    static CHINESE: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::new(Language::CHINESE, include_str!("../zh-CN/ball.ftl").to_owned()));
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
