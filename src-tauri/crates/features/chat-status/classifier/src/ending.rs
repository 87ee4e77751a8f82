//! Classifies a reply by its last sentences, reading from the end backwards.

use crate::blocks::Place;
use crate::cues::{
    ASKS_BELOW, BECKONS, BLOCKER, EXPLAINS, FINISHED, IDLE_PROMISE, INSTRUCTION, INTENT, OBSTACLE, OFFER, OPTIONAL,
    REPORT_BACK, REQUEST, RUNNING, SEQUEL, SPEAKER, THEIRS, WITHDRAWN, WORKED_AROUND,
};
use crate::sentences::Sentence;
use crate::{Verdict, questions};

/// A request counts as the reply's ending only if at most this many sentences of prose follow it.
const REACH: usize = 7;
/// The same limit for a bare "I'll…", which often only announces the rest of the reply.
const INTENT_REACH: usize = 2;

pub fn ending(sentences: &[Sentence]) -> Option<(Verdict, &Sentence)> {
    let live = live(sentences);
    let is_open = |at: &&usize| {
        sentences[**at].is_question && questions::is_open(&sentences[..**at], &sentences[**at], &sentences[**at + 1..])
    };
    if let Some(at) = live.iter().find(is_open) {
        return Some((Verdict::YourMove, &sentences[*at]));
    }
    let statements: Vec<_> = live.iter().map(|at| &sentences[*at]).filter(|sentence| !sentence.is_question).collect();
    let last = sentences.last()?;
    let promise = promise(&statements, last);
    let wait = request(&statements).or_else(|| implied_request(&statements, promise.is_some()));
    wait.map(|sentence| (Verdict::YourMove, sentence)).or(promise.map(|sentence| (Verdict::Promise, sentence)))
}

/// Returns the indices of the agent's own closing sentences, last first, stopping at one that withdraws the rest.
fn live(sentences: &[Sentence]) -> Vec<usize> {
    let mut live = Vec::new();
    let mut prose = 0;
    for (at, sentence) in sentences.iter().enumerate().rev() {
        if matches!(sentence.place, Place::Ignored | Place::Rule) {
            continue;
        }
        live.push(at);
        prose += usize::from(sentence.place == Place::Paragraph);
        if prose > REACH || sentence.says(WITHDRAWN) {
            break;
        }
    }
    live
}

fn request<'a>(statements: &[&'a Sentence]) -> Option<&'a Sentence> {
    let asks = |sentence: &&Sentence| {
        (sentence.says(REQUEST) || sentence.introduces() && sentence.says(ASKS_BELOW)) && !sentence.says(OPTIONAL)
    };
    // "Just say the word" after an offer is part of the offer, not a request.
    let takes_up_offer = |at: usize| {
        statements[at].words.has(BECKONS) && statements.get(at + 1).is_some_and(|before| before.words.has(OFFER))
    };
    (0..statements.len()).find(|at| asks(&statements[*at]) && !takes_up_offer(*at)).map(|at| statements[at])
}

/// Finds an implied request: the work has stopped, and the agent will not restart it by itself.
fn implied_request<'a>(statements: &[&'a Sentence], promised: bool) -> Option<&'a Sentence> {
    let unsolved = &statements[..statements.iter().take_while(|sentence| !sentence.says(WORKED_AROUND)).count()];
    let is_at_hand =
        |sentence: &Sentence| !sentence.says(OPTIONAL) && (!sentence.says(EXPLAINS) || sentence.says(SPEAKER));
    let find = |cue| unsolved.iter().copied().find(|sentence| sentence.says(cue) && is_at_hand(sentence));
    let obstacle = find(OBSTACLE);
    let blocker = find(BLOCKER).or_else(|| obstacle.and(find(THEIRS)));
    let Some(cause) = blocker.or(obstacle) else {
        return find(SEQUEL).filter(|_| find(RUNNING).is_none()).and_then(|_| find(INSTRUCTION));
    };
    if find(SEQUEL).is_some() && find(RUNNING).is_none() {
        return find(INSTRUCTION).or(Some(cause));
    }
    if promised { None } else { find(INSTRUCTION).or(blocker) }
}

fn promise<'a>(statements: &[&'a Sentence], last: &Sentence) -> Option<&'a Sentence> {
    let mut prose_after = 0;
    let mut finished = false;
    for sentence in statements {
        let is_near = prose_after <= INTENT_REACH && !finished;
        // The text after "Let me show you:" fulfils it, so it is not a promise. A list of planned steps does not.
        let is_kept = sentence.introduces() && last.place == Place::Paragraph && prose_after > 0;
        // "Adding a user" in a list or a heading names a topic.
        let is_label = sentence.place != Place::Paragraph && !sentence.says(SPEAKER);
        let promises = sentence.says(REPORT_BACK) && (!finished || prose_after <= INTENT_REACH)
            || is_near && !is_kept && !is_label && sentence.says(INTENT);
        if promises && !sentence.says(IDLE_PROMISE) {
            return Some(sentence);
        }
        finished |= sentence.place == Place::Paragraph && sentence.says(FINISHED);
        prose_after += usize::from(sentence.place == Place::Paragraph && sentence.core.len() > 0);
    }
    None
}
