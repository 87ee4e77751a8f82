//! How an agent's reply ends: on a question, a promise, or neither.
//!
//! The end of the reply is split into sentences, drafts and quotations are set aside, and the rest is
//! matched against the patterns in `cues/`.

mod blocks;
mod cues;
mod ending;
mod pattern;
mod questions;
mod sentences;
mod tail;
mod voice;
mod words;

const LONGEST_NOTE: usize = 140;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    YourMove,
    Done,
    Promise,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Classification {
    pub verdict: Verdict,
    /// The question or the promise, as one short line of plain text. Empty for `Done`.
    pub note: String,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::YourMove => "your_move",
            Self::Done => "done",
            Self::Promise => "promise",
        }
    }
}

pub fn classify(reply: &str) -> Classification {
    let mut sentences = sentences::sentences(&blocks::blocks(&roost_text::block(&tail::tail(reply))));
    voice::set_aside_handed_over(&mut sentences);
    match ending::ending(&sentences) {
        Some((verdict, sentence)) => Classification { verdict, note: note(&sentence.text) },
        None => Classification { verdict: Verdict::Done, note: String::new() },
    }
}

/// Whether the text has Chinese characters and no kana.
pub fn is_chinese(text: &str) -> bool {
    // The katakana block's middle dot and long-vowel mark are left out, since Chinese borrows them.
    let is_kana = |c| matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ㇰ'..='ㇿ' | 'ｦ'..='ﾝ');
    text.contains(pattern::is_han) && !text.contains(is_kana)
}

/// Shortens a long sentence in the middle, since a question's point and its question mark come last.
fn note(sentence: &str) -> String {
    let line: Vec<char> = roost_text::line(sentence).chars().collect();
    if line.len() <= LONGEST_NOTE {
        return line.into_iter().collect();
    }
    let head = String::from_iter(&line[..LONGEST_NOTE / 3]);
    let tail = String::from_iter(&line[line.len() - (LONGEST_NOTE - LONGEST_NOTE / 3 - 1)..]);
    // Chinese has few spaces, and can be cut anywhere.
    let whole_head = head.trim_end_matches(|c: char| c.is_ascii_alphanumeric()).trim_end();
    let whole_tail = tail.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).trim_start();
    format!("{whole_head}…{whole_tail}")
}
