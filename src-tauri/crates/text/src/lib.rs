//! Turns bytes from files, pipes and terminals into the text that their author meant.
//!
//! All outside text passes through here once, on its way in, so nothing that is stored can send
//! control codes to a terminal.

mod decode;
mod terminal;

pub use decode::{decode, is_binary};
pub use terminal::flatten;
use unicode_segmentation::UnicodeSegmentation;

/// A body: as a terminal would leave it, without the blank lines around it.
pub fn block(text: &str) -> String {
    let flat = flatten(text);
    let content = flat.trim_end();
    // The first line keeps its indent, which may be lining up a table.
    let leading_blank = content.len() - content.trim_start().len();
    let start = content[..leading_blank].rfind('\n').map_or(0, |newline| newline + 1);
    content[start..].to_owned()
}

/// A title or a label: one line, with single spaces.
pub fn line(text: &str) -> String {
    // These would let a title reverse the text that follows it.
    let overrides_direction = |c: char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let flat = flatten(text).replace(overrides_direction, "");
    flat.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The length as a reader counts it: a flag or a letter with accents is one character.
pub fn length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// At most `most` characters, ending in an ellipsis where some were cut.
pub fn shorten(text: &str, most: usize) -> String {
    let mut starts = text.grapheme_indices(true).map(|(start, _)| start).skip(most.saturating_sub(1));
    match (starts.next(), starts.next()) {
        (Some(cut), Some(_)) => format!("{}…", text[..cut].trim_end()),
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_loses_blank_lines_around_it_but_not_its_indent() {
        assert_eq!(block("\n \n  PID TTY\n    1 ?\n\n"), "  PID TTY\n    1 ?");
        assert_eq!(block(" \n\t"), "");
    }

    #[test]
    fn a_line_is_one_line_and_cannot_reverse_what_follows() {
        assert_eq!(line(" a\r\n\tb \u{202E}c\x1b[31m "), "a b c");
    }

    #[test]
    fn shortening_counts_and_keeps_whole_characters() {
        assert_eq!(length("👨‍👩‍👧🇩🇪e\u{301}"), 3);
        assert_eq!(shorten("🇩🇪🇫🇷🇯🇵", 3), "🇩🇪🇫🇷🇯🇵");
        assert_eq!(shorten("🇩🇪🇫🇷🇯🇵!", 3), "🇩🇪🇫🇷…");
    }

    #[test]
    fn no_bytes_come_out_with_a_control_code() {
        let mut random = fastrand::Rng::with_seed(1);
        let tricky = b"\x1b\x1b[[]]0123;;AKGmP\\\r\n\x07\x08\x00\x7f\xc2\x9b\xff\xfe ab";
        for _ in 0..5_000 {
            let bytes: Vec<u8> = (0..random.usize(..60)).map(|_| tricky[random.usize(..tricky.len())]).collect();
            let text = block(&decode(&bytes));
            assert!(!text.chars().any(|c| c.is_control() && c != '\n' && c != '\t'), "{bytes:?}");
            assert_eq!(block(&text), text, "{bytes:?}");
        }
    }
}
