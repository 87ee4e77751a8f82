//! Bodies as real jobs send them, and the limits.

use roost_harness::Scratch;

const MIB: usize = 1024 * 1024;

#[test]
fn a_body_reads_alike_however_it_was_written() {
    let home = Scratch::default();
    let windows = "\u{FEFF}Größe: 5\r\nWeiter?\r\n";
    let bodies: [Vec<u8>; 5] = [
        windows.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"Gr\xf6\xdfe: 5\nWeiter?\n".into(),
        "\x1b[32mGröße\x1b[0m: 5\n\x1b[1mWeiter?\x1b[0m".into(),
        "Größe: 1\rGröße: 3\rGröße: 5\nWeiter?".into(),
    ];
    for body in bodies {
        home.write("body", &body);
        for command in ["roost new --type read --title T < body", "roost new --type read --title T --body-file body"] {
            let item = home.show(&home.script(command).id());
            assert_eq!([&item["body"], &item["ask"]], ["Größe: 5\nWeiter?", "Weiter?"], "{body:?}");
        }
    }
    assert_eq!(home.script(r"roost new --type read --title $'caf\xe9' --body x").json()["title"], "café");
}

#[test]
fn rule_12_no_control_code_reaches_the_terminal() {
    let home = Scratch::default();
    let codes = "a\x1b]0;title\x07b\x1b[2Jc\u{9b}d\x07";
    let id = home.roost(&["ask", codes, "--source", codes, "--option", codes, "--body", codes, "--key", codes]).id();
    home.roost(&["answer", &id, codes]).text();
    let commands: [&[&str]; 7] = [
        &["list", "--all"],
        &["show", &id],
        &["show", &id, "--json"],
        &["search", "abcd"],
        &["wait", &id],
        &["done", &format!("no {codes}")],
        &["new", "--type", "read", "--title", "T", "--body-file", codes],
    ];
    for command in commands {
        let outcome = home.roost(command);
        let printed = outcome.out + &outcome.err;
        assert!(printed.contains("abcd") && !printed.chars().any(|c| c.is_control() && c != '\n'), "{printed:?}");
    }
}

#[test]
fn the_limits_are_exact() {
    let home = Scratch::default();
    let title = "👩‍🚀".repeat(200);
    assert_eq!(home.show(&home.file(&title))["title"], title);
    home.roost(&["new", "--type", "read", "--title", &"x".repeat(201), "--body", "x"])
        .fails(1, "limit of 200 characters");

    let command = "roost new --type read --title T --body-file body";
    home.write("body", format!("{} needle", "x".repeat(5 * MIB - 7)));
    assert_eq!(home.show(&home.script(command).id())["body"].as_str().unwrap().len(), 5 * MIB);
    assert_eq!(home.titles(&["search", "needle"]), ["T"]);
    home.write("body", "x".repeat(5 * MIB + 1));
    home.script(command).fails(1, "limit of 5 MiB");
}

#[test]
fn endless_and_binary_input_is_refused() {
    let home = Scratch::default();
    home.start_script("yes | roost new --type read --title T").finish().fails(1, "limit of 5 MiB");
    home.start_script("roost ask Q --body-file /dev/zero").finish().fails(1, "limit of 5 MiB");
    home.script("seq 20000 | gzip | roost new --type read --title T").fails(1, "binary data");
    assert_eq!(home.roost(&["list"]).text(), "Inbox zero.");
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let home = Scratch::default();
    let id = home.script("seq 200000 | roost new --type read --title Long").id();
    let outcome = home.script(&format!("set -o pipefail; roost show {id} | head -n 1"));
    assert_eq!(outcome.err, "");
    assert_eq!(outcome.text(), format!("Long [{id}]"));
}
