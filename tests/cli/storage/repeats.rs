//! Repeats under one key: what they store, and how deleting by age thins them.

use roost_harness::Scratch;

use super::{lived_in, number};

const STORED_BODIES: &str = "SELECT count(*) FROM occurrences WHERE body != ''";

fn repeat(home: &Scratch, filings: &[(&str, &str)]) -> String {
    filings.iter().map(|(title, body)| home.file_with(title, body, &["--key", "k"])).collect::<Vec<_>>().remove(0)
}

/// Makes the occurrences up to `last` old, without leaving copies of them in the file's free space.
fn age(home: &Scratch, last: u32) {
    let update = format!("PRAGMA secure_delete = ON; UPDATE occurrences SET at = 1 WHERE number <= {last}");
    home.database().execute_batch(&update).unwrap();
}

fn filing(home: &Scratch, id: &str, number: usize) -> (String, String) {
    let shown = home.roost(&["show", id, "--json", "--occurrence", &number.to_string()]).json();
    [&shown["occurrence"]["title"], &shown["body"]].map(|text| text.as_str().unwrap().to_owned()).into()
}

#[test]
fn an_unchanged_body_is_stored_once_and_every_occurrence_reads_as_it_was_filed() {
    let home = Scratch::default();
    let filings =
        [("Monday", "quince"), ("Monday", "quince"), ("Tuesday", "quince"), ("Later", "medlar"), ("Later", "medlar")];
    let id = repeat(&home, &filings);
    let check = || {
        assert_eq!((number(&home, STORED_BODIES), number(&home, "SELECT count(*) FROM search_rows")), (2, 3));
        for (place, (title, body)) in filings.into_iter().enumerate() {
            assert_eq!(filing(&home, &id, place + 1), (title.to_owned(), body.to_owned()));
        }
        for words in ["monday", "tuesday quince", "medlar"] {
            assert_eq!(home.titles(&["search", words]), ["Later"], "{words}");
        }
    };
    check();
    home.script("set -e; roost export all.json; rm -r data; roost import all.json").text();
    check();
}

#[test]
fn a_question_that_is_joined_keeps_its_body_and_its_occurrences() {
    let home = Scratch::default();
    home.script("for n in 1 2 3; do roost ask Deploy --body quince --key k; done").text();
    age(&home, 3);
    assert_eq!(home.roost(&["delete", "--older-than", "1d", "--yes"]).text(), "Nothing to delete.");
    assert_eq!((number(&home, STORED_BODIES), home.show("Deploy")["body"].as_str()), (1, Some("quince")));
}

#[test]
fn deleting_by_age_thins_old_occurrences_and_a_restore_does_not_bring_them_back() {
    let home = Scratch::default();
    let id = repeat(&home, &[("Disk", "sloeberry")]);
    age(&home, 1);
    home.script("mv $(roost backup) early.db").text();
    home.script("for n in {1..60}; do roost new --type read --title Disk --key k --body \"sloeberry $n\"; done").text();
    repeat(&home, &[("Disk", "quince"), ("Disk", "quince"), ("Disk", "medlar")]);
    age(&home, 62);
    home.script("mv $(roost backup) late.db").text();

    assert_eq!(home.roost(&["delete", "--older-than", "30d", "--dry-run"]).text(), "Would delete 62 old repeats.");
    assert_eq!(home.roost(&["delete", "--older-than", "30d", "--yes"]).text(), "Deleted 62 old repeats.");
    let check = || {
        assert_eq!((filing(&home, &id, 63).1.as_str(), home.show(&id)["count"].as_u64()), ("quince", Some(64)));
        home.roost(&["show", &id, "--occurrence", "62"]).fails(1, "occurrences 63 to 64");
        assert_eq!((home.titles(&["search", "quince"]).len(), home.titles(&["search", "sloeberry"]).len()), (1, 0));
        assert_eq!(home.script("grep -l sloeberry data/roost.db*").out, "");
    };
    check();
    home.roost(&["restore", "late.db", "--yes"]).text();
    check();

    age(&home, 64);
    assert_eq!(home.roost(&["delete", "--older-than", "30d", "--yes"]).text(), "Deleted 1 old repeat.");
    assert_eq!(home.show(&id)["body"], "medlar", "the latest stays, however old");

    home.roost(&["restore", "early.db", "--yes"]).text();
    assert_eq!((home.show(&id)["body"].as_str(), home.titles(&["search", "sloeberry"]).len()), (Some(""), 0));
}

#[test]
fn repeats_that_an_earlier_version_stored_shrink_and_can_be_thinned() {
    let home = lived_in();
    // "Backup failed" has three occurrences. "Disk use" has a conversation, whose entries in the index look the same.
    let more = "
        CREATE TEMP TABLE added AS WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 300)
        SELECT seq, count + n AS number, title FROM items, numbers WHERE title IN ('Backup failed', 'Disk use');
        INSERT INTO occurrences SELECT seq, number, 9e12, title, 'cron', NULL, '', 'sloe ' || printf('%.9000c', '-') FROM added;
        INSERT INTO search_rows (item) SELECT seq FROM added ORDER BY number;
        INSERT INTO search (rowid, head, body) SELECT row, '', 'sloe' FROM search_rows ORDER BY row DESC LIMIT 600;
        INSERT INTO search_rows (item) SELECT seq FROM items WHERE title = 'Disk use';
        INSERT INTO search (rowid, head, body) SELECT max(row), '', 'the medlar logs' FROM search_rows;
        UPDATE items SET count = count + 300 WHERE seq IN (SELECT seq FROM added);
        UPDATE occurrences SET at = 1 WHERE at < 9e12 AND item IN (SELECT seq FROM added);
        UPDATE items SET closed_at = 9e12 WHERE closed_at NOT NULL;";
    home.database().execute_batch(more).unwrap();

    assert_eq!(filing(&home, "Backup failed", 4), filing(&home, "Backup failed", 303));
    assert!(filing(&home, "Backup failed", 2).1.contains("Run 2"));
    assert_eq!(number(&home, "SELECT count(*) FROM occurrences WHERE body GLOB 'sloe *'"), 2);
    assert!(home.path("data/roost.db").metadata().unwrap().len() < 1_000_000);
    let entries = "SELECT count(*) FROM search_rows JOIN items ON seq = item WHERE title = 'Backup failed'";
    assert_eq!((number(&home, entries), home.titles(&["search", "sloe"]).len()), (4, 2));

    assert_eq!(home.roost(&["delete", "--older-than", "3000d", "--yes"]).text(), "Deleted 4 old repeats.");
    assert_eq!((number(&home, entries), home.titles(&["search", "quince"]).len()), (1, 0));
    assert_eq!(home.titles(&["search", "medlar"]), ["Disk use"], "its conversation is still found");
}
