//! The shell gate. Nothing here is ever run.

use roost_read_only::check;
use serde_json::Value;

use crate::mutation::{assert_plain, fuzz, text};

const CASES: &str = include_str!("../../src-tauri/crates/features/modes/read-only/tests/cases/reads.txt");
const SETS: [&str; 3] = [
    include_str!("../../src-tauri/crates/features/modes/read-only/tests/sets/commands-1.jsonl"),
    include_str!("../../src-tauri/crates/features/modes/read-only/tests/sets/commands-2.jsonl"),
    include_str!("../../src-tauri/crates/features/modes/read-only/tests/sets/commands-3.jsonl"),
];
const PIECES: &[&str] = &[
    "'", "\"", "\\", "`", "$", "$(", "${", "$((", "$'", "$[", "(", ")", "{", "}", "[", "]", "[[ ", "<<", "<<-", "<",
    ">", "&", "|", ";", "\n", "\\\n", " ", "#", "*", "=", "-", "--", "~", ",", "..", ":", "%", "@", "!", "EOF", "''",
    "{1..3}", "\\x", "\\u", "2>&", "${a:",
];

#[test]
fn a_command_gets_a_plain_verdict_and_never_hides_a_change_that_comes_before_it() {
    let command = |line| serde_json::from_str::<Value>(line).unwrap()["command"].as_str().unwrap().to_owned();
    let samples: Vec<_> =
        SETS.into_iter().flat_map(str::lines).map(command).chain(CASES.lines().map(Into::into)).collect();
    fuzz(4_000, text(&samples, PIECES), |command| {
        let passes = check(command, &[]).map_err(|reason| assert_plain(&reason, 300)).is_ok();
        assert!(!passes || check(&format!("rm x\n{command}"), &[]).is_err());
        passes
    });
}
