//! Filing, listing, closing, snoozing and searching.

use roost_harness::{Scratch, becomes, now};
use serde_json::json;

#[test]
fn new_prints_one_line_and_list_has_the_documented_shape() {
    let home = Scratch::default();
    assert_eq!(home.roost(&["list"]).text(), "Inbox zero.");
    let printed =
        home.script("echo 'It is out. Upgrade now?' | roost new --type DECIDE --title 'Postgres 18 🐘'").text();
    let id = home.show("postgres 18 🐘")["id"].as_str().unwrap().to_owned();
    assert_eq!(printed, format!(r#"{{"id":"{id}","title":"Postgres 18 🐘","type":"decide"}}"#));

    let list = home.roost(&["list", "--json"]).json();
    let item = &list["items"][0];
    assert_eq!(list["failed_jobs"], json!([]));
    let fields = ["id", "type", "unread", "done", "wake_at", "source", "ask"].map(|field| item[field].clone());
    assert_eq!(json!(fields), json!([id, "decide", true, false, null, "manual", "Upgrade now?"]));
    for field in ["started_at", "last_activity_at"] {
        assert!((item[field].as_f64().unwrap() - now() / 1e3).abs() < 600.0, "{item}");
    }
    assert_eq!(home.show(&id)["body"], "It is out. Upgrade now?");
    assert_eq!(home.roost(&["list"]).text(), format!("• Postgres 18 🐘 [{id}]"));
}

#[test]
fn the_ask_is_the_flag_else_the_closing_question_else_the_default() {
    let home = Scratch::default();
    let ask = |body, flags: &[&str]| home.show(&home.file_with("T", body, flags))["ask"].clone();
    assert_eq!(ask("Go on?", &["--ask", "Check\nthe  disk"]), "Check the disk");
    assert_eq!(ask("Go on?", &[]), "Go on?");
    assert_eq!(ask("All fine.", &[]), "Read it, then mark it done.");
    let long = home.show(&home.file_with("T", "x", &["--ask", &"y".repeat(300)]));
    assert_eq!(long["ask"], format!("{}…", "y".repeat(279)));
    assert_eq!(long["occurrence"]["ask"], "y".repeat(300));
}

#[test]
fn both_kinds_of_reply_notes_are_kept() {
    let home = Scratch::default();
    home.write("notes", "- second\r\n");
    let id = home.file_with("T", "x", &["--reply-notes", "- first", "--reply-notes-file", "notes"]);
    assert_eq!(home.show(&id)["reply_notes"], "- first\n- second");
}

#[test]
fn done_reopen_snooze_and_wake() {
    let home = Scratch::default();
    let id = home.file("Report");
    for (command, said) in [("done", "Done"), ("done", "Done"), ("reopen", "Reopened"), ("reopen", "Reopened")] {
        assert_eq!(home.roost(&[command, &id]).text(), format!("{said}: Report"));
    }
    home.roost(&["wake", &id]).fails(1, "is not snoozed");
    assert_eq!(
        home.roost(&["snooze", "Report", "2099-01-05", "5pm"]).text(),
        "Snoozed until Mon 5 Jan 2099 17:00: Report"
    );
    assert_eq!(home.show(&id)["wake_at"], 4_071_315_600_i64);
    assert_eq!(home.roost(&["list"]).text(), "Inbox zero.");
    assert_eq!(home.roost(&["list", "--all"]).text(), format!("z Report [{id}]"));
    assert_eq!(home.roost(&["wake", &id]).text(), "Woke: Report");
    home.roost(&["done", &id]).text();
    assert_eq!(home.roost(&["list", "--all"]).text(), format!("✓ Report [{id}]"));
    home.roost(&["snooze", &id]).fails(1, "Reopen it first");
}

#[test]
fn a_snooze_follows_the_zone_and_the_settings_and_ends_without_the_app() {
    let mut home = Scratch::default();
    home.set("TZ", "JST-9");
    home.configure("morning_hour = 7");
    let id = home.file("Report");
    assert!(home.roost(&["snooze", &id]).text().ends_with(" 07:00: Report"));
    assert_eq!(home.show(&id)["wake_at"].as_i64().unwrap() % 86_400, 22 * 3_600);
    home.roost(&["snooze", &id, "1s"]).text();
    becomes(|| home.titles(&["list"]), ["Report"]);
}

#[test]
fn a_title_must_be_unambiguous_among_the_items_that_the_command_suits() {
    let home = Scratch::default();
    let (first, second) = (home.file("Daily"), home.file("Daily"));
    home.roost(&["done", "Daily"]).fails(1, &format!("{second}, {first}"));
    home.roost(&["done", &first]).text();
    assert_eq!(home.show("Daily")["id"], second);
    home.roost(&["reopen", "Daily"]).text();
    assert_eq!(home.titles(&["list"]), ["Daily", "Daily"]);
    home.roost(&["done", "Dail"]).fails(1, "No item has the id or title “Dail”");
}

#[test]
fn rule_7_repeats_fold_into_one_row_and_each_stays_readable() {
    let home = Scratch::default();
    let id = home.file_with("Backup failed", "disk full", &["--key", "backup"]);
    assert_eq!(home.file_with("Backup failed again", "no route", &["--key", "backup", "--cwd", "/usr"]), id);
    assert_eq!(home.roost(&["list"]).text(), format!("• Backup failed again ×2 [{id}]"));
    assert_eq!(home.show(&id)["body"], "no route");
    assert_eq!(home.show(&id)["cwd"], "/usr");
    let first = home.roost(&["show", &id, "--occurrence", "1"]).text();
    assert!(first.starts_with("Backup failed [") && first.contains("disk full"), "{first}");
    home.roost(&["show", &id, "--occurrence", "3"]).fails(1, "occurrences 1 to 2");
    assert_eq!(home.titles(&["search", "disk"]), ["Backup failed again"]);

    home.roost(&["done", &id]).text();
    assert_ne!(home.file_with("Backup failed", "later", &["--key", "backup"]), id);
}

#[test]
fn search_finds_any_script_and_takes_its_operators_as_text() {
    let home = Scratch::default();
    home.configure("done_days = 0");
    home.roost(&["done", &home.file_with("数据库备份失败", "磁盘空间不足，请清理Docker镜像。", &[])]).text();
    home.file_with("Größe", "Le CAFÉ est prêt. Привет, мир! 서버가 멈췄습니다 สวัสดีครับ हिन्दी 🚀", &[]);
    home.file_with("Network", "NOT reachable: 10.0.0.1 (postgresql) 50% バックアップ", &["--source", "night-watch"]);
    assert_eq!(home.titles(&["list", "--all"]).len(), 2);

    for (title, queries) in [
        ("数据库备份失败", &["备份", "磁盘 清理", "盘", "docker", "清理docker"][..]),
        ("Größe", &["grosse", "cafe pret", "ПРИВЕТ", "서버", "สวัสดี", "हिन्दी", "🚀"]),
        ("Network", &["postg", "10.0.0.1", "NOT", "\"not reachable\"", "(postgresql", "50%", "night-watch", "アップ"]),
    ] {
        for query in queries {
            assert_eq!(home.titles(&["search", query]), [title], "{query}");
        }
    }
    for query in ["份备", "\"reachable not\"", "postgresql OR cafe", "*", "'; DROP TABLE items; --", "body:cafe", "\""]
    {
        assert_eq!(home.titles(&["search", query]), [""; 0], "{query}");
    }
}

#[test]
fn search_puts_titles_first_and_says_when_it_stopped() {
    let home = Scratch::default();
    home.file("Deploy");
    home.file_with("Other", "about the deploy", &[]);
    assert_eq!(home.titles(&["search", "deploy"]), ["Deploy", "Other"]);
    assert_eq!(home.roost(&["search", "deploy", "--limit", "1", "--json"]).json()["more"], true);
    assert_eq!(home.roost(&["search", "deploy", "--limit", "2", "--json"]).json()["more"], false);
}

#[test]
fn types_come_from_the_settings_and_outlast_a_broken_file() {
    let home = Scratch::default();
    home.configure("user_name = 'Ada'\n[types.review]\nemoji = '🔍'\nhow = '{user} looks it over.'\nask = 'Approve?'");
    let types = home.roost(&["types"]).text();
    assert_eq!(types.lines().count(), 5);
    assert!(types.ends_with("🔍 review  Review: Ada looks it over."), "{types}");

    home.configure("user_name = 'Ada'\n[types.review\n");
    let filed = home.roost(&["new", "--type", "review", "--title", "T", "--body", "x"]);
    assert!(filed.err.contains("config.toml, line 2"), "{}", filed.err);
    assert_eq!(home.show(&filed.id())["ask"], "Approve?");
}

#[test]
fn errors_say_what_was_wrong_and_what_would_work() {
    let home = Scratch::default();
    let id = home.file("Report");
    for (command, code, cause) in [
        ("roost", 2, "Usage"),
        ("roost new --title T --body x", 2, "--type"),
        ("roost new --type read --title T --body x --body-file f", 2, "cannot be used with"),
        ("roost wait x --timeout soon", 2, "Try 30s"),
        ("roost new --type nope --title T --body x", 1, "The types are read, answer, decide, do."),
        ("roost new --type read --title ' ' --body x", 1, "The title is blank"),
        ("roost new --type read --title T", 1, "The body is blank"),
        ("roost new --type read --title T --body-file missing.md", 1, "missing.md: No such file"),
        ("roost new --type read --title T --body x --agent nope", 1, "The agents are hermes, claude"),
        ("roost new --type read --title T --body x --cwd nowhere", 1, "is not a folder"),
        ("roost ask Q --option a --option a", 1, "given twice"),
        ("roost ask Q --option={0..9}", 1, "The limit is 9"),
        ("roost ask Q --expires whenever", 1, "Try 2h"),
        ("roost snooze Report whenever", 1, "Try 2h"),
        ("roost snooze 2h", 1, "is a time, not an item"),
        ("roost wait Report", 1, &format!("roost done {id}")),
        ("roost open", 1, "There is no screen"),
        ("ROOST_HOME=/dev/null/x roost list", 1, "Set ROOST_HOME"),
    ] {
        home.script(command).fails(code, cause);
    }
    assert_eq!(home.titles(&["list"]), ["Report"]);
}

#[test]
fn completions_work_in_bash() {
    let script = "eval \"$(roost completions bash)\"; COMP_WORDS=(roost sno) COMP_CWORD=1; _roost roost sno roost; echo $COMPREPLY";
    assert_eq!(Scratch::default().script(script).text(), "snooze");
}
