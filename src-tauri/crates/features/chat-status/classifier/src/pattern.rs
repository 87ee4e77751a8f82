//! A compiled pattern, as `build.rs` writes it and `words.rs` runs it. `cues/README.md` gives the notation.

/// The numbers are indices into one table of nodes, which therefore needs no relocation at launch.
#[derive(Debug, Clone, Copy)]
pub enum Node {
    Word(u32),
    AnyWord,
    Start,
    End,
    /// Up to this many words of the same clause.
    Gap(u8),
    Anything,
    Cue(u16),
    Optional(u16),
    NotBefore(u16),
    NotAfter(u16),
    Sequence(u16, u16),
    OneOf(u16, u16),
}

/// FNV-1a.
pub const fn fingerprint(word: &str) -> u32 {
    let (mut hash, mut rest) = (0x811c_9dc5_u32, word.as_bytes());
    while let [byte, later @ ..] = rest {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        rest = later;
    }
    hash
}

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{323AF}')
}
