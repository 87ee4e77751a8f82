//! Writes compact JSON with the escapes, and on request the numbers, of JavaScript's `JSON.stringify`.

use super::{Json, Text};

pub(crate) struct Writer {
    pub(super) out: String,
    /// Writes numbers in JavaScript's notation.
    pub(super) respell: bool,
    pub(super) lossy: bool,
    /// Past this length the output is of no use, and is cut short.
    pub(super) most: usize,
    /// How many arrays and objects are open, and the most that have been.
    pub(super) depth: usize,
    pub deepest: usize,
}

impl Default for Writer {
    fn default() -> Self {
        Self { out: String::new(), respell: false, lossy: false, most: usize::MAX, depth: 0, deepest: 0 }
    }
}

impl Writer {
    pub fn up_to(most: usize) -> Self {
        Self { most, ..Self::default() }
    }

    pub fn finish(&mut self) -> String {
        std::mem::take(&mut self.out)
    }

    pub fn raw(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    pub fn value(&mut self, value: &Json) -> &mut Self {
        match value {
            Json::Null => self.raw("null"),
            Json::Bool(truth) => self.raw(if *truth { "true" } else { "false" }),
            Json::Number(_) if self.respell => self.raw(&notation(value.as_f64().unwrap_or(f64::NAN))),
            Json::Number(spelling) => self.raw(spelling),
            Json::Text(text) => self.text(text),
            Json::Array(items) => self.array(items),
            Json::Object(entries) => self.object(entries),
        }
    }

    pub fn array(&mut self, items: &[Json]) -> &mut Self {
        self.raw("[").list(items, |writer, item| writer.value(item)).raw("]")
    }

    pub fn object(&mut self, entries: &[(Text, Json)]) -> &mut Self {
        self.raw("{").list(entries, |writer, (key, value)| writer.text(key).raw(":").value(value)).raw("}")
    }

    fn list<T>(&mut self, elements: &[T], write: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self) -> &mut Self {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        for (place, element) in elements.iter().enumerate() {
            if self.out.len() > self.most {
                break;
            }
            write(self.raw(if place == 0 { "" } else { "," }), element);
        }
        self.depth -= 1;
        self
    }

    fn text(&mut self, text: &Text) -> &mut Self {
        self.raw("\"");
        for (run, lone) in text.runs() {
            self.escaped(run);
            match lone {
                Some(_) if self.lossy => self.out.push(char::REPLACEMENT_CHARACTER),
                Some(unit) => self.out += &format!("\\u{unit:04x}"),
                None => {}
            }
        }
        self.raw("\"")
    }

    fn escaped(&mut self, mut rest: &str) {
        while let Some(at) = rest.as_bytes().iter().position(|byte| matches!(byte, b'"' | b'\\' | ..0x20)) {
            self.raw(&rest[..at]);
            match rest.as_bytes()[at] {
                b'"' => self.raw("\\\""),
                b'\\' => self.raw("\\\\"),
                0x08 => self.raw("\\b"),
                b'\t' => self.raw("\\t"),
                b'\n' => self.raw("\\n"),
                0x0c => self.raw("\\f"),
                b'\r' => self.raw("\\r"),
                control => self.raw(&format!("\\u{control:04x}")),
            };
            rest = &rest[at + 1..];
        }
        self.raw(rest);
    }
}

/// ECMAScript's `Number::toString`. Like Rust, it takes the fewest digits that read back the same.
fn notation(number: f64) -> String {
    if !number.is_finite() {
        "null".to_owned()
    } else if number == 0.0 {
        "0".to_owned()
    } else if number.abs() >= 1e21 {
        format!("{number:e}").replace('e', "e+")
    } else if number.abs() < 1e-6 {
        format!("{number:e}")
    } else {
        number.to_string()
    }
}
