//! The encoding that a file was saved in, so that it is saved in the same again.

use roost_words::t;

use super::Outcome;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Refuses what could not be written back as it was.
    pub fn read(bytes: &[u8]) -> Outcome<(Self, String)> {
        let text = roost_text::decode(bytes);
        let known = [Self::Utf8, Self::MarkedUtf8, Self::Utf16Le, Self::Utf16Be];
        let encoding = known.into_iter().find(|encoding| encoding.write(&text) == bytes);
        Ok((encoding.ok_or_else(|| t!("connect-encoding"))?, text))
    }

    pub fn write(self, text: &str) -> Vec<u8> {
        let marked = || format!("\u{FEFF}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => marked().into(),
            Self::Utf16Le => marked().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}
