//! What was deleted, or never sent, stays gone: in the folder, in an export, in backups and after a restore.

use roost_harness::{Scratch, becomes};
use serde_json::json;

use super::{lived_in, names, number};

/// Stores a file as the window does when one is attached, and names it in the draft `draft`, if one is given.
fn attach(home: &Scratch, folder: &str, draft: Option<&str>) {
    let path = home.write(&format!("data/attachments/{folder}/notes.txt"), format!("text of {folder}"));
    if let Some(draft) = draft {
        let files = json!([{ "name": "notes.txt", "path": path }]).to_string();
        home.database().execute("INSERT INTO personal VALUES (1, 'files.reply.' || ?, ?)", [draft, &files]).unwrap();
    }
}

#[test]
fn an_unsent_file_is_not_exported_and_does_not_outlive_its_draft() {
    let home = lived_in();
    let (sent, id) = (names(&home, "data/attachments").remove(0), home.file("Customer list"));
    attach(&home, "stray", None);
    attach(&home, "of-the-item", Some(&id));
    attach(&home, "of-another-draft", Some("new"));

    let export = home.roost(&["export"]).json();
    let paths = export["files"].as_array().unwrap().iter().map(|file| file["path"].as_str().unwrap());
    let attached: Vec<_> =
        paths.filter_map(|path| Some(path.strip_prefix("attachments/")?.split_once('/')?.0)).collect();
    assert_eq!(attached, [sent.as_str()]);

    home.roost(&["delete", &id, "--yes"]).text();
    let mut left = [sent, "of-another-draft".to_owned()];
    left.sort();
    assert_eq!(names(&home, "data/attachments"), left);
}

#[test]
fn a_daemon_sweeps_away_stray_files_and_what_a_killed_backup_or_import_left() {
    let home = lived_in();
    home.roost(&["list"]).text();
    attach(&home, "drafted", Some("new"));
    let needed = names(&home, "data/attachments");
    attach(&home, "stray", None);
    let leftovers = ["data/backups/partial", "data/staging/roost.db"].map(|name| home.write(name, "A copy"));
    let _daemon = home.serve();
    becomes(|| leftovers.iter().any(|path| path.exists()), false);
    assert_eq!(names(&home, "data/attachments"), needed);
}

#[test]
fn a_restore_keeps_the_files_of_the_database_that_it_sets_aside() {
    let home = lived_in();
    let sent = home.script("cat data/attachments/*/* | cksum").text();
    home.script("roost list; roost restore --fresh --yes").text();
    home.roost(&["delete", &home.file("Other"), "--yes"]).text();
    assert_eq!(home.script("cat data/set-aside/*/attachments/*/* | cksum").text(), sent);
    home.script("roost restore --yes data/set-aside/*/roost.db").text();
    assert_eq!(home.script("cat data/attachments/*/* | cksum").text(), sent);
}

#[test]
fn a_database_that_was_set_aside_without_its_files_is_given_them() {
    let home = lived_in();
    let sent = home.script("cat data/attachments/*/* | cksum").text();
    home.script("mkdir -p data/set-aside/earlier; mv data/roost.db* data/set-aside/earlier; rm -rf data/backups")
        .text();
    home.roost(&["delete", &home.file("Other"), "--yes"]).text();
    home.script("roost restore --yes data/set-aside/earlier/roost.db").text();
    assert_eq!(home.script("cat data/attachments/*/* | cksum").text(), sent);
}

#[test]
fn a_delete_that_finds_nothing_still_sweeps_and_one_that_does_takes_the_drafts_of_cards() {
    let home = Scratch::default();
    let id = home.file("Plan");
    attach(&home, "stray", None);
    home.roost(&["delete", "--older-than", "90d", "--dry-run"]).text();
    assert_eq!(names(&home, "data/attachments"), ["stray"]);
    assert_eq!(home.roost(&["delete", "--older-than", "90d", "--yes"]).text(), "Nothing to delete.");
    assert_eq!(names(&home, "data/attachments"), [""; 0]);

    home.database()
        .execute("INSERT INTO personal VALUES (1, 'draft.card.' || ? || '.12', 'sloeberry')", [&id])
        .unwrap();
    home.roost(&["delete", &id, "--yes"]).text();
    assert_eq!(number(&home, "SELECT count(*) FROM personal WHERE value = 'sloeberry'"), 0);
}

