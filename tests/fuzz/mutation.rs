//! Mutates sample inputs, of text and of JSON. Every run gets the same inputs.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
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
pub fn fuzz(quick: u32, inputs: impl Strategy<Value = String>, check: impl Fn(&str) -> bool) {
    let rounds = std::env::var("ROOST_FUZZ_ROUNDS").map_or(quick, |rounds| rounds.parse().unwrap());
    let config =
        ProptestConfig { cases: rounds, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Default::default() };
    let accepted = Cell::new(0);
    proptest!(config, |(input in inputs)| accepted.set(accepted.get() + u32::from(check(&input))));
    let accepted = accepted.get();
    println!("{accepted} of {rounds} accepted");
    // Mutations that always or never break an input would test little.
    assert!(accepted > rounds / 50 && accepted < rounds - rounds / 50, "{accepted} of {rounds} accepted");
}

/// What happens to a few characters in a row.
#[derive(Debug, Clone)]
enum Change {
    Replace(String),
    InsertBefore(&'static str),
    CutOff,
    Repeat(usize),
    /// They give way to the end of a sample, from some place in it.
    Graft(Index, Index),
}

/// Where the characters start, how many they are, and their change.
type Edit = (Index, usize, Change);

/// One to four, and more often few than many.
fn edits(pieces: &[&'static str]) -> impl Strategy<Value = Vec<Edit>> {
    let change = prop_oneof![
        1 => Just(Change::Replace(String::new())),
        1 => Just(Change::CutOff),
        1 => select(&[2, 2, 3, 9, 70]).prop_map(Change::Repeat),
        1 => (b' '..=b'~').prop_map(|byte| Change::Replace(char::from(byte).into())),
        2 => select(AWKWARD).prop_map(|piece| Change::Replace(piece.into())),
        1 => any::<(Index, Index)>().prop_map(|(sample, place)| Change::Graft(sample, place)),
        1 => select(pieces.to_vec()).prop_map(|piece| Change::Replace(piece.into())),
        2 => select(pieces.to_vec()).prop_map(Change::InsertBefore),
    ];
    (vec((any::<Index>(), 0..4_usize, change), 1..=4), 1..=4_usize)
        .prop_map(|(edits, most)| edits.into_iter().take(most).collect())
}

fn edited(text: &str, edits: Vec<Edit>, samples: &[impl AsRef<str>]) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for (place, length, change) in edits {
        let start = place.index(text.len() + 1);
        let end = text.len().min(start + length);
        let (range, new): (_, Vec<char>) = match change {
            Change::Replace(new) => (start..end, new.chars().collect()),
            Change::InsertBefore(new) => (start..start, new.chars().collect()),
            Change::CutOff => (start..text.len(), Vec::new()),
            Change::Repeat(times) => (start..end, text[start..end].repeat(times)),
            Change::Graft(sample, place) => {
                let other = sample.get(samples).as_ref().chars();
                (start..end, other.clone().skip(place.index(other.count() + 1)).collect())
            }
        };
        text.splice(range, new);
    }
    text.into_iter().collect()
}

/// One of `samples` after one to four edits. `pieces` are the grammar's own tokens.
pub fn text(samples: &[impl AsRef<str>], pieces: &[&'static str]) -> impl Strategy<Value = String> {
    (any::<Index>(), edits(pieces)).prop_map(|(sample, edits)| edited(sample.get(samples).as_ref(), edits, samples))
}

/// One of `samples` with a few values replaced, removed or repeated, and now and then with its text damaged too.
pub fn json(samples: &[Value], pieces: &[&'static str]) -> impl Strategy<Value = String> {
    // What is done depends on the value that is hit, so each change comes with what any kind of value needs.
    let change = (0..6, any::<[Index; 4]>(), edits(pieces), vec(prop::bool::weighted(0.75), 16));
    let damage = prop::option::weighted(1.0 / 12.0, edits(pieces));
    (any::<Index>(), vec(change, 1..=3), damage).prop_map(|(sample, changes, damage)| {
        let mut root = sample.get(samples).clone();
        for (kind, [donor, from, to, choice], edits, kept) in changes {
            let donated = somewhere(from, &mut donor.get(samples).clone()).take();
            match (kind, somewhere(to, &mut root)) {
                (0, place) => *place = donated,
                (1, place) => *place = choice.get(&[json!(null), json!([]), json!({}), json!(true), json!("")]).clone(),
                (_, Value::String(old)) => *old = edited(old, edits, &[&*old]),
                (_, place @ Value::Number(_)) => {
                    let whole = [0, 1, -1, 12, 13, 500, i32::MAX.into(), i32::MIN.into(), i64::MAX, i64::MIN];
                    *place = choice.get(&[&whole.map(Value::from)[..], &[json!(0.5), json!(1e300)]].concat()).clone();
                }
                (2, Value::Array(list)) => drop(list.pop()),
                (_, Value::Array(list)) => {
                    list.extend(vec![list.first().cloned().unwrap_or(donated); *choice.get(&[1, 1, 40])])
                }
                (2 | 3, Value::Object(fields)) => {
                    let mut kept = kept.iter().cycle();
                    fields.retain(|_, _| kept.next() == Some(&true));
                }
                (_, Value::Object(fields)) => drop(fields.insert(choice.get(pieces).to_string(), donated)),
                (_, place) => *place = (0..*choice.get(&[1, 60, 120])).fold(donated, |inner, _| json!([inner])),
            }
        }
        let text = root.to_string();
        edited(&text, damage.unwrap_or_default(), &[&text])
    })
}

/// Any of the values within, each as likely as another.
fn somewhere(place: Index, root: &mut Value) -> &mut Value {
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
    root.pointer_mut(place.get::<String>(&all)).unwrap()
}

/// A refusal is shown to a person or a model, perhaps in a terminal.
#[track_caller]
pub fn assert_plain(message: &str, longest: usize) {
    assert!((1..=longest).contains(&message.chars().count()) && !message.contains(char::is_control), "{message:?}");
}
