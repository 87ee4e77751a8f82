//! Splits blocks into sentences. Code, URLs and quotations each become one word, so no cue matches inside them.

use crate::blocks::{Block, Place};
use crate::cues::{ASIDE, Cue, UNMARKED_QUESTION};
use crate::words::{CODE, QUOTE, Words};

const MOST_SENTENCES: usize = 48;
/// A line this long that breaks off in mid-sentence was wrapped.
const WRAPPED_LINE: usize = 55;

pub struct Sentence {
    pub text: String,
    pub words: Words,
    /// The words before any courtesy or standing offer.
    pub core: Words,
    pub place: Place,
    pub block: usize,
    pub is_question: bool,
    pub opens_line: bool,
}

impl Sentence {
    pub fn says(&self, cue: Cue) -> bool {
        self.core.has(cue)
    }

    pub fn introduces(&self) -> bool {
        self.place == Place::Heading || self.text.ends_with([':', '：'])
    }
}

pub fn sentences(blocks: &[Block]) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    let pieces = blocks
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(index, block)| pieces(block).into_iter().rev().map(move |piece| (index, piece)));
    for (block, Piece { text, masked, place, opens_line }) in pieces.take(MOST_SENTENCES) {
        let words = Words::new(&masked);
        let mut ending = masked.chars().rev().take_while(|c| !c.is_alphanumeric() && ![CODE, QUOTE].contains(c));
        let is_question = words.len() > 0 && (ending.any(is_question_mark) || words.has(UNMARKED_QUESTION));
        let (text, core) = (text.trim().to_owned(), words.before(ASIDE));
        sentences.push(Sentence { text, words, core, place, block, is_question, opens_line });
    }
    sentences.reverse();
    sentences
}

struct Piece<'a> {
    text: &'a str,
    masked: String,
    place: Place,
    opens_line: bool,
}

fn pieces(block: &Block) -> Vec<Piece<'_>> {
    let text = block.text.as_str();
    if matches!(block.place, Place::Ignored | Place::Rule) {
        return vec![Piece { text: "", masked: String::new(), place: block.place, opens_line: true }];
    }
    let mut pieces = Vec::new();
    let (mut start, mut at, mut line, mut masked) = (0, 0, 0, String::new());
    while let Some(c) = text[at..].chars().next() {
        let (shown, length) = opaque(block, at, c).unwrap_or((c, c.len_utf8()));
        let (before, after) = (&text[start..at], &text[at + length..]);
        let ends = match shown {
            QUOTE => quotation_ends_sentence(&text[at..at + length], after),
            '\n' => at - line < WRAPPED_LINE || !after.starts_with(char::is_lowercase) || is_option(after),
            _ => ends_sentence(before, shown, after),
        };
        masked.push(shown);
        at += length;
        if ends || at == text.len() {
            if masked.contains(|c: char| c.is_alphanumeric() || c == CODE || c == QUOTE) {
                let is_item = block.place == Place::Paragraph && is_option(&text[line..]);
                let place = if is_item { Place::Item } else { block.place };
                let opens_line = start == line;
                pieces.push(Piece { text: &text[start..at], masked: masked.clone(), place, opens_line });
            }
            masked.clear();
            start = at;
        }
        if shown == '\n' {
            line = at;
        }
    }
    pieces
}

/// Returns the placeholder and the length of the code, URL or quotation that starts here, if any.
fn opaque(block: &Block, at: usize, c: char) -> Option<(char, usize)> {
    if let Some(cited) = block.cited.iter().find(|cited| cited.start == at && !cited.is_empty()) {
        return Some((CODE, cited.len()));
    }
    let rest = &block.text[at..];
    if c == 'h' && (rest.starts_with("http://") || rest.starts_with("https://")) {
        let address = rest.split(|c: char| !c.is_ascii_graphic()).next()?;
        return Some((CODE, address.trim_end_matches(['.', ',', '?', '!', ')', ':', ';']).len()));
    }
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    let closer = match c {
        '"' | '\'' if block.text[..at].ends_with(is_letter) => return None,
        '"' | '\'' => c,
        '“' => '”',
        '‘' => '’',
        '「' => '」',
        '『' => '』',
        '《' => '》',
        '«' => '»',
        _ => return None,
    };
    let mut ends = rest.match_indices(closer).map(|(end, _)| end + closer.len_utf8()).filter(|end| *end > 1);
    let is_apostrophe = |end: usize| matches!(closer, '\'' | '’') && rest[end..].starts_with(is_letter);
    ends.find(|end| !is_apostrophe(*end)).map(|end| (QUOTE, end))
}

fn is_question_mark(c: char) -> bool {
    matches!(c, '?' | '？' | '❓')
}

fn ends_sentence(before: &str, mark: char, after: &str) -> bool {
    const ABBREVIATIONS: [&str; 11] = ["e.g", "i.e", "vs", "approx", "Dr", "Mr", "Ms", "Mrs", "St", "a.m", "p.m"];
    let before_gap = after.starts_with(|c: char| c.is_whitespace() || !c.is_ascii());
    match mark {
        '。' | '！' | '？' => !after.starts_with(['）', ')', '！', '？']),
        ')' | '）' => before.ends_with(['.', '?', '!', '。', '？', '！']),
        '?' | '!' => before_gap && !before.ends_with(' '),
        '.' => {
            let word = before.rsplit([' ', '(']).next().unwrap_or_default();
            before_gap && before.trim().len() > 1 && !ABBREVIATIONS.contains(&word)
        }
        _ => false,
    }
}

fn quotation_ends_sentence(quotation: &str, after: &str) -> bool {
    let stop = quotation.chars().nth_back(1);
    stop == Some('。')
        || matches!(stop, Some('.' | '?' | '!'))
            && after.strip_prefix(' ').is_some_and(|next| next.starts_with(char::is_uppercase))
}

/// Returns whether the line is a list item that Markdown does not recognise: "A) …", "1、…", "• …".
fn is_option(line: &str) -> bool {
    let mut start = line.trim_start_matches(['(', '（']).chars();
    match (start.next(), start.next()) {
        (Some('•' | '·' | '①'..='⑩'), _) | (_, Some('\u{FE0F}')) if !line.starts_with(['⚠', '✔']) => true,
        (Some('A'..='F' | 'a'..='d' | '1'..='9'), Some(')' | '）' | '.' | '、')) => true,
        _ => false,
    }
}