#[test]
fn deleted_repeats_stay_deleted_through_an_import_and_a_restore() {
    let home = Scratch::default();
    for body in ["sloeberry", "two"] {
        home.file_with("Report", body, &["--key", "report"]);
    }
    home.database().execute("UPDATE occurrences SET at = at - 86400000 WHERE number = 1", []).unwrap();
    let backup = home.roost(&["backup"]).text();
    home.script("set -e; roost delete --older-than 1h --yes; roost export all.json").text();
    home.script("set -e; roost restore --fresh --yes; roost import all.json").text();
    home.roost(&["restore", "--yes", &backup]).text();
    assert!(!home.roost(&["show", "Report", "--occurrence", "1"]).out.contains("sloeberry"));
    assert_eq!(home.show("Report")["body"], "two");
}

#[test]
fn what_was_deleted_does_not_come_back_with_a_restore() {
    let home = lived_in();
    let (secret, kept) = (home.file_with("Customer list", "sloeberry", &[]), home.file("Kept"));
    let manual = home.roost(&["backup"]).text();
    home.roost(&["delete", &secret, "Disk use", "--yes"]).text();
    // An earlier item had the same id, and the list's last line was cut off.
    let created = number(&home, "SELECT created_at FROM items WHERE title = 'Kept'");
    home.write("data/deleted.txt", format!("{}{kept} 5;\n{kept} {created}", home.read("data/deleted.txt")));
    home.roost(&["delete", "Old news", "--yes"]).text();
    home.write("data/roost.db", "x".repeat(5_000));

    assert!(home.roost(&["restore", &manual]).text().contains("Left out 3 items"));
    let titles = home.titles(&["list", "--all"]);
    assert!(titles.contains(&"Kept".to_owned()) && !titles.contains(&"Customer list".to_owned()), "{titles:?}");
    assert_eq!(home.script("grep -lE 'sloeberry|volume is|medlar' data/roost.db*").out, "");

    home.script("roost restore --yes data/backups/*-upgrade.db").text();
    home.roost(&["show", "Disk use"]).fails(1, "Disk use");
}

#[test]
fn what_was_imported_again_on_purpose_outlasts_a_restore() {
    let home = Scratch::default();
    home.file("Wanted after all");
    home.script("set -e; roost export all.json; roost delete 'Wanted after all' --yes; roost import all.json").text();
    home.script("set -e; roost backup; roost restore --yes").text();
    assert_eq!(home.titles(&["list"]), ["Wanted after all"]);
}

#[test]
fn automatic_backups_expire_after_thirty_days_except_the_newest() {
    let home = Scratch::default();
    home.file("First");
    home.script("mv $(roost backup) saved.db").text();
    let copy = |days: u32, kind: &str| {
        let name = format!("$(date -u -d '{days} days ago' +%FT%H-%M-%SZ)-{kind}.db");
        home.script(&format!("name={name}; cp saved.db data/backups/$name; echo $name")).text()
    };
    let delete = || home.roost(&["delete", &home.file("Other"), "--yes"]).text();
    let [manual, _, _, newest] =
        [(900, "manual"), (700, "upgrade"), (60, "daily"), (31, "upgrade")].map(|(days, kind)| copy(days, kind));
    delete();
    assert_eq!(names(&home, "data/backups"), [manual.as_str(), &newest]);

    let recent = copy(29, "upgrade");
    home.write(&format!("data/backups/{recent}"), "x".repeat(5_000));
    delete();
    assert_eq!(names(&home, "data/backups"), [manual.as_str(), &newest, &recent], "the only sound one stays");

    // A daemon with no backup to make expires them too.
    home.script(&format!("cp saved.db data/backups/{recent}; mv $(roost backup) today.db")).text();
    let (today, expired) = (copy(0, "manual"), copy(45, "daily"));
    let _daemon = home.serve();
    becomes(|| home.path("data/backups").join(&expired).exists(), false);
    assert_eq!(names(&home, "data/backups"), [manual, recent, today]);
}
