//! `roost doctor`.

use std::net::TcpListener;

use roost_harness::{Scratch, Webhook, becomes};
use serde_json::Value;

use super::backups::damage_items;
use super::names;

/// One check's findings, each as "status: found → mend".
fn findings(home: &Scratch, check: &str) -> String {
    let outcome = home.roost(&["doctor", "--json"]);
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(report["ok"], outcome.code == Some(0));
    let own = report["checks"].as_array().unwrap().iter().filter(|finding| finding["check"] == check);
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    own.map(|one| format!("{}: {} → {}\n", text(&one["status"]), text(&one["found"]), text(&one["mend"]))).collect()
}

#[track_caller]
fn finds(home: &Scratch, check: &str, parts: &[&str]) {
    let found = findings(home, check);
    assert!(parts.iter().all(|part| found.contains(part)), "{found}");
}

#[test]
fn a_new_folder_has_no_problem_and_is_left_empty_and_damage_is_found() {
    let home = Scratch::default();
    assert!(home.roost(&["doctor"]).text().contains("No problems."));
    assert_eq!(names(&home, "data"), [""; 0]);
    home.file("Report");
    finds(&home, "database", &["ok: Sound", "Items: 1."]);
    home.roost(&["backup"]).text();
    damage_items(&home);
    let before = std::fs::read(home.path("data/roost.db")).unwrap();
    finds(&home, "database", &["problem: Damaged", "→ `roost restore`"]);
    assert!(std::fs::read(home.path("data/roost.db")).unwrap() == before);
    home.configure("\ndone_days = 'many'");
    finds(&home, "settings", &["problem:", "line 2"]);
}

#[test]
fn agents_and_hooks_are_checked_and_no_secret_is_printed() {
    let home = Scratch::default();
    home.install("claude", "exit 1");
    finds(&home, "agents", &["its ACP adapter is not. → `npm install"]);
    finds(&home, "hooks", &["note: Claude Code is not connected", "`roost connect claude`"]);
    home.roost(&["connect", "claude", "--yes"]).text();
    finds(&home, "hooks", &["ok: Claude Code is connected"]);
    assert!(home.script("ROOST_HOME=other roost doctor").out.contains("or to another Roost"));

    home.write(".claude/settings.json", r#"{ "env": { "KEY": "hush" oops"#);
    let webhook = Webhook::configure(&home, "notify_command = 'tell hush'\n[agents.own]\ncommand = 'gone --key hush'");
    finds(&home, "agents", &["problem:", "[agents.own]"]);
    finds(&home, "hooks", &["problem: The configuration of Claude Code cannot be read"]);
    let printed = home.script("roost doctor; roost doctor --json");
    assert!(![printed.out, printed.err].iter().any(|text| text.contains("hush") || text.contains(&webhook.token)));
}

#[test]
fn an_address_that_was_pasted_for_an_origin_is_named_without_its_secrets() {
    let home = Scratch::default();
    home.configure("embed_origins = ['https://ada:hush@graphs.example/d/sales?auth_token=hush']");
    finds(&home, "settings", &["problem:", "“https://…@graphs.example/…” in embed_origins"]);
}

#[test]
fn a_port_is_free_taken_or_roosts_own() {
    let (home, squatter) = (Scratch::default(), TcpListener::bind("127.0.0.1:0").unwrap());
    Webhook::without_secret(
        &home,
        &format!("mcp_enabled = true\nmcp_port = {}", squatter.local_addr().unwrap().port()),
    );
    finds(
        &home,
        "ports",
        &["`roost webhook --token`", "another program listens there. → Stop that program, or change mcp_port"],
    );
    drop(squatter);
    home.roost(&["webhook", "--token"]).text();
    assert_eq!(findings(&home, "ports").matches("is free").count(), 2);
    let _daemon = home.serve();
    becomes(
        || findings(&home, "ports").matches("listens on port").count() == 2 && home.roost(&["doctor"]).code == Some(0),
        true,
    );
    finds(&home, "host", &["ok: `roost serve` is running"]);
}
