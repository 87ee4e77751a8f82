//! Seeded properties, and input built to be deep or slow.

use fastrand::Rng;
use roost_read_only::check;

use crate::corpus::{self, passes};

const PIECES: &[&str] = &[
    "'",
    "\"",
    "\\",
    "`",
    "$",
    "$(",
    "${",
    "$((",
    "$'",
    "$[",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "<<",
    "<<-",
    "<",
    ">",
    "&",
    "|",
    ";",
    "\n",
    "\\\n",
    " ",
    "  ",
    "#",
    "*",
    "=",
    "-",
    "--",
    "~",
    ",",
    "..",
    ":",
    "/",
    "é",
    "語",
    "99999999999999999999",
    "EOF",
    "''",
];

#[test]
fn mangled_commands_get_a_verdict_with_a_short_plain_reason() {
    let (cases, mut rng) = (corpus::all(), Rng::with_seed(4));
    for _ in 0..4000 {
        let mut command: Vec<char> = rng.choice(&cases).unwrap().command.chars().collect();
        for _ in 0..rng.usize(1..5) {
            let start = rng.usize(..=command.len());
            let end = command.len().min(start + rng.usize(..3));
            command.splice(start..end, rng.choice(PIECES).unwrap().chars());
        }
        let command = String::from_iter(command);
        if let Err(reason) = check(&command, &[]) {
            assert!(
                (1..300).contains(&reason.chars().count()) && !reason.contains(char::is_control),
                "{command:?}: {reason:?}"
            );
        }
    }
}

#[test]
fn a_changing_command_is_blocked_whatever_it_is_joined_to() {
    let (mut reading, mut changing): (Vec<_>, Vec<_>) = corpus::all().into_iter().partition(|case| !case.changes);
    // A comment or a here-document would swallow what is joined to it.
    reading.retain(|case| passes(&case.command) && !case.command.contains(['#', '\n']));
    // What is changing only because a variable is unknown may be harmless once the other command has set it.
    changing.retain(|case| !case.command.contains('$'));
    let joins = [
        "A; B",
        "B\nA",
        "A && B",
        "A || B",
        "A | B",
        "A & B",
        "(A); { B\n}",
        "if A; then B\nfi",
        "while A; do B\ndone",
        "echo \"$(A)\" \"$(B\n)\"",
        "diff <(A) <(B\n)",
        "f() { B\n}; A",
    ];
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let (reads, changes) = (rng.choice(&reading).unwrap(), rng.choice(&changing).unwrap());
        let part = |c| match c {
            'A' => reads.command.clone(),
            'B' => changes.command.clone(),
            _ => c.to_string(),
        };
        let command: String = rng.choice(joins).unwrap().chars().map(part).collect();
        assert!(!passes(&command), "{command}");
    }
}

/// Without the limits these overflow the stack or run for years.
#[test]
fn deep_and_long_commands_are_refused_on_a_small_stack() {
    let nests = [
        ("( ", " )"),
        ("(", ";"),
        ("{ ", "; }"),
        ("echo $(", ")"),
        ("echo \"$(", ")\""),
        ("echo ${a:-", "}"),
        ("echo $((", "))"),
        ("cat <(", ")"),
        ("a[", ""),
        ("a[${", ""),
        ("if ls; then ", "; fi"),
        ("case a in a) ", " esac"),
        ("for a in 1 2 3 4 5 6 7 8; do ", "; done"),
        ("f() { ", "; }"),
        ("coproc ", ""),
        ("env ", ""),
        ("xargs -Ia ", ""),
        ("a=$a$a$a$a; ", ""),
        ("[[ ! ", " ]]"),
        ("ls | ", ""),
        ("echo {a,", "}"),
    ];
    let judge = move || {
        for ((open, close), depth) in
            nests.into_iter().flat_map(|nest| [3, 6, 15, 24, 47, 400, 1900, 9000].map(|depth| (nest, depth)))
        {
            let command = format!("a=b; {}ls{}; rm x", open.repeat(depth), close.repeat(depth));
            assert!(!passes(&command), "{open} {depth}");
        }
        assert!(passes(&format!("[[ a{} ]]", " && a".repeat(990))));
        assert!(check(&format!("echo {}", "a".repeat(16_000)), &[]).unwrap_err().contains("16000"));
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(judge).unwrap().join().unwrap();
}
