//! Turns bytes from files, pipes and terminals into the text that their author meant.
//!
//! All outside text passes through here once, on its way in, so nothing that is stored can send
//! control codes to a terminal.

mod decode;
pub mod masking;
mod surrogates;
mod terminal;

pub use decode::{KnownEncoding, StreamDecoder, decode, decode_utf8, is_binary};
pub use surrogates::without_lone_surrogates;
pub use terminal::flatten;
use unicode_segmentation::UnicodeSegmentation;

/// Cleans multi-line text: applies terminal control codes and trims the surrounding blank lines.
pub fn block(text: &str) -> String {
    let flat = flatten(text);
    let content = flat.trim_end();
    // The first line keeps its indent, which may be lining up a table.
    let leading_blank = content.len() - content.trim_start().len();
    let start = content[..leading_blank].rfind('\n').map_or(0, |newline| newline + 1);
    content[start..].to_owned()
}

/// A command as one line. Its line breaks stay visible, or a second command would read as arguments of the first.
pub fn command_line(text: &str) -> String {
    text.split('\n').map(line).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ↵ ")
}

/// Writes characters that cannot be seen, or that reorder others, as JSON's escapes.
pub fn visible(text: &str) -> String {
    // After a letter, a combining mark counts as printable.
    let is_printable = |c: char| format!("a{c}").escape_debug().count() == 2;
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let is_selector = matches!(c, '\u{FE00}'..='\u{FE0E}' | '\u{E0100}'..='\u{E01EF}');
        if c.is_ascii() && c != '\x7f' || is_printable(c) && !is_selector {
            shown.push(c);
        } else {
            shown.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    shown
}

/// A title or a label: one line, with single spaces.
pub fn line(text: &str) -> String {
    let flat = flatten(text).replace(overrides_direction, "");
    flat.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns whether `c` is a bidi control character, which could reverse the text that follows it.
fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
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

/// A code block that its content cannot break out of. Control codes are shown rather than obeyed,
/// since a command could otherwise hide a part of itself from the person who approves it.
pub fn fenced(language: &str, text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").trim_end_matches('\n').chars() {
        if c.is_control() && c != '\n' && c != '\t' || overrides_direction(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    format!("{fence}{language}\n{shown}\n{fence}")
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
    fn a_command_can_neither_leave_its_block_nor_hide_a_part_of_itself() {
        assert_eq!(fenced("sh", "rm x #\rls\n```\n\x1b[2K"), "````sh\nrm x #\\rls\n```\n\\u{1b}[2K\n````");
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
