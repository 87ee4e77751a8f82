//! A database that another program has locked, a disk that takes no write, and an export that is cut off.

use roost_harness::{Scratch, becomes};
use rusqlite::Connection;

use super::{names, number};

/// Keeps out writers, and with `EXCLUSIVE` readers too, until the result is dropped.
fn lock(home: &Scratch, mode: &str) -> Connection {
    let database = home.database();
    database.execute_batch(&format!("PRAGMA locking_mode = {mode}; BEGIN IMMEDIATE; SELECT * FROM items")).unwrap();
    database
}

#[test]
fn a_wait_ends_as_a_timeout_while_the_database_is_locked_and_the_answer_is_collected_later() {
    for mode in ["NORMAL", "EXCLUSIVE"] {
        let home = Scratch::default();
        let id = home.ask("Deploy?");
        home.configure("user_name = \"Ada\"");
        let locked = lock(&home, mode);
        let (patient, asker) = (home.start(&["wait", &id]), home.start(&["ask", "Another?", "--timeout", "1"]));
        home.roost(&["wait", &id, "--timeout", "1"]).fails(3, "No answer yet");
        asker.finish().fails(1, "has locked");
        drop(locked);
        home.roost(&["answer", &id, "Yes"]).text();
        assert_eq!(patient.finish().text(), "Yes");
    }
}

#[test]
fn an_answer_that_was_given_is_collected_while_the_database_is_locked() {
    let home = Scratch::default();
    let id = home.ask("Deploy?");
    home.roost(&["answer", &id, "Yes"]).text();
    let locked = lock(&home, "NORMAL");
    assert_eq!(home.roost(&["wait", &id, "--timeout", "8"]).text(), "Yes");
    drop(locked);
    home.file("Anything");
    assert_eq!(number(&home, "SELECT count(*) FROM items WHERE collected_at NOT NULL"), 1);
}

#[test]
fn runs_and_pings_return_while_the_database_is_locked_and_are_recorded_afterwards() {
    for mode in ["NORMAL", "EXCLUSIVE"] {
        let home = Scratch::default();
        home.script("roost run --name mended -- false; roost run --name pinged -- false; true").text();
        let locked = lock(&home, mode);
        let failed =
            home.start(&["run", "--name", "nightly", "--every", "1h", "--", "sh", "-c", "echo No space; exit 7"]);
        let failed = failed.finish();
        assert_eq!((failed.code, failed.err.as_str()), (Some(7), ""));
        home.script("roost run --name mended -- false; roost run --name mended -- true && roost ping pinged").text();
        home.script("cp -r data/pending again").text();
        drop(locked);

        assert_eq!(home.titles(&["list"]), ["nightly failed"]);
        assert!(home.show("nightly failed")["body"].as_str().unwrap().contains("No space"));
        assert_eq!(number(&home, "SELECT count(*) FROM heartbeats WHERE NOT heartbeat ->> 'running'"), 1);
        // As if the process that stored them had been killed before it removed them.
        home.script("cp again/* data/pending; echo '{' > data/pending/broken.json").text();
        assert_eq!(home.show("nightly failed")["count"], 1);
        assert_eq!(names(&home, "data/pending"), [""; 0]);
    }
}

#[test]
fn a_daemon_records_a_run_by_itself_once_the_lock_is_gone() {
    let home = Scratch::default();
    let _daemon = home.serve();
    let locked = lock(&home, "NORMAL");
    assert_eq!(home.start(&["run", "--name", "nightly", "--", "false"]).finish().err, "");
    drop(locked);
    becomes(|| number(&home, "SELECT count(*) FROM items WHERE title = 'nightly failed'"), 1);
}

#[test]
fn a_writer_rings_only_for_the_items_that_it_changes_and_clears_away_a_dead_waiter() {
    let home = Scratch::default();
    let (answered, abandoned) = (home.ask("Deploy?"), home.ask("Clean up?"));
    let [waiter, killed] = [&answered, &abandoned].map(|id| home.start(&["wait", id]));
    becomes(|| names(&home, "data/waiting").iter().filter(|name| name.contains('.')).count(), 2);
    drop(killed);
    home.file("Something else");
    home.roost(&["answer", &answered, "Yes"]).text();
    assert_eq!((waiter.finish().text().as_str(), names(&home, "data/waiting").len()), ("Yes", 1));
    home.roost(&["withdraw", &abandoned]).text();
    assert_eq!(names(&home, "data/waiting"), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_or_read_only_disk_can_be_listed_searched_and_exported() {
    if Scratch::default().script("unshare --map-root-user --mount mount -t tmpfs none bin").code != Some(0) {
        return eprintln!("this system allows no private mount, so no disk could be filled");
    }
    let (closed, crashed, earlier) = (Scratch::default(), Scratch::default(), super::lived_in());
    closed.file_with("Disk use", "quince", &[]);
    // Its newest write is in the log alone.
    let daemon = crashed.serve();
    crashed.file_with("Disk use", "quince", &[]);
    drop(daemon);
    crashed.script("rm data/roost.db-shm data/roost.sock").text();

    for home in [closed, crashed, earlier] {
        for spoil in ["cat /dev/zero > 'a?b #1/filler'", "mount -o remount,ro 'a?b #1'"] {
            let script = format!(
                "mkdir -p 'a?b #1'; mount -t tmpfs -o size=8m none 'a?b #1'; cp -r data/* 'a?b #1'; {spoil} 2>/dev/null
                 set -e; export ROOST_HOME=$PWD/'a?b #1'; rm -rf all.json moved
                 roost list; roost search quince; roost export all.json
                 if roost new --type read --title Refused --body x; then exit 9; fi
                 export ROOST_HOME=$PWD/moved; roost import all.json; roost search quince"
            );
            let outcome = home.run("unshare", &["--map-root-user", "--mount", "bash", "-c", &script]);
            assert_eq!((outcome.code, outcome.out.matches("Disk use").count()), (Some(0), 3), "{spoil}: {outcome:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_that_is_killed_leaves_no_file() {
    let home = Scratch::default();
    home.file("Private");
    home.write("data/outputs/long-1.txt", "A long output. ".repeat(4_000_000));
    home.script("mkdir out").text();
    let export = home.start(&["export", "out/all.json"]);
    let has_begun = || home.script(&format!("ls -l /proc/{}/fd", export.pid())).out.contains("/out/");
    roost_harness::eventually("the export to begin", || has_begun().then_some(()));
    export.signal("KILL");
    assert_eq!(export.finish().code, None);
    assert_eq!(names(&home, "out"), [""; 0]);
}
