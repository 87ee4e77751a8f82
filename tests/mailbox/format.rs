//! JSON as JavaScript reads and writes it, and version 2's segments.

use std::collections::BTreeMap;

use roost_mailbox::FailureKind::Unreadable;
use roost_mailbox::json::{Json, parse};
use roost_mailbox::segments::{Manifest, Segments, digest, encode};
use roost_mailbox::{Result, clean_text, is_worker_id, new_worker_id};
use serde_json::{Value, json};

use crate::fails;

const ODD: &str = r#"{"z":1.0,"2":[-0,1E3,0.10,1e400],"a\udc00":"x\ud83dy\ud83d","m":{"b":null,"a":[true,false]},"s":"\"\\\b\f\n\r\t\u001f é😀"}"#;

fn tree(text: &str) -> Json {
    parse(text.as_bytes()).unwrap()
}

#[test]
fn order_spelling_and_lone_surrogates_are_kept() {
    assert_eq!(tree(ODD).compact(), ODD);
    assert_eq!(tree(" { \"a\" : 1 , \"b\":[ ],\r\n\"a\":2 } ").compact(), r#"{"a":2,"b":[]}"#);
    let text = tree(r#""\udc00a\ud83d\ud83d\ude00""#);
    assert_eq!(text.whole().lossy().unwrap(), "\u{fffd}a\u{fffd}😀");
}

#[test]
fn stringify_spells_as_javascript_does() {
    let numbers = "[1.0,-0,1e20,1e21,1e-6,1e-7,-1.50e-9,12345678901234567890123,9007199254740993,1e400,5e-324]";
    let spelled =
        "[1,0,100000000000000000000,1e+21,0.000001,1e-7,-1.5e-9,1.2345678901234568e+22,9007199254740992,null,5e-324]";
    assert_eq!(tree(numbers).stringify(), spelled);
    assert_eq!(tree(r#""\/\u00e9\uD83D\uDE00\u007f\u2028\uD83D""#).stringify(), "\"/é😀\u{7f}\u{2028}\\ud83d\"");
}

#[test]
fn what_is_not_json_is_refused() {
    let deep = "[".repeat(100_000);
    for text in ["", "[1,]", "[,1]", "{\"a\"}", "{\"a\":1,}", "01", "1.", "-", "+1", "\"\n\"", "\"\\x\"", "{} x", &deep]
    {
        fails(parse(text.as_bytes()), Unreadable, "not valid JSON");
    }
    fails(parse(b"\"\xed\xa0\xbd\""), Unreadable, "byte 1");
}

#[test]
fn text_is_measured_and_trimmed_as_in_javascript() {
    assert_eq!(clean_text("\u{feff}\u{3000} a\u{85}\u{2028}\n", 7).unwrap(), "a\u{85}");
    assert!(clean_text(&"😀".repeat(2_000), 4_000).is_ok() && clean_text(&"😀".repeat(2_001), 4_000).is_err());
    assert!(clean_text("a  ", 2).is_err() && clean_text(" \u{a0}", 9).is_err());
    let id = new_worker_id("Ana-b").unwrap();
    assert!(is_worker_id(&id) && !is_worker_id(&format!("{id}0")) && !is_worker_id(&format!("_{id}")));
    assert!(!is_worker_id("ana/AAAAAAAA-1111-4111-8111-111111111111"));
    assert!(["", "-a", "a-", "a_b", "a/b", "é"].iter().all(|login| new_worker_id(login).is_err()));
}

type Files = BTreeMap<String, String>;

fn decode(files: &Files, manifest: &Manifest) -> Result<Json> {
    let mut segments = Segments::default();
    while let wanted @ [_, ..] = segments.wanted(&manifest.root)?.as_slice() {
        for digest in wanted {
            segments.add(digest, files.get(digest).map(|file| file.clone().into_bytes()))?;
        }
    }
    segments.decode(manifest)
}

fn store(files: &mut Files, node: impl ToString) -> String {
    let name = digest(node.to_string().as_bytes());
    files.insert(name.clone(), node.to_string());
    name
}

#[test]
fn segments_match_the_test_vectors() {
    let (pad, long) = ("x".repeat(250_000), "x".repeat(100_000));
    let state = |messages: &str, rest: &str| {
        format!(r#"{{"version":2,"agents":{{}},"messages":[{messages}],"claims":[]{rest}}}"#)
    };
    for (state, count, bytes, root) in [
        (state("", ""), 1, 51, "420e85451212fdfa56b367a495e12a4050942443080f04229e1be5f3648b37a8"),
        (
            state("", &format!(r#","pad":"{pad}""#)),
            7,
            250_060,
            "0b06ea35a598e2589e03964e9d43bb2a8d22254520e9791d81bd2c66e2f24e56",
        ),
        (
            state(&format!(r#""{long}","{long}","{long}""#), ""),
            7,
            300_059,
            "6508e456ed90c707abae754f8b4c2d80cd4711f01c7010d3261809e71aeadaad",
        ),
    ] {
        let encoded = encode(&tree(&state)).unwrap();
        assert_eq!((encoded.segments.len(), &encoded.manifest), (count, &Manifest { root: root.to_owned(), bytes }));
        assert_eq!(Manifest::read(&tree(&encoded.manifest.file())).as_ref(), Some(&encoded.manifest));
        assert!(decode(&encoded.segments, &encoded.manifest).unwrap().compact() == state);
    }
}

#[test]
fn every_kind_of_segment_reads_back() {
    let wide: Vec<_> = (0..1_001).map(|key| format!(r#""k{key}":"{}""#, "y".repeat(240))).collect();
    // The odd start makes every slice split a pair.
    let state = format!(r#"{{"one":["x{}"],"wide":{{{}}},"odd":{ODD}}}"#, "😀".repeat(61_000), wide.join(","));
    let encoded = encode(&tree(&state)).unwrap();
    for part in [r#""kind":"text""#, r#""kind":"array""#, r#""kind":"merge""#, r#"\ud83d"}"#] {
        assert!(encoded.segments.values().any(|segment| segment.contains(part)), "{part}");
    }
    assert!(decode(&encoded.segments, &encoded.manifest).unwrap().compact() == state);
    assert_eq!(encoded.manifest.bytes, state.len() - "1.0-01E30.101e400".len() + "1010000.1null".len());
}

#[test]
fn a_reader_holds_to_its_limits() {
    let files = &mut Files::new();
    let read = |files: &Files, root: &str, bytes| decode(files, &Manifest { root: root.to_owned(), bytes });
    let empty = store(files, json!({ "kind": "value", "value": [] }));
    fails(read(files, &empty, 3), Unreadable, "says that it has 3 bytes");
    fails(read(files, &"0".repeat(64), 2), Unreadable, "missing");

    let mut nested = empty.clone();
    for depth in 1..=65 {
        nested = store(files, json!({ "kind": "concat", "parts": [nested] }));
        assert_eq!(read(files, &nested, 2).is_ok(), depth <= 64);
    }
    let many = store(files, json!({ "kind": "concat", "parts": vec![&empty; 2_046] }));
    for (extra, fits) in [(1, true), (2, false)] {
        let root = store(files, json!({ "kind": "concat", "parts": ([vec![&many; 2], vec![&empty; extra]].concat()) }));
        assert_eq!(read(files, &root, 2).is_ok(), fits);
    }
    let bulky = store(files, format!(r#"{{"kind":"value","value":[]}}{}"#, " ".repeat(239_000)));
    let root = store(files, json!({ "kind": "concat", "parts": vec![bulky; 270] }));
    fails(read(files, &root, 2), Unreadable, "than its format allows");

    let object = store(files, json!({ "kind": "value", "value": { "a": 1 } }));
    for node in [
        json!({ "kind": "merge", "parts": [object, object] }),
        json!({ "kind": "object", "entries": [["a", empty], ["a", empty]] }),
        json!({ "kind": "text", "parts": [empty] }),
        json!({ "kind": "concat", "parts": ["../../user"] }),
        json!({ "kind": "value", "value": "x".repeat(240_000) }),
        json!({ "kind": "value" }),
        json!({ "kind": "zip" }),
    ] {
        let root = store(files, node);
        fails(read(files, &root, 2), Unreadable, "damaged");
    }
    files.insert(empty.clone(), files[&object].clone());
    fails(read(files, &empty, 7), Unreadable, "damaged");
}

#[test]
fn a_writer_makes_nothing_that_readers_refuse() {
    let nested = format!("{}\"{}\"{}", "[".repeat(64), "x".repeat(240_000), "]".repeat(64));
    assert!(encode(&tree(&nested)).is_none());
    assert!(encode(&tree(&format!(r#"{{"{}":1}}"#, "k".repeat(240_000)))).is_none());
}

#[test]
fn a_state_that_nests_deeper_than_one_file_may_is_written_in_several() {
    let files = &mut Files::new();
    let deepest = format!("{}{}", "[".repeat(255), "]".repeat(255));
    let inner = store(files, format!(r#"{{"kind":"value","value":{deepest}}}"#));
    let root = store(files, json!({ "kind": "object", "entries": [["goals", inner]] }));
    let state = decode(files, &Manifest { root, bytes: deepest.len() + r#"{"goals":}"#.len() }).unwrap();

    let encoded = encode(&state).unwrap();
    assert_eq!(decode(&encoded.segments, &encoded.manifest).unwrap(), state);
}

fn mutate(random: &mut fastrand::Rng, text: &str) -> Vec<u8> {
    let pieces =
        ["\"", "\\", "\\u", "\\ud83d", "\\ude00", "[", "]", "{", "}", ",", ":", "-", "e", ".", "0", " ", "null"];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=bytes.len());
        let end = bytes.len().min(at + random.usize(..4));
        let piece = match random.u8(..8) {
            0 => vec![random.u8(..)],
            1 | 2 => bytes[random.usize(..=at)..at].to_vec(),
            3 => Vec::new(),
            _ => random.choice(pieces).unwrap().into(),
        };
        bytes.splice(at..end, piece);
    }
    bytes
}

#[test]
fn mutated_json_is_judged_as_another_parser_judges_it() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(8), 0);
    let plain = r#"{"a":[1,-2.5e3,{"b":"c\n\u00e9"}],"d":null,"e":true,"f":"😀"}"#;
    for round in 0..20_000 {
        let bytes = mutate(&mut random, if round % 2 == 0 { plain } else { ODD });
        let (ours, shown) = (parse(&bytes), String::from_utf8_lossy(&bytes));
        let grammatical =
            str::from_utf8(&bytes).is_ok() && serde_json::from_slice::<serde::de::IgnoredAny>(&bytes).is_ok();
        assert_eq!(ours.is_ok(), grammatical, "{shown}");
        let Ok(ours) = ours else { continue };
        accepted += 1;
        assert_eq!(tree(ours.compact()), ours, "{shown}");
        assert_eq!(tree(&ours.stringify()).stringify(), ours.stringify(), "{shown}");
        if let Ok(theirs) = serde_json::from_slice::<Value>(&bytes) {
            assert_eq!(serde_json::from_str::<Value>(ours.compact()).unwrap(), theirs, "{shown}");
        }
    }
    assert!(accepted > 1_000);
}

#[test]
fn mutated_segments_decode_to_the_stated_size_or_fail() {
    let (mut random, mut decoded) = (fastrand::Rng::with_seed(2), 0);
    let shapes = [
        r#"{"kind":"value","value":"a\ud83d"}"#,
        r#"{"kind":"text","parts":[@,@]}"#,
        r#"{"kind":"array","items":[@]}"#,
        r#"{"kind":"concat","parts":[@,@]}"#,
        r#"{"kind":"object","entries":[["a",@],["b",@]]}"#,
        r#"{"kind":"merge","parts":[@]}"#,
    ];
    let build = |random: &mut fastrand::Rng, victim| {
        let (mut files, mut root) = (Files::new(), String::new());
        for (place, shape) in shapes.into_iter().enumerate() {
            let shape =
                if place == victim { String::from_utf8_lossy(&mutate(random, shape)).into() } else { shape.to_owned() };
            root = store(&mut files, shape.replace('@', &format!("\"{root}\"")));
        }
        (files, root)
    };
    let bytes = r#"{"a":["a\ud83da\ud83d","a\ud83da\ud83d"],"b":["a\ud83da\ud83d","a\ud83da\ud83d"]}"#.len();
    for _ in 0..3_000 {
        let victim = random.usize(..shapes.len());
        let (files, root) = build(&mut random, victim);
        match decode(&files, &Manifest { root, bytes }) {
            Ok(state) => {
                assert_eq!(state.stringify().len(), bytes);
                decoded += 1;
            }
            Err(failure) => assert_eq!(failure.kind, Unreadable),
        }
    }
    assert!((10..2_000).contains(&decoded), "{decoded}");
}
