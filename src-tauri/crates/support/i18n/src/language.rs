//! The languages that there are catalogues for, and which of them a locale asks for.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language {
    /// The language tag, which is also the name of its catalogue folder.
    pub tag: &'static str,
    /// The language's name in that language.
    pub name: &'static str,
    /// If false, only navigation, the queue and the Board's controls are translated.
    pub is_complete: bool,
}

const fn complete(tag: &'static str, name: &'static str) -> Language {
    Language { tag, name, is_complete: true }
}

const fn partial(tag: &'static str, name: &'static str) -> Language {
    Language { tag, name, is_complete: false }
}

impl Language {
    pub const ENGLISH: Self = complete("en", "English");
    pub const CHINESE: Self = complete("zh-CN", "简体中文");
    const TRADITIONAL_CHINESE: Self = partial("zh-TW", "繁體中文");

    pub const ALL: [Self; 21] = [
        Self::ENGLISH,
        complete("de", "Deutsch"),
        complete("es", "Español"),
        complete("fr", "Français"),
        complete("ja", "日本語"),
        Self::CHINESE,
        partial("id", "Bahasa Indonesia"),
        partial("it", "Italiano"),
        partial("nl", "Nederlands"),
        partial("pl", "Polski"),
        partial("pt-BR", "Português (Brasil)"),
        partial("vi", "Tiếng Việt"),
        partial("tr", "Türkçe"),
        partial("ru", "Русский"),
        partial("uk", "Українська"),
        partial("ar", "العربية"),
        partial("fa", "فارسی"),
        partial("hi", "हिन्दी"),
        partial("th", "ไทย"),
        partial("ko", "한국어"),
        Self::TRADITIONAL_CHINESE,
    ];

    /// Takes a tag such as `de-CH` or `zh-Hant`, or a POSIX name such as `pt_PT.UTF-8`, in any case.
    pub fn of(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let has = |part: &str| parts.contains(&part);
        match parts[0] {
            "zh" if !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has) => Some(Self::TRADITIONAL_CHINESE),
            first => Self::ALL.into_iter().find(|known| known.tag.split('-').next() == Some(first)),
        }
    }

    pub fn is_right_to_left(self) -> bool {
        matches!(self.tag, "ar" | "fa")
    }
}
