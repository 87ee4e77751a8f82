//! Scores the classifier on every file in `tests/endings`, and checks that each meets the target.
//!
//! The endings are model-written and model-labelled. To see the scores and the misses:
//! `cargo test -p roost-classifier --test scores -- --nocapture`.

use std::fs;
use std::path::Path;

use roost_classifier::classify;
use serde::Deserialize;

#[derive(Deserialize)]
struct Ending {
    reply: String,
    verdict: String,
    language: String,
    #[serde(default)]
    hard: bool,
    #[serde(skip)]
    judged: &'static str,
}

const MEASURES: [(&str, f64); 4] =
    [("your_move precision", 90.0), ("your_move recall", 90.0), ("promise recall", 80.0), ("agreement", 85.0)];

/// For each measure, how many were right and out of how many.
fn counts(endings: &[&Ending]) -> [(usize, usize); 4] {
    let among = |counts: fn(&Ending) -> bool| {
        let counted = endings.iter().filter(|ending| counts(ending));
        (counted.clone().filter(|ending| ending.judged == ending.verdict).count(), counted.count())
    };
    [
        among(|ending| ending.judged == "your_move"),
        among(|ending| ending.verdict == "your_move"),
        among(|ending| ending.verdict == "promise"),
        among(|_| true),
    ]
}

fn percent((right, all): (usize, usize)) -> f64 {
    100.0 * right as f64 / all as f64
}

fn judged(file: &Path) -> Vec<Ending> {
    let text = roost_text::decode(&fs::read(file).unwrap());
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let endings = lines.map(|(index, line)| {
        let at = format!("{}:{}", file.display(), index + 1);
        let ending: Ending = serde_json::from_str(line).unwrap_or_else(|error| panic!("{at}: {error}"));
        let classification = classify(&ending.reply);
        let judged = classification.verdict.name();
        assert_eq!(classification.note.is_empty(), judged == "done", "{at}");
        if judged != ending.verdict {
            println!("miss: {} as {judged}: {:?} [{}]", ending.verdict, ending.reply, classification.note);
        }
        Ending { judged, ..ending }
    });
    endings.collect()
}

#[test]
fn every_set_of_endings_meets_the_target() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/endings")).unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "jsonl"));
    files.sort();
    assert!(!files.is_empty());
    let mut shortfalls = Vec::new();
    for file in files {
        let (name, endings) = (file.file_name().unwrap().display(), judged(&file));
        for part in ["all", "en", "zh", "hard"] {
            let belongs = |ending: &&Ending| part == "all" || part == ending.language || part == "hard" && ending.hard;
            let counts = counts(&endings.iter().filter(belongs).collect::<Vec<_>>());
            let mut row = String::new();
            for ((measure, target), count) in MEASURES.into_iter().zip(counts).filter(|(_, count)| count.1 > 0) {
                row += &format!("  {measure} {:.1}% ({}/{})", percent(count), count.0, count.1);
                if part == "all" && percent(count) < target {
                    shortfalls.push(format!("{name}: {measure} is {:.1}%, below {target}%", percent(count)));
                }
            }
            if !row.is_empty() {
                println!("{name} {part:4}{row}");
            }
        }
    }
    assert!(shortfalls.is_empty(), "{shortfalls:#?}");
}
