//! Mutates sample inputs, of text and of JSON. Round `n` gives the same input on every run.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use serde_json::{Value, json};

/// What parsers tend to trip on, whatever they parse.
const AWKWARD: &[&str] = &[
    "",
    " ",
    "\n",
    "\r\n",
    "\t",
    "\0",
    "\u{1b}[2J",
    "\u{FEFF}",
    "\u{202E}",
    "\u{301}",
    "\u{A0}",
    "\u{E000}",
    "é",
    "İ",
    "ß",
    "語",
    "😀",
    "٣",
    "0",
    "-1",
    "1e309",
    "2147483648",
    "4294967296",
    "99999999999999999999",
    ".",
    "..",
    "/",
    "\\",
    "\"",
    "'",
    "{",
    "}",
];

/// Runs `check` on `quick` inputs, or on as many as `ROOST_FUZZ_ROUNDS` says. It says whether the input was accepted.
pub fn fuzz(quick: u64, mut make: impl FnMut(&mut Rng) -> String, mut check: impl FnMut(&str) -> bool) {
    let rounds = std::env::var("ROOST_FUZZ_ROUNDS").map_or(quick, |rounds| rounds.parse().unwrap());
    let mut accepted = 0;
    for round in 0..rounds {
        let input = make(&mut Rng::with_seed(round));
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&input)));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("round {round} failed on {input:?}")));
    }
    println!("{accepted} of {rounds} accepted");
    // Mutations that always or never break an input would test little.
    assert!(accepted > rounds / 50 && accepted < rounds - rounds / 50, "{accepted} of {rounds} accepted");
}

pub fn pick<'a, T>(random: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[random.usize(..choices.len())]
}

/// One of `samples` after one to four edits. `pieces` are the grammar's own tokens.
pub fn text(random: &mut Rng, samples: &[impl AsRef<str>], pieces: &[&str]) -> String {
    let mut text: Vec<char> = pick(random, samples).as_ref().chars().collect();
    for _ in 0..=random.usize(..4).min(random.usize(..4)) {
        let start = random.usize(..=text.len());
        let end = text.len().min(start + random.usize(..4));
        let (range, new): (_, Vec<char>) = match random.u8(..10) {
            0 => (start..end, Vec::new()),
            1 => (start..text.len(), Vec::new()),
            2 => (start..end, text[start..end].repeat(*pick(random, &[2, 2, 3, 9, 70]))),
            3 => (start..end, vec![random.char(' '..='~')]),
            4 | 5 => (start..end, pick(random, AWKWARD).chars().collect()),
            6 => {
                let other: Vec<char> = pick(random, samples).as_ref().chars().collect();
                (start..end, other[random.usize(..=other.len())..].to_vec())
            }
            7 => (start..end, pick(random, pieces).chars().collect()),
            _ => (start..start, pick(random, pieces).chars().collect()),
        };
        text.splice(range, new);
    }
    text.into_iter().collect()
}

/// One of `samples` with a few values replaced, removed or repeated, and now and then with its text damaged too.
pub fn json(random: &mut Rng, samples: &[Value], pieces: &[&str]) -> String {
    let mut root = pick(random, samples).clone();
    for _ in 0..=random.usize(..3) {
        let mut donor = pick(random, samples).clone();
        let (donated, place) = (somewhere(random, &mut donor).take(), somewhere(random, &mut root));
        match (random.u8(..6), place) {
            (0, place) => *place = donated,
            (1, place) => *place = pick(random, &[json!(null), json!([]), json!({}), json!(true), json!("")]).clone(),
            (_, Value::String(old)) => *old = text(random, &[&*old], pieces),
            (_, place @ Value::Number(_)) => {
                let whole = [0, 1, -1, 12, 13, 500, i32::MAX.into(), i32::MIN.into(), i64::MAX, i64::MIN];
                *place =
                    if random.u8(..6) == 0 { json!(pick(random, &[0.5, 1e300])) } else { json!(pick(random, &whole)) };
            }
            (2, Value::Array(list)) => drop(list.pop()),
            (_, Value::Array(list)) => {
                list.extend(vec![list.first().cloned().unwrap_or(donated); *pick(random, &[1, 1, 40])])
            }
            (2 | 3, Value::Object(fields)) => fields.retain(|_, _| random.u8(..4) > 0),
            (_, Value::Object(fields)) => drop(fields.insert(pick(random, pieces).to_string(), donated)),
            (_, place) => *place = (0..*pick(random, &[1, 60, 120])).fold(donated, |inner, _| json!([inner])),
        }
    }
    if random.u8(..12) == 0 { text(random, &[root.to_string()], pieces) } else { root.to_string() }
}

/// Any of the values within, each as likely as another.
fn somewhere<'a>(random: &mut Rng, root: &'a mut Value) -> &'a mut Value {
    fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
        match value {
            Value::Array(list) => {
                list.iter().enumerate().for_each(|(place, inner)| pointers(inner, format!("{at}/{place}"), all))
            }
            Value::Object(fields) => {
                let escaped = |key: &str| key.replace('~', "~0").replace('/', "~1");
                fields.iter().for_each(|(key, inner)| pointers(inner, format!("{at}/{}", escaped(key)), all));
            }
            _ => {}
        }
        all.push(at);
    }
    let mut all = Vec::new();
    pointers(root, String::new(), &mut all);
    root.pointer_mut(&all[random.usize(..all.len())]).unwrap()
}

/// A refusal is shown to a person or a model, perhaps in a terminal.
#[track_caller]
pub fn assert_plain(message: &str, longest: usize) {
    assert!((1..=longest).contains(&message.chars().count()) && !message.contains(char::is_control), "{message:?}");
}
