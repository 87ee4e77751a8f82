//! Backups, damage, `roost restore`, and the log.

use std::fs;

use roost_harness::{McpClient, Scratch, becomes};
use serde_json::json;

use super::names;

/// Overwrites the first page of the items, and nothing that opening the file reads.
pub fn damage_items(home: &Scratch) {
    let page = super::number(home, "SELECT rootpage FROM sqlite_schema WHERE name = 'items'");
    home.script(&format!("yes | head -c 4096 | dd of=data/roost.db bs=4096 seek={} conv=notrunc", page - 1)).text();
}

#[test]
fn a_daemon_makes_the_daily_backup_and_keeps_three() {
    let home = Scratch::default();
    home.file("First");
    let manual = home.roost(&["backup"]).text();
    home.script(&format!(
        "cd data/backups; for day in 1 2 3 4; do cp {manual} $(date -u -d \"$((day + 1)) days ago\" +%F)T00-00-00Z-daily.db; done"
    ))
    .text();
    let oldest_kept = names(&home, "data/backups").remove(2);
    fs::rename(manual, home.path("data/backups/2019-01-01T00-00-00Z-manual.db")).unwrap();
    home.file("Second");

    let _daemon = home.serve();
    becomes(|| names(&home, "data/backups").get(1).cloned().unwrap_or_default(), oldest_kept);
    let listed = home.roost(&["backup", "--list"]).text();
    assert_eq!(listed.lines().count(), 4, "{listed}");
    assert_eq!(home.script("stat -c %a data/backups data/backups/*Z-daily.db | sort -u | xargs").text(), "600 700");
    home.roost(&["restore"]).fails(1, "with 2 items? Add --yes");
    home.roost(&["restore", "--yes"]).fails(1, "stop `roost serve`");
}

#[test]
fn a_backup_that_was_made_while_the_clock_ran_ahead_is_not_the_latest() {
    let home = Scratch::default();
    home.file("First");
    let old = home.roost(&["backup"]).text();
    home.script(&format!("for year in 2097 2098 2099; do cp {old} data/backups/$year-01-01T00-00-00Z-manual.db; done"))
        .text();
    fs::rename(old, home.path("data/backups/2020-01-01T00-00-00Z-manual.db")).unwrap();
    home.file("Second");
    home.roost(&["backup"]).text();
    assert_eq!(names(&home, "data/backups")[0], "2020-01-01T00-00-00Z-manual.db");
    home.roost(&["restore", "--yes"]).text();
    assert_eq!(home.titles(&["list"]), ["Second", "First"]);
}

#[test]
fn a_backup_that_fails_becomes_an_item() {
    let home = Scratch::default();
    home.file("First");
    home.write("data/backups", "in the way");
    let _daemon = home.serve();
    becomes(|| home.titles(&["list"]), ["The daily backup failed", "First"]);
}

#[test]
fn a_damaged_database_is_set_aside_whole_and_the_latest_sound_backup_comes_back() {
    type Spoil = fn(&Scratch);
    let spoilers: [Spoil; 3] = [
        |home| drop(home.write("data/roost.db", "x".repeat(5_000))),
        |home| drop(home.write("data/roost.db", "")),
        damage_items,
    ];
    for spoil in spoilers {
        let home = Scratch::default();
        home.file("Saved");
        home.roost(&["backup"]).text();
        home.script("yes | head -c 5000 > data/backups/$(date -u +%FT23-59-59Z)-upgrade.db").text();
        home.file("Lost");
        spoil(&home);
        let damaged = fs::read(home.path("data/roost.db")).unwrap();
        home.roost(&["list"]).fails(1, "`roost restore` sets it aside and brings back the backup of");
        home.roost(&["backup"]).fails(1, "is damaged");
        assert_eq!(names(&home, "data/backups").len(), 2);

        assert!(home.roost(&["restore"]).text().contains("with 1 item."));
        assert_eq!(home.titles(&["search", "saved"]), ["Saved"]);
        let aside = home.path("data/set-aside").join(&names(&home, "data/set-aside")[0]);
        assert!(fs::read(aside.join("roost.db")).unwrap() == damaged);
        let mode: String = home.database().query_row("PRAGMA journal_mode", [], |row| row.get(0)).unwrap();
        assert_eq!(mode, "wal");
    }
}

#[test]
fn with_no_backup_it_starts_afresh_only_when_told_to() {
    let home = Scratch::default();
    home.write("data/roost.db", "x".repeat(5_000));
    home.roost(&["list"]).fails(1, "There is no backup; `roost restore --fresh`");
    home.roost(&["restore"]).fails(1, "no backup");
    home.write("notes.txt", "Not a database, though long enough to be one.\n".repeat(200));
    home.roost(&["restore", "notes.txt"]).fails(1, "is not a database of Roost's");
    home.roost(&["restore", "--fresh"]).text();
    home.file("New");
    assert_eq!(home.script("cat data/set-aside/*/roost.db").text().len(), 5_000);
}

#[test]
fn a_process_that_outlives_a_restore_writes_to_the_restored_database_and_the_restore_can_be_taken_back() {
    let home = Scratch::default();
    home.file("Saved");
    home.roost(&["backup"]).text();
    let mut writer = McpClient::start(&home);
    let mut file = |title| writer.call("inbox_new", json!({ "type": "read", "title": title, "body": "Text." }));
    file("Before");
    home.roost(&["restore", "--yes"]).text();
    file("After");
    assert_eq!(home.titles(&["list"]), ["After", "Saved"]);
    home.script("roost restore --yes data/set-aside/*/roost.db").text();
    assert_eq!(home.titles(&["list"]), ["Before", "Saved"]);
}

#[test]
fn the_log_rotates_and_says_why_a_server_stopped() {
    let home = Scratch::default();
    for (name, letter) in [("roost.log", "a"), ("roost.log.1", "b"), ("roost.log.2", "c")] {
        home.write(&format!("data/logs/{name}"), letter.repeat(1024 * 1024));
    }
    home.write("data/roost.db", "x".repeat(5_000));
    home.roost(&["serve"]).fails(1, "is damaged");
    assert_eq!(names(&home, "data/logs"), ["roost.log", "roost.log.1", "roost.log.2"]);
    assert!(home.read("data/logs/roost.log.1").starts_with('a') && home.read("data/logs/roost.log.2").starts_with('b'));
    let log = home.read("data/logs/roost.log");
    assert!(log.lines().count() == 2 && log.contains("roost serve") && log.contains("is damaged"), "{log}");
}
