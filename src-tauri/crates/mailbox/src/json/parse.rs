//! Reads what JavaScript's `JSON.parse` reads.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use roost_words::t;

use super::{DEEPEST, Json, Text};
use crate::FailureKind::Unreadable;
use crate::Result;

pub fn parse(bytes: &[u8]) -> Result<Json> {
    let fail = |at: usize| Unreadable.because(t!("mailbox-not-json", at = at, deepest = DEEPEST));
    std::str::from_utf8(bytes).map_err(|error| fail(error.valid_up_to()))?;
    let mut parser = Parser { bytes, at: 0 };
    parser.value(0).filter(|_| parser.after_space().is_none()).ok_or_else(|| fail(parser.at))
}

struct Parser<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.bytes.get(self.at).copied()
    }

    fn after_space(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\t' | b'\n' | b'\r') = self.peek() {
            self.at += 1;
        }
        self.peek()
    }

    fn take(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn take_mark(&mut self, mark: u8) -> bool {
        self.after_space();
        self.take(mark)
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        match self.after_space()? {
            b'"' => self.text().map(Json::Text),
            b'[' if depth < DEEPEST => self.list(b']', |parser| parser.value(depth + 1)).map(Json::Array),
            b'{' if depth < DEEPEST => {
                let entry = |parser: &mut Self| {
                    let key = parser.text().filter(|_| parser.take_mark(b':'))?;
                    Some((key, parser.value(depth + 1)?))
                };
                self.list(b'}', entry).map(without_repeats).map(Json::Object)
            }
            b'n' => self.word("null", Json::Null),
            b't' => self.word("true", Json::Bool(true)),
            b'f' => self.word("false", Json::Bool(false)),
            _ => self.number(),
        }
    }

    fn list<T>(&mut self, end: u8, element: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.at += 1;
        let mut elements = Vec::new();
        while !self.take_mark(end) {
            if !elements.is_empty() && !self.take(b',') {
                return None;
            }
            elements.push(element(self)?);
        }
        Some(elements)
    }

    fn word(&mut self, word: &str, value: Json) -> Option<Json> {
        word.bytes().all(|byte| self.take(byte)).then_some(value)
    }

    fn digits(&mut self) -> Option<()> {
        let start = self.at;
        while let Some(b'0'..=b'9') = self.peek() {
            self.at += 1;
        }
        (self.at > start).then_some(())
    }

    fn number(&mut self) -> Option<Json> {
        let start = self.at;
        self.take(b'-');
        if !self.take(b'0') {
            self.digits()?;
        }
        if self.take(b'.') {
            self.digits()?;
        }
        if self.take(b'e') || self.take(b'E') {
            let _signed = self.take(b'+') || self.take(b'-');
            self.digits()?;
        }
        Some(Json::Number(std::str::from_utf8(&self.bytes[start..self.at]).ok()?.to_owned()))
    }

    fn text(&mut self) -> Option<Text> {
        self.take_mark(b'"').then_some(())?;
        let mut text = Text::default();
        loop {
            let start = self.at;
            while !matches!(self.peek(), None | Some(b'"' | b'\\' | ..0x20)) {
                self.at += 1;
            }
            text.0.extend_from_slice(&self.bytes[start..self.at]);
            if self.take(b'"') {
                return Some(text);
            }
            self.take(b'\\').then_some(())?;
            text.push_unit(self.escape()?);
        }
    }

    fn escape(&mut self) -> Option<u16> {
        let letter = self.peek()?;
        self.at += 1;
        Some(match letter {
            b'"' | b'\\' | b'/' => letter.into(),
            b'b' => 0x08,
            b't' => 0x09,
            b'n' => 0x0a,
            b'f' => 0x0c,
            b'r' => 0x0d,
            b'u' => {
                let mut unit = [0; 2];
                hex::decode_to_slice(self.bytes.get(self.at..self.at + 4)?, &mut unit).ok()?;
                self.at += 4;
                u16::from_be_bytes(unit)
            }
            _ => return None,
        })
    }
}

/// As in JavaScript, a repeated key has its first place and its last value.
fn without_repeats(entries: Vec<(Text, Json)>) -> Vec<(Text, Json)> {
    let is_new = |place: usize| entries[..place].iter().all(|(key, _)| *key != entries[place].0);
    if entries.len() <= 16 && (1..entries.len()).all(is_new) {
        return entries;
    }
    let (mut kept, mut places) = (Vec::<(Text, Json)>::new(), HashMap::<Text, usize>::new());
    for (key, value) in entries {
        match places.entry(key.clone()) {
            Entry::Occupied(place) => kept[*place.get()].1 = value,
            Entry::Vacant(place) => {
                place.insert(kept.len());
                kept.push((key, value));
            }
        }
    }
    kept
}
