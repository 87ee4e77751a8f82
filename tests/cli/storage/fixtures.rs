//! Every released schema's data opens, and says what it said.

use roost_harness::Scratch;
use serde_json::json;

use super::{fixtures, names, number, unpacked};

#[track_caller]
fn assert_as_it_was_made(home: &Scratch) {
    let titles = home.titles(&["list", "--all"]);
    for title in ["Deploy now?", "Disk use", "备份报告", "Far off", "Old news", "Which region?"] {
        assert!(titles.iter().any(|listed| listed == title), "{title} is not in {titles:?}");
    }
    assert_eq!(home.show("Disk use")["body"], "The **quince** volume is 81% full.");
    assert_eq!(
        json!([home.show("Backup failed")["count"], home.show("Which region?")["answer"]]),
        json!([3, "Reykjavik"])
    );
    assert!(home.roost(&["show", "Backup failed", "--occurrence", "2"]).text().contains("Run 2"));
    for (word, title) in [("quince", "Disk use"), ("磁盘", "备份报告"), ("reykjavik", "Which region?")] {
        assert_eq!(home.titles(&["search", word]), [title]);
    }
    let board = home.roost(&["board", "export"]).json();
    assert!(board["tabs"].as_array().unwrap().iter().any(|tab| tab["slug"] == "agent-hq"), "{board}");
    assert_eq!(board["widgetsRegistry"]["hello"]["status"], "pending");
    assert!(home.roost(&["board", "files"]).text().contains("sales.csv"));
    assert!(home.roost(&["types"]).text().contains("Review"));
    assert!(home.roost(&["mode", "--session", "fixture"]).text().to_lowercase().contains("ask"));
    assert_eq!(number(home, "SELECT count(*) FROM lines JOIN items ON id = item WHERE title = 'Disk use'"), 2);
    home.roost(&["answer", "Deploy now?", "Yes"]).text();
    home.roost(&["board", "undo"]).text();
}

#[test]
fn what_was_stored_before_filers_were_counts_as_a_scripts() {
    let home = unpacked("schema-10.tar.gz");
    for command in ["done 'Deploy now?'", "done 'tidy failed'", "ping tidy --stop"] {
        home.script(&format!("CLAUDECODE=1 roost {command}")).fails(1, "An agent may not");
    }
    let folder = home.path("").canonicalize().unwrap();
    home.database().execute("UPDATE items SET cwd = ? WHERE title = 'tidy failed'", [folder.to_str()]).unwrap();
    let notes = home.show("tidy failed")["reply_notes"].as_str().unwrap().to_owned();
    home.script(&format!("CLAUDECODE=1 {}", notes.lines().find(|line| line.starts_with("roost run")).unwrap()));
    assert_eq!(home.show("tidy failed")["count"], 2, "the command in Fix's briefing is on record");
}

#[test]
fn what_the_window_stored_before_there_were_people_is_the_owners() {
    let home = unpacked("schema-10.tar.gz");
    home.database().execute("INSERT INTO memory VALUES ('window.draft.new', 'Half a thought')", []).unwrap();
    let closed = number(&home, "SELECT count(*) FROM items WHERE closed_by = 'window'");
    home.titles(&["list"]);
    let drafts = "SELECT count(*) FROM personal WHERE (person, name, value) = (1, 'draft.new', 'Half a thought')";
    assert_eq!(number(&home, drafts), 1);
    assert_eq!(number(&home, "SELECT count(*) FROM memory WHERE name GLOB 'window.*'"), 0);
    assert!(closed > 0 && number(&home, "SELECT count(*) FROM items WHERE person = 1") >= closed);
}

#[test]
fn an_approval_from_before_options_had_ids_keeps_its_held_answer() {
    let home = unpacked("schema-10.tar.gz");
    let hold = "UPDATE items SET answer = 'Approve', held_until = 1 WHERE need ->> '$.widget.name' = 'hello'";
    assert_eq!(home.database().execute(hold, []), Ok(1));
    home.titles(&["list"]);
    assert_eq!(home.roost(&["board", "export"]).json()["widgetsRegistry"]["hello"]["status"], "approved");
}

#[test]
fn every_fixture_opens_after_a_backup_and_every_export_imports() {
    let new = Scratch::default();
    new.file("Anything");
    let today = number(&new, "PRAGMA user_version");
    assert!(fixtures().join(format!("schema-{today}.tar.gz")).exists(), "run scripts/make-fixture for the new schema");

    for fixture in std::fs::read_dir(fixtures()).unwrap() {
        let home = unpacked(fixture.unwrap().file_name().to_str().unwrap());
        let schema = number(&home, "PRAGMA user_version");
        assert_as_it_was_made(&home);
        let backups = names(&home, "data/backups");
        assert_eq!(backups.len(), usize::from(schema < today), "{backups:?}");
        if let Some(backup) = backups.first() {
            let before = rusqlite::Connection::open(home.path("data/backups").join(backup)).unwrap();
            assert_eq!(before.query_row("PRAGMA user_version", [], |row| row.get(0)), Ok(schema));
            home.roost(&["restore", "--yes"]).text();
            assert_as_it_was_made(&home);
        }
        if home.path("export.json").exists() {
            let exchanges = || number(&home, "SELECT count(*) FROM drop_exchanges");
            let before = exchanges();
            home.script("rm -r data; roost import export.json").text();
            assert!(before > 0 && exchanges() == before);
            assert_eq!(number(&home, "SELECT count(*) FROM drop_exchanges WHERE active"), 0);
            assert_as_it_was_made(&home);
        }
    }
}
