//! Separates what the agent says to the person from content that it delivers: drafts, quotations, question lists.

use crate::blocks::Place;
use crate::cues::{ABOUT_THE_DRAFT, ASKS_BELOW, CALLOUT, GREETING, HANDS_OVER, SIGN_OFF};
use crate::sentences::Sentence;

/// Marks each sentence that is not in the agent's own voice as `Place::Ignored`.
pub fn set_aside_handed_over(sentences: &mut [Sentence]) {
    let mut at = 0;
    while at < sentences.len() {
        let (first, rest) = (&sentences[at], &sentences[at + 1..]);
        let handed_over = if first.place == Place::Quotation {
            let end = at + 1 + run(rest, |next| next.block == first.block);
            if first.words.has(CALLOUT) {
                at = end;
                continue;
            }
            at..end
        } else if at > 0
            && first.opens_line
            && first.words.has(GREETING)
            && let Some(length) = letter(rest)
        {
            at..at + 1 + length
        } else if hands_over(first, rest) {
            at + 1..at + 1 + piece(rest)
        } else {
            at + 1..at + 1
        };
        at = handed_over.end;
        sentences[handed_over].iter_mut().for_each(|sentence| sentence.place = Place::Ignored);
    }
}

fn run(sentences: &[Sentence], belongs: impl Fn(&Sentence) -> bool) -> usize {
    sentences.iter().take_while(|sentence| belongs(sentence)).count()
}

fn hands_over(lead: &Sentence, rest: &[Sentence]) -> bool {
    let stands_above = rest.first().is_some_and(|next| next.opens_line);
    let is_set_apart = rest.first().is_some_and(|next| matches!(next.place, Place::Item | Place::Rule));
    stands_above
        && (lead.introduces() || is_set_apart || lead.opens_line && lead.words.len() <= 3)
        && !lead.is_question
        && lead.words.has(HANDS_OVER)
        && !lead.words.has(ASKS_BELOW)
}

/// Returns the number of sentences up to the end of a letter's signature, or `None` if there is no signature.
fn letter(rest: &[Sentence]) -> Option<usize> {
    let end = rest.iter().rposition(|sentence| sentence.opens_line && sentence.words.has(SIGN_OFF))?;
    Some(end + run(&rest[end..], |next| next.block == rest[end].block))
}

/// Returns the number of sentences in the draft or list that was just introduced.
fn piece(rest: &[Sentence]) -> usize {
    let Some(first) = rest.first() else { return 0 };
    let ruled = 1 + run(&rest[1..], |next| next.place != Place::Rule);
    match first.place {
        Place::Ignored | Place::Quotation => 0,
        Place::Item => run(rest, |next| next.place == Place::Item),
        Place::Rule if ruled < rest.len() => ruled + 1,
        _ if first.text.starts_with(['"', '“', '「']) && first.words.len() == 1 => 1,
        _ => letter(rest).unwrap_or_else(|| {
            let last_block = rest.last().map_or(first.block, |last| last.block);
            let is_remark = |next: &Sentence| next.block > first.block && next.words.has(ABOUT_THE_DRAFT);
            let resumes = rest.iter().find(|next| next.block == last_block && is_remark(next));
            run(rest, |next| resumes.is_none_or(|remark| next.block < remark.block))
        }),
    }
}
