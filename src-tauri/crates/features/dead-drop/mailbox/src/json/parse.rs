//! Reads what JavaScript's `JSON.parse` reads, and makes it compact.

use std::collections::HashMap;

use roost_i18n::t;

use super::part::string_length;
use super::{DEEPEST, Json, write};
use crate::FailureKind::Unreadable;
use crate::Result;

pub fn parse(bytes: &[u8]) -> Result<Json> {
    let fail = |at: usize| Unreadable.because(t!("mailbox-not-json", at = at, deepest = DEEPEST));
    let text = std::str::from_utf8(bytes).map_err(|error| fail(error.valid_up_to()))?;
    let mut parser = Parser { text, at: 0, out: String::with_capacity(text.len()) };
    parser.value(0).filter(|()| parser.after_space().is_none()).ok_or_else(|| fail(parser.at))?;
    Ok(Json(parser.out))
}

/// Decodes the contents of a valid JSON string, without its quotes, to UTF-16 code units.
pub(super) fn units(text: &str) -> impl Iterator<Item = u16> {
    let (mut parser, mut low) = (Parser { text, at: 0, out: String::new() }, None);
    std::iter::from_fn(move || {
        if low.is_some() {
            return low.take();
        }
        if parser.take(b'\\') {
            return parser.escape();
        }
        let (character, mut units) = (text[parser.at..].chars().next()?, [0; 2]);
        parser.at += character.len_utf8();
        low = character.encode_utf16(&mut units).get(1).copied();
        Some(units[0])
    })
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    out: String,
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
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

    fn value(&mut self, depth: usize) -> Option<()> {
        match self.after_space()? {
            b'"' => self.string(),
            b'[' if depth < DEEPEST => self.list(b'[', b']', |parser| parser.value(depth + 1)),
            b'{' if depth < DEEPEST => self.object(depth),
            b'n' => self.word("null"),
            b't' => self.word("true"),
            b'f' => self.word("false"),
            _ => self.number(),
        }
    }

    fn list(&mut self, start: u8, end: u8, mut element: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.at += 1;
        self.out.push(start.into());
        let first = self.out.len();
        while !self.take_mark(end) {
            if self.out.len() > first {
                self.take(b',').then(|| self.out.push(','))?;
            }
            element(self)?;
        }
        self.out.push(end.into());
        Some(())
    }

    /// As in JavaScript, a repeated key keeps its first position and its last value.
    fn object(&mut self, depth: usize) -> Option<()> {
        let (start, mut entries) = (self.out.len(), Vec::new());
        self.list(b'{', b'}', |parser| {
            let start = parser.out.len();
            parser.string()?;
            parser.take_mark(b':').then(|| parser.out.push(':'))?;
            parser.value(depth + 1)?;
            entries.push(start..parser.out.len());
            Some(())
        })?;
        if entries.len() < 2 {
            return Some(());
        }
        let (mut kept, mut places) = (Vec::new(), HashMap::new());
        for entry in entries.iter().map(|entry| &self.out[entry.clone()]) {
            match *places.entry(&entry[..string_length(entry)]).or_insert(kept.len()) {
                place if place < kept.len() => kept[place] = entry,
                _ => kept.push(entry),
            }
        }
        if kept.len() < entries.len() {
            let object = format!("{{{}}}", kept.join(","));
            self.out.replace_range(start.., &object);
        }
        Some(())
    }

    fn word(&mut self, word: &str) -> Option<()> {
        word.bytes().all(|byte| self.take(byte)).then(|| self.out.push_str(word))
    }

    fn digits(&mut self) -> Option<()> {
        let start = self.at;
        while let Some(b'0'..=b'9') = self.peek() {
            self.at += 1;
        }
        (self.at > start).then_some(())
    }

    fn number(&mut self) -> Option<()> {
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
        self.out.push_str(&self.text[start..self.at]);
        Some(())
    }

    fn string(&mut self) -> Option<()> {
        self.take_mark(b'"').then(|| self.out.push('"'))?;
        loop {
            let start = self.at;
            while !matches!(self.peek(), None | Some(b'"' | b'\\' | ..0x20)) {
                self.at += 1;
            }
            self.out.push_str(&self.text[start..self.at]);
            if self.take(b'"') {
                self.out.push('"');
                return Some(());
            }
            // Escapes in a row are read together, since two of them may be one character.
            let mut units = Vec::new();
            while self.take(b'\\') {
                units.push(self.escape()?);
            }
            (!units.is_empty()).then(|| write::units(&mut self.out, units))?;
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
                hex::decode_to_slice(self.text.get(self.at..self.at + 4)?, &mut unit).ok()?;
                self.at += 4;
                u16::from_be_bytes(unit)
            }
            _ => return None,
        })
    }
}
