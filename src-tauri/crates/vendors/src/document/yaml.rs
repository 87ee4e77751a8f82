//! YAML's values, and where each is in the text.

use std::iter::Peekable;
use std::ops::Range;

use roost_i18n::t;
use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::Value;

use super::{Entry, Node, Outcome};

const DEEPEST: usize = 100;

type Events<'a> = Peekable<std::vec::IntoIter<(Event<'a>, Range<usize>)>>;

pub(super) fn parse(text: &str) -> Outcome<(Node, Value)> {
    // The parser's positions count characters, so map them to byte offsets.
    let offsets: Vec<usize> = text.char_indices().map(|(offset, _)| offset).collect();
    let offset = |index: usize| offsets.get(index).copied().unwrap_or(text.len());
    let (mut events, mut documents) = (Vec::new(), 0);
    for parsed in Parser::new_from_str(text) {
        match parsed.map_err(|error| error.to_string())? {
            (Event::DocumentStart(_), _) => documents += 1,
            (Event::StreamStart | Event::StreamEnd | Event::DocumentEnd, _) => {}
            (event, span) => events.push((event, offset(span.start.index())..offset(span.end.index()))),
        }
    }
    if documents > 1 {
        return Err(t!("connect-not-settings"));
    }
    node(text, &mut events.into_iter().peekable(), 0, 0)
}

/// Parses one node. `head_end` is the position to use for an omitted value.
fn node(text: &str, events: &mut Events, head_end: usize, depth: usize) -> Outcome<(Node, Value)> {
    let leaf = |span, value| Ok((Node { span, ..Node::default() }, value));
    let Some((event, span)) = events.next() else { return leaf(0..0, Value::Null) };
    let written = text.get(span.clone()).unwrap_or_default();
    match event {
        Event::Scalar(word, ScalarStyle::Plain, ..) if matches!(&*word, "" | "~" | "null" | "Null" | "NULL") => {
            leaf(if word.is_empty() || written != word { head_end..head_end } else { span }, Value::Null)
        }
        Event::Scalar(words, style, ..) => leaf(span.start..span.start + length(written, style), words.into()),
        Event::MappingStart(..) if depth < DEEPEST => collection(text, events, span.start, head_end, true, depth),
        Event::SequenceStart(..) if depth < DEEPEST => collection(text, events, span.start, head_end, false, depth),
        Event::Alias(_) => leaf(span, written.into()),
        _ => Err(t!("connect-not-settings")),
    }
}

/// Returns a scalar's real length. The parser's span may include blank lines, or a comment after a closing quote.
fn length(written: &str, style: ScalarStyle) -> usize {
    let quote = match style {
        ScalarStyle::SingleQuoted => b'\'',
        ScalarStyle::DoubleQuoted => b'"',
        _ => return written.trim_end().len(),
    };
    // A tag or an anchor may come before the opening quote.
    let mut at = written.find(char::from(quote)).map_or(1, |opening| opening + 1);
    loop {
        at += match (quote, written.as_bytes().get(at..).unwrap_or_default()) {
            (_, []) => return written.len(),
            (b'\'', [b'\'', b'\'', ..]) | (b'"', [b'\\', ..]) => 2,
            (_, [byte, ..]) if *byte == quote => return at + 1,
            _ => 1,
        };
    }
}

fn collection(
    text: &str,
    events: &mut Events,
    start: usize,
    head_end: usize,
    is_map: bool,
    depth: usize,
) -> Outcome<(Node, Value)> {
    // The span of an unindented block list starts at its first value, which may itself be in brackets.
    let is_flow = if is_map { text[start..].starts_with('{') } else { opening(text, head_end, ['[', '-']).1 == '[' };
    let (mut entries, mut values) = (Vec::<Entry>::new(), Vec::new());
    let closing = loop {
        if let Some((_, span)) = events.next_if(|(event, _)| matches!(event, Event::MappingEnd | Event::SequenceEnd)) {
            break span.start;
        }
        let previous_end = entries.last().map_or(head_end, |entry| entry.node.span.end);
        let (key, head) = if is_map {
            let (name, key) = node(text, events, previous_end, depth + 1)?;
            let colon = text[name.span.end..].trim_start().strip_prefix(':');
            let head = name.span.start..colon.map_or(name.span.end, |rest| text.len() - rest.len());
            (key.as_str().map_or_else(|| key.to_string(), str::to_owned), head)
        } else if is_flow {
            let start = events.peek().ok_or_else(|| t!("connect-not-settings"))?.1.start;
            (entries.len().to_string(), start..start)
        } else {
            let dash = opening(text, previous_end, ['-', '-']).0;
            (entries.len().to_string(), dash..text.len().min(dash + 1))
        };
        let (node, value) = node(text, events, head.end, depth + 1)?;
        entries.push(Entry { key, start: head.start, head_end: head.end, node });
        values.push(value);
    };
    let span = match (entries.first(), entries.last()) {
        (Some(first), Some(last)) if !is_flow => first.start..last.node.span.end,
        _ => start..text.len().min(opening(text, closing, ['}', ']']).0 + 1),
    };
    let keys = entries.iter().map(|entry| entry.key.clone());
    let value = if is_map { Value::Object(keys.zip(values).collect()) } else { Value::Array(values) };
    Ok((Node { span, is_flow, entries }, value))
}

/// Finds the first of `marks` at or after `at`, skipping comments, anchors and tags.
fn opening(text: &str, mut at: usize, marks: [char; 2]) -> (usize, char) {
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        at += match next {
            _ if marks.contains(&next) => return (at, next),
            '#' => rest.find('\n').unwrap_or(rest.len()),
            '&' | '!' => rest.find(char::is_whitespace).unwrap_or(rest.len()),
            _ => next.len_utf8(),
        };
    }
    (at, ' ')
}
