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
fn names_that_nuls_separate_get_a_line_each() {
    let home = Scratch::default();
    for (printed, stored) in
        [(r"bin\0etc\0usr\0var\0", "bin\netc\nusr\nvar"), (r"./alpha\0./größe\0", "./alpha\n./größe")]
    {
        let id = home.script(&format!("printf '{printed}' | roost new --type read --title T")).id();
        assert_eq!(home.show(&id)["body"], stored);
    }
}

#[test]
fn polish_and_turkish_code_pages_are_read() {
    let home = Scratch::default();
    let polish = "Błąd: kopia zapasowa nie powiodła się, brak miejsca na dysku źródłowym";
    let turkish = "Yedekleme başarısız oldu: diskte boş alan kalmadı, lütfen bağlantıyı sınayın";
    for (page, text) in [("CP1250", polish), ("ISO-8859-2", polish), ("CP1254", turkish)] {
        home.write("body", text);
        let id = home.script(&format!("iconv -f UTF-8 -t {page} body | roost new --type read --title T")).id();
        assert_eq!(home.show(&id)["body"], text, "{page}");
    }
}

/// The body of the item that a job raises by running `script` and failing.
fn report_of(script: &str) -> String {
    let home = Scratch::default();
    home.install("job", &format!("{script}; exit 1"));
    home.script("roost run --name job -- job > out 2> err").fails(1, "");
    home.show("job failed")["body"].as_str().unwrap().to_owned()
}

#[test]
fn a_stray_byte_in_a_jobs_output_spoils_only_itself() {
    let report = report_of(r"printf 'Größe ok\n\317\360\356\342\345\360\352\340 caf\351'");
    assert!(report.contains(&format!("Größe ok\n{} caf\u{FFFD}\n", "\u{FFFD}".repeat(8))), "{report}");
}

#[test]
fn a_byte_order_mark_holds_for_the_whole_of_its_own_stream() {
    let report = report_of("{ seq 9000; echo '备份失败'; } | iconv -f UTF-8 -t UTF-16");
    assert!(report.contains("\n8999\n9000\n备份失败\n"), "{report}");
    let report = report_of("echo '备份失败' | iconv -f UTF-8 -t UTF-16; echo 'Größe' >&2");
    assert!(report.contains("\n备份失败\n") && report.contains("\nGröße\n"), "{report}");
}

#[test]
fn a_title_is_found_however_its_accents_are_written() {
    let home = Scratch::default();
    let (apart, joined) = (home.file("Gro\u{308}ße"), home.file("Café"));
    assert_eq!([&home.show("größe")["id"], &home.show("Cafe\u{301}")["id"]], [&apart, &joined]);
}

#[test]
fn a_far_time_is_printed_with_its_date() {
    let home = Scratch::default();
    let id = home.file("Later");
    assert_eq!(home.roost(&["snooze", &id, "2099-01-01"]).text(), "Snoozed until Thu 1 Jan 2099 00:00: Later");
    let soon = home.roost(&["snooze", &id, "2d"]).text();
    assert_eq!(soon.len(), "Snoozed until Thu 00:00: Later".len(), "{soon}");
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
