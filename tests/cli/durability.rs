//! Nothing that was acknowledged is lost, and nothing that is not ours is touched.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use roost_harness::{Scratch, binary};

fn assert_whole(home: &Scratch) {
    let database = home.database();
    assert_eq!(database.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
    let incomplete = "SELECT count(*) FROM items WHERE count != (SELECT count(*) FROM occurrences WHERE item = seq)";
    assert_eq!(database.query_row(incomplete, [], |row| row.get::<_, i64>(0)).unwrap(), 0);
}

#[test]
fn fifty_processes_filing_at_once_into_a_new_folder_lose_nothing() {
    let home = Scratch::default();
    let script = "for i in {1..50}; do
        (roost new --type read --title \"T$i\" --body x && roost new --type do --title Same --body \"$i\" --key k) &
    done; wait";
    let outcome = home.script(script);
    assert_eq!(outcome.err, "");
    assert_eq!(outcome.out.lines().collect::<HashSet<_>>().len(), 51);
    assert_eq!(home.titles(&["list"]).len(), 51);
    assert_eq!(home.show("Same")["count"], 50);
    assert_whole(&home);
}

#[test]
fn a_kill_at_any_moment_keeps_every_id_that_was_printed() {
    let home = Scratch::default();
    home.write("body", "some words to index ".repeat(2_000));
    let start = || {
        let arguments = ["new", "--type", "read", "--title", "T", "--body-file", "body"];
        home.command(binary("roost")).args(arguments).stdout(Stdio::piped()).spawn().unwrap()
    };
    let mut random = fastrand::Rng::with_seed(5);
    // The moments close in on the commit, however fast this machine is. The first ones hit set-up.
    let mut span = Duration::from_millis(2);
    let (mut printed, mut cut_short) = (Vec::new(), 0);
    while printed.len() < 20 || cut_short < 40 {
        let (mut filing, kill_at) = (start(), Instant::now() + span.mul_f64(0.5 + random.f64()));
        while Instant::now() < kill_at {
            std::thread::yield_now();
        }
        filing.kill().unwrap();
        match serde_json::from_slice::<serde_json::Value>(&filing.wait_with_output().unwrap().stdout) {
            Ok(item) => (span, _) = (span.mul_f64(0.8), printed.push(item["id"].as_str().unwrap().to_owned())),
            Err(_) => (span, cut_short) = (span.mul_f64(1.1), cut_short + 1),
        }
    }
    assert_whole(&home);
    for id in printed {
        assert_eq!(home.show(&id)["body"].as_str().unwrap().len(), 39_999);
    }
}

#[test]
fn a_write_that_does_not_fit_is_refused_and_leaves_the_database_whole() {
    let home = Scratch::default();
    home.file("Before");
    let filing = "seq 400000 | roost new --type read --title Big";
    home.script(&format!("trap '' XFSZ; ulimit -f 1024; {filing}")).fails(1, "nothing was changed");
    assert_whole(&home);

    if home.script("unshare --map-root-user --mount mount -t tmpfs none bin").code == Some(0) {
        home.install(
            "on-small-disk",
            &format!(
                "mkdir small && mount -t tmpfs -o size=1m none small && cp data/* small && export ROOST_HOME=$PWD/small
             {filing}; status=$?; rm data/*; cp small/* data; exit $status"
            ),
        );
        home.script("unshare --map-root-user --mount on-small-disk").fails(1, "is full, so nothing was changed");
        assert_whole(&home);
    } else {
        eprintln!("this system allows no private mount, so only the file size limit was tried");
    }
    home.file("After");
    assert_eq!(home.titles(&["list"]), ["After", "Before"]);
}

#[test]
fn a_database_that_is_newer_foreign_or_damaged_is_refused_untouched() {
    type Spoil = fn(&Scratch);
    let cases: [(&str, Spoil); 3] = [
        ("newer Roost", |home| home.database().pragma_update(None, "user_version", 999).unwrap()),
        ("another program", |home| {
            home.script("rm data/roost.db*").text();
            home.database().execute_batch("CREATE TABLE theirs (x)").unwrap();
        }),
        ("is damaged", |home| drop(home.script("rm data/roost.db*; seq 5000 > data/roost.db").text())),
    ];
    for (cause, spoil) in cases {
        let home = Scratch::default();
        home.file("Before");
        spoil(&home);
        let before = fs::read(home.path("data/roost.db")).unwrap();
        for command in ["roost list", "roost new --type read --title T --body x", "roost serve"] {
            home.start_script(command).finish().fails(1, cause);
        }
        assert!(fs::read(home.path("data/roost.db")).unwrap() == before, "{cause}");
    }
}

#[test]
fn a_waiter_and_a_server_stop_when_a_newer_roost_migrates_the_database() {
    let home = Scratch::default();
    let server = home.serve();
    let asker = home.start(&["ask", "Deploy?", "--wait"]);
    asker.first_error_line();
    home.database().pragma_update(None, "user_version", 999).unwrap();
    server.finish().fails(1, "newer Roost");
    asker.finish().fails(1, "newer Roost");
}

#[test]
fn the_data_is_for_its_owner_alone() {
    let home = Scratch::default();
    let server = home.start_script("umask 022; exec roost serve");
    server.says("Serving");
    home.file("Private");
    for name in ["", "roost.db", "roost.db-wal", "roost.sock"] {
        assert_eq!(fs::metadata(home.path("data").join(name)).unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
}
