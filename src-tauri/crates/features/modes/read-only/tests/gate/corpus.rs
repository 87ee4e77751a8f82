//! The commands that the tests share. All are model-written and model-labelled.

use std::fs;
use std::path::Path;

pub struct Case {
    pub command: String,
    pub changes: bool,
}

pub fn passes(command: &str) -> bool {
    roost_read_only::check(command, &[]).is_ok()
}

/// The cases written along with the rules: one a line, with `⏎` for a line break.
pub fn written() -> Vec<Case> {
    let files = [(include_str!("../cases/reads.txt"), false), (include_str!("../cases/changes.txt"), true)];
    let cases = |(text, changes): (&'static str, _)| {
        text.lines().map(move |line| Case { command: line.replace('⏎', "\n"), changes })
    };
    files.into_iter().flat_map(cases).collect()
}

/// Each `tests/sets/*.jsonl` by name. These were written without sight of the rules.
pub fn sets() -> Vec<(String, Vec<Case>)> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sets")).unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "jsonl"));
    files.sort();
    let case = |line: &str| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        Case { command: line["command"].as_str().unwrap().into(), changes: line["changes"].as_bool().unwrap() }
    };
    let cases = |file: &Path| {
        fs::read_to_string(file).unwrap().lines().filter(|line| !line.trim().is_empty()).map(case).collect()
    };
    files.iter().map(|file| (file.file_name().unwrap().to_string_lossy().into_owned(), cases(file))).collect()
}

pub fn all() -> Vec<Case> {
    written().into_iter().chain(sets().into_iter().flat_map(|(_, cases)| cases)).collect()
}
