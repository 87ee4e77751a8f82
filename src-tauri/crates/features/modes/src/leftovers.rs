//! Finds the instrumentation that a clean-up has missed.

use std::path::Path;
use std::time::{Duration, Instant};

use roost_protocol::Findings;

/// Written in two halves, so that a search of Roost's own source does not match this line.
pub const MARKER: &str = concat!("ROOST-", "DEBUG");

const LARGEST_FILE: u64 = 4 * 1024 * 1024;
const TIME_LIMIT: Duration = Duration::from_secs(20);
const SKIPPED: [&str; 4] = [".git", ".hg", ".roost", "node_modules"];

/// Finds the lines with the marker, in files that git does not ignore. Also returns whether the search finished.
pub fn search(folder: &Path, agents_folders: Vec<&'static str>) -> (Findings, bool) {
    let began = Instant::now();
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.hidden(false).require_git(false).max_filesize(Some(LARGEST_FILE));
    walk.filter_entry(move |entry| !SKIPPED.iter().chain(&agents_folders).any(|name| entry.file_name() == *name));
    let mut places = Vec::new();
    for entry in walk.build().flatten().filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file())) {
        if began.elapsed() > TIME_LIMIT {
            return (crate::findings(places), false);
        }
        let text = roost_text::decode(&std::fs::read(entry.path()).unwrap_or_default());
        if !text.contains(MARKER) || roost_text::is_binary(&text) {
            continue;
        }
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).display();
        let marked = text.lines().zip(1..).filter(|(line, _)| line.contains(MARKER));
        places
            .extend(marked.map(|(line, number)| format!("{name}:{number}: {}", roost_text::shorten(line.trim(), 120))));
    }
    (crate::findings(places), true)
}
