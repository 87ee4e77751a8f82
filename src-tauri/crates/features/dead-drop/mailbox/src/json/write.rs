//! Spells strings and numbers as JavaScript's `JSON.stringify` does.

use super::part::string_length;

/// Appends a string's escaped contents, without quotes.
pub(super) fn units(out: &mut String, units: impl IntoIterator<Item = u16>) {
    for read in char::decode_utf16(units) {
        match read {
            Ok('"') => out.push_str("\\\""),
            Ok('\\') => out.push_str("\\\\"),
            Ok('\u{8}') => out.push_str("\\b"),
            Ok('\t') => out.push_str("\\t"),
            Ok('\n') => out.push_str("\\n"),
            Ok('\u{c}') => out.push_str("\\f"),
            Ok('\r') => out.push_str("\\r"),
            Ok(control @ ..' ') => out.push_str(&format!("\\u{:04x}", u32::from(control))),
            Ok(character) => out.push(character),
            Err(lone) => out.push_str(&format!("\\u{:04x}", lone.unpaired_surrogate())),
        }
    }
}

/// Passes compact text on in pieces, with its numbers in JavaScript's notation.
pub(super) fn respelled(text: &str, mut take: impl FnMut(&str)) {
    let (bytes, mut at, mut taken) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        match bytes[at] {
            b'"' => at += string_length(&text[at..]),
            b'-' | b'0'..=b'9' => {
                let length = bytes[at..].iter().take_while(|byte| !matches!(byte, b',' | b']' | b'}')).count();
                let number = &text[at..at + length];
                // A short whole number has only one spelling.
                if length > 15 || !number.bytes().all(|byte| byte.is_ascii_digit()) {
                    take(&text[taken..at]);
                    take(&notation(number.parse().unwrap_or(f64::NAN)));
                    taken = at + length;
                }
                at += length;
            }
            _ => at += 1,
        }
    }
    take(&text[taken..]);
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
