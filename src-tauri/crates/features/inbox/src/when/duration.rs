//! `2h`, `3 days`, `1h30m`, `in half an hour`.

use roost_i18n::t;
use roost_protocol::{Error, Millis, Result};

const MINUTE: f64 = 60_000.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;

/// A duration for a timeout, where a bare number is seconds.
pub fn parse_duration(text: &str) -> Result<Millis> {
    let phrase = text.trim().to_lowercase();
    read(&phrase)
        .or_else(|| read(&format!("{phrase}s")))
        .map(|duration| duration.min(super::CENTURY))
        .ok_or_else(|| Error::invalid(t!("error-duration", text = roost_text::line(text))))
}

pub(super) fn read(phrase: &str) -> Option<Millis> {
    let phrase = ["in ", "for ", "+"].iter().find_map(|word| phrase.strip_prefix(word)).unwrap_or(phrase);
    let phrase =
        phrase.strip_suffix(" from now").unwrap_or(phrase).replace("half an ", "0.5 ").replace("half a ", "0.5 ");
    let mut tokens = tokens(&phrase).filter(|token| *token != "and");
    let (mut total, mut last_unit) = (0.0, None);
    while let Some(amount) = tokens.next() {
        let unit = match tokens.next() {
            Some(name) => unit(name)?,
            // In "1h30" the last number is minutes.
            None if last_unit == Some(HOUR) => MINUTE,
            None => return None,
        };
        total += number(amount)? * unit;
        last_unit = Some(unit);
    }
    last_unit.map(|_| total.round() as Millis)
}

/// Runs of letters and runs of anything else, so that `1h30m` and `1 h 30 m` read alike.
fn tokens(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split_whitespace().map(|word| word.trim_end_matches(',')).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let letters = rest.chars().next()?.is_alphabetic();
            let (token, after) = rest.split_at(rest.find(|c: char| c.is_alphabetic() != letters).unwrap_or(rest.len()));
            rest = after;
            Some(token)
        })
    })
}

fn number(token: &str) -> Option<f64> {
    const WORDS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match token {
        "a" | "an" => Some(1.0),
        _ if token.chars().all(|c| c.is_ascii_digit() || c == '.') => token.parse().ok(),
        _ => WORDS.iter().position(|word| *word == token).map(|index| index as f64 + 1.0),
    }
}

fn unit(name: &str) -> Option<f64> {
    Some(match name {
        "ms" => 1.0,
        "s" | "sec" | "secs" | "second" | "seconds" => 1_000.0,
        "m" | "min" | "mins" | "minute" | "minutes" => MINUTE,
        "h" | "hr" | "hrs" | "hour" | "hours" => HOUR,
        "d" | "day" | "days" => DAY,
        "w" | "wk" | "wks" | "week" | "weeks" => 7.0 * DAY,
        "mo" | "month" | "months" => 30.0 * DAY,
        _ => return None,
    })
}
