//! `roost import hermes`, on databases that the real Hermes made.

use roost_harness::{Scratch, becomes};
use serde_json::json;

/// Every file of Hermes's, with its time and its content. A process of its own leaves our locks alone.
fn fingerprint(home: &Scratch) -> String {
    home.script("find .hermes -printf '%p %T@\\n' -type f -exec cksum {} ';' | sort").text()
}

fn column(home: &Scratch, query: &str) -> Vec<String> {
    home.database().prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn check_items(home: &Scratch) {
    let digest = home.show("Weekly digest");
    for (field, expected) in [
        ("type", json!("read")),
        ("source", json!("nightly")),
        ("body", json!("Above\n\n---\n\n- Below")),
        ("ask", json!("Three things shipped.")),
        ("reply_notes", json!("- Mind the budget.")),
        ("unread", json!(true)),
    ] {
        assert_eq!(digest[field], expected, "{field}");
    }
    let started = digest["started_at"].as_f64().unwrap();
    assert!((roost_harness::now() / 1_000.0 - started - 72.0 * 3_600.0).abs() < 600.0);

    let vendor = home.show("Pick a vendor");
    assert_eq!((&vendor["type"], &vendor["unread"]), (&json!("decide"), &json!(false)));
    assert_eq!(vendor["last_activity_at"].as_f64(), Some(started + 3_600.0));
    let said = column(home, "SELECT coalesce(entry ->> 'agent', '> ' || (entry ->> '$.person.text')) FROM lines");
    assert_eq!(said, ["> Who is cheaper?", "Zenith is.", "> And faster?", "Acme."]);
    assert_eq!(home.titles(&["search", "cheaper"]), ["Pick a vendor"]);

    assert_eq!(home.show("Renew the certificate")["wake_at"].as_f64(), Some(started + 120.0 * 3_600.0));
    assert!(home.roost(&["show", "Renew the certificate"]).text().contains("Note: After the freeze"));
    let old = home.show("Old news");
    assert_eq!((&old["type"], &old["done"]), (&json!("review"), &json!(true)));
    assert_eq!(home.show("Ops room")["ask"], "Deploy now?");
    assert_eq!(column(home, "SELECT title FROM items WHERE alert IS NOT NULL"), [""; 0]);
}

#[test]
fn it_brings_over_open_snoozed_and_done_items_once_and_writes_nothing_to_hermes_for_real() {
    let home = Scratch::default();
    assert_eq!(home.roost(&["import", "hermes", "--dry-run"]).text(), "Nothing to import.");
    home.with_old_plugins(false);
    let card = home.hermes_card("Ask Acme", &[]);
    home.hermes(&["kanban", "notify-subscribe", &card, "--platform", "local", "--chat-id", "s_first"]);
    home.write(".hermes/.env", "export DESKTOP_INBOX_WEBHOOK_TOKEN=\"old-token\"\r\n");
    let own = "# Mine\nmorning_hour = 9\nsettle_after_minutes = 0\n";
    home.configure(own);
    let (_server, before) = (home.serve(), fingerprint(&home));

    let summary = "2 open items\n  1 snoozed item\n  1 done item\n  1 link to a card\n  1 item type\n  4 settings\n  \
                   1 webhook secret\n  1 chat from Ball\n  the default mode (plan)";
    assert_eq!(home.roost(&["import", "hermes", "--dry-run"]).text(), format!("Would import:\n  {summary}"));
    assert_eq!((home.titles(&["list", "--all"]), home.read("data/config.toml")), (vec![], own.to_owned()));
    home.script("CLAUDECODE=1 roost import hermes").fails(1, "agent");
    assert_eq!(home.roost(&["import", "hermes"]).text(), format!("Imported:\n  {summary}"));
    check_items(&home);
    let config = home.read("data/config.toml");
    for line in [own, "user_name = \"Ada\"", "stale_days = 3", "llm_judge = false", "watched_jobs = [\"backup\"]"] {
        assert!(config.contains(line), "{line} is not in {config}");
    }
    assert_eq!((home.read("data/modes/default").trim(), home.read("data/webhook-token").trim()), ("plan", "old-token"));

    // What the person has changed since stays as it is.
    home.roost(&["done", "Weekly digest"]).text();
    home.configure(own);
    assert_eq!(home.roost(&["import", "hermes"]).text(), "Nothing to import.");
    assert_eq!(home.titles(&["list"]), ["Ops room", "Pick a vendor"]);
    assert_eq!(fingerprint(&home), before);

    home.hermes(&["kanban", "complete", &card]);
    becomes(|| home.titles(&["list"]), ["Ops room"]);
}

#[test]
fn it_reads_the_later_columns_from_a_hermes_that_is_running_and_names_what_it_cannot_for_real() {
    let home = Scratch::default();
    home.with_old_plugins(true);
    // While this is open, the change is in the log alone.
    let running = home.hermes_database("state.db");
    running.execute("UPDATE sessions SET title = '💬 Swept aside · Jan 1' WHERE id = 's_swept'", []).unwrap();
    let yaml = "plugins:\r\n  entries:\r\n    desktop-inbox:\r\n      settings:\r\n        done_days: soon\r\n        \
                types:\r\n          review: {emoji: \"\\U0001F50D\"}\r\n";
    home.write(".hermes/config.yaml", format!("\u{feff}{yaml}"));
    let snoozes = home.read(".hermes/inbox/snooze.json");
    home.write(".hermes/inbox/snooze.json", &snoozes[..20]);
    let failed = home.roost(&["import", "hermes"]);
    assert!(
        failed.code == Some(1) && failed.err.contains("snooze.json") && failed.err.contains("done_days"),
        "{failed:?}"
    );
    assert_eq!(home.titles(&["list", "--all"]), ["Ops room"]);

    home.write(".hermes/inbox/snooze.json", snoozes);
    home.write(".hermes/config.yaml", yaml.replace("soon", "3"));
    let before = fingerprint(&home);
    assert!(before.contains("state.db-shm"));
    let imported = home.roost(&["import", "hermes"]).text();
    assert_eq!(imported, "Imported:\n  3 open items\n  1 snoozed item\n  1 done item\n  1 setting");
    assert_eq!(fingerprint(&home), before);
    check_items(&home);
    let swept = home.show("Swept aside");
    assert_eq!(swept["done"], false);
    assert_eq!(swept["last_activity_at"].as_f64(), swept["started_at"].as_f64().map(|at| at + 7_200.0));
}
