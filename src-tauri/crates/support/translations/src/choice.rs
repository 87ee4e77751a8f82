//! Chooses the language, and the locale for dates and numbers.

use roost_i18n::Language;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub language: Language,
    /// The locale for dates and numbers.
    pub formats: String,
}

impl Choice {
    /// `setting` is a locale, or empty to follow the system.
    pub fn new(setting: &str) -> Self {
        Self::among(setting, &sys_locale::get_locales().collect::<Vec<_>>())
    }

    /// `system` holds the locales that the person prefers, the best first.
    pub fn among(setting: &str, system: &[String]) -> Self {
        let system = || system.iter().take_while(|locale| !matches!(locale.as_str(), "C" | "POSIX"));
        let Some(language) = Language::of(setting) else {
            let language = system().find_map(|locale| Language::of(locale)).unwrap_or(Language::ENGLISH);
            return Self { language, formats: system().next().map_or(language.tag, String::as_str).to_owned() };
        };
        // A setting of "de" keeps the system's region (de-CH, say), while "de-AT" overrides it.
        let regional = system().find(|locale| setting == language.tag && Language::of(locale) == Some(language));
        Self { language, formats: regional.map_or(setting, String::as_str).to_owned() }
    }
}
