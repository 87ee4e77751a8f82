//! Reads an agent's loosely shaped JSON, and writes numbers as people read them.

use serde_json::Value;

/// A number, or a text that holds one.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number: &f64| number.is_finite())
}

/// Null is blank, and what is nested shows as JSON.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The first of these fields that is not blank.
pub fn first_text(object: &Value, keys: &[&str]) -> Option<String> {
    keys.iter().map(|key| text(&object[key])).find(|text| !text.trim().is_empty())
}

/// An array, bare or under one of these keys.
pub fn list<'a>(value: &'a Value, keys: &[&str]) -> &'a [Value] {
    value.as_array().or_else(|| keys.iter().find_map(|key| value[key].as_array())).map_or(&[], Vec::as_slice)
}

pub fn limit(props: &Value, usual: usize) -> usize {
    number(&props["limit"]).filter(|limit| *limit >= 1.0).map_or(usual, |limit| (limit as usize).min(100))
}

fn written(number: f64, least_decimals: usize, most_decimals: usize, style: &str) -> String {
    // Avoid showing "-0" for a value that rounds to zero.
    let number = if number.abs() < 0.5 / 10_f64.powi(most_decimals as i32) { 0.0 } else { number };
    let most_decimals = most_decimals.min(20);
    let digits = format!(r#""minimumFractionDigits": {least_decimals}, "maximumFractionDigits": {most_decimals}"#);
    crate::language::write_number(number, format!("{{{style} {digits}}}"))
}

/// `1,234.5`, or as the locale has it.
pub fn rounded(number: f64, most_decimals: usize) -> String {
    written(number, 0, most_decimals, "")
}

/// Two decimals, or as many as show three digits of a small number.
pub fn plain(number: f64) -> String {
    match number.abs() {
        0.0 | 1.0..1e15 => rounded(number, 2),
        small @ 1e-9..1.0 => rounded(number, (2.0 - small.log10().floor()) as usize),
        _ => format!("{number:.2e}"),
    }
}

/// Returns the power of a thousand and its suffix (K, M, B or T) for abbreviating numbers of this size.
pub fn unit(size: f64) -> (f64, &'static str) {
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "K")];
    units.into_iter().find(|(unit, _)| size.abs() >= unit * 0.99995).unwrap_or((1.0, ""))
}

/// Abbreviates a number, as in `18.4M`.
pub fn compact(number: f64) -> String {
    let (unit, letter) = unit(number);
    rounded(number / unit, 1) + letter
}

pub fn dollars(amount: f64) -> String {
    let is_under_a_cent = amount != 0.0 && amount.abs() < 0.005;
    let decimals = if is_under_a_cent { 4 } else { 2 };
    written(amount, decimals, decimals, r#""style": "currency", "currency": "USD","#)
}
