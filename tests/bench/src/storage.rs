//! Many waiters, many repeats, deleting much, and a database or a disk that takes no write.

use std::time::Duration;

use roost_harness::{Scratch, becomes};
use roost_inbox::Context;
use roost_inbox::filing::Filing;
use roost_protocol::FileItem;
use roost_store::{Database, Durability, Home, settings};

use crate::report::{amount, time, times};
use crate::seed;

const DAY: i64 = 86_400_000;

pub fn measure() {
    waiters();
    repeats();
    locked();
    let home = Scratch::default();
    seed::fill(&home, 100_000, 10_000);
    unwritable(&home);
    deleting(&home);
}

fn waiters() {
    let home = Scratch::default();
    let ids: Vec<String> = (0..500).map(|number| home.ask(&format!("Question {number}?"))).collect();
    let _all = home.start_script(&format!("for id in {}; do roost wait $id > answer-$id & done; wait", ids.join(" ")));
    becomes(|| std::fs::read_dir(home.path("data/waiting")).map_or(0, Iterator::count), 500);
    times("`roost new`, 500 waiters, no daemon", Some(100.0), (0..200).map(|_| time(|| home.file("Report"))));
    let answer = |id: &String| {
        time(|| {
            home.roost(&["answer", id, "Yes"]).text();
            while home.read(&format!("answer-{id}")).is_empty() {
                std::thread::sleep(Duration::from_millis(1));
            }
        })
    };
    times("… `roost answer` → that waiter resumes", Some(100.0), ids[..30].iter().map(answer));
}

/// One filing a minute, of 150 words that do not change.
fn repeats() {
    let scratch = Scratch::default();
    let home = Home::at(&scratch.path("data")).unwrap();
    let database = Database::open(&home).unwrap();
    let settings = settings::load(&home, &database).unwrap().settings;
    let body = seed::text(&mut fastrand::Rng::with_seed(9), 150);
    let start = roost_harness::now() as i64 - 35 * DAY;
    for minute in 0..50_000 {
        let item = FileItem {
            title: "Disk".into(),
            key: Some("disk".into()),
            body: body.clone().into(),
            ..FileItem::default()
        };
        let now = start + minute * 60_000;
        let filing = Filing::check(item, now, &settings).unwrap();
        database.write(Durability::Relaxed, |db| filing.store(Context { db, now, settings: &settings })).unwrap();
    }
    drop(database);
    let size = home.database().metadata().unwrap().len() as f64 / 1e6;
    amount("The database after 50,000 repeats of one key", size, "MB", Some(10.0));
    let repeat = |_| time(|| scratch.file_with("Disk", &body, &["--key", "disk"]));
    times("… one more repeat", Some(10.0), (0..100).map(repeat));
    let thinning = time(|| scratch.roost(&["delete", "--older-than", "1h", "--yes"]).text());
    assert_eq!(scratch.database().query_row("SELECT count(*) FROM occurrences", [], |row| row.get(0)), Ok(100));
    amount("… deleting the 50,000 by age", thinning / 1e3, "s", None);
}

fn locked() {
    let home = Scratch::default();
    let (id, database) = (home.ask("Go on?"), home.database());
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    let waited = time(|| home.roost(&["wait", &id, "--timeout", "8"]).fails(3, "No answer yet"));
    amount("`roost wait --timeout 8`, database locked", waited / 1e3, "s", Some(8.5));
    let ran = time(|| home.roost(&["run", "--name", "job", "--", "false"]));
    amount("`roost run -- false`, database locked", ran / 1e3, "s", Some(1.5));
    drop(database);
    assert_eq!(home.titles(&["list"]), ["Go on?", "job failed"]);
}

fn unwritable(home: &Scratch) {
    let on_read_only_disk = |command: &str| {
        let script = format!("mount --bind -o ro data data && exec {command}");
        home.run("unshare", &["--map-root-user", "--mount", "bash", "-c", &script])
    };
    if on_read_only_disk("true").code != Some(0) {
        return eprintln!("This system allows no private mount, so a read-only disk is not measured.");
    }
    let list = |_| time(|| on_read_only_disk("roost list").text());
    times("`roost list`, 10,000 of 100,000 items open, read-only disk", None, (0..10).map(list));
    amount("… `roost export`", time(|| on_read_only_disk("roost export all.json").text()) / 1e3, "s", None);
}

fn deleting(home: &Scratch) {
    let (mut filings, mut outcome) = (Vec::new(), None);
    let whole = time(|| {
        let deleting = home.start(&["delete", "--older-than", "1h", "--yes"]);
        while deleting.is_running() {
            filings.push(time(|| home.file("Meanwhile")));
            std::thread::sleep(Duration::from_millis(100));
        }
        outcome = Some(deleting.finish().text());
    });
    assert_eq!(outcome.as_deref(), Some("Deleted 90000 items."));
    amount("Deleting 90,000 of 100,000 items", whole / 1e3, "s", Some(20.0));
    let slowest = filings.iter().copied().fold(0.0, f64::max);
    times("… `roost new` meanwhile", Some(100.0), filings);
    amount("… the slowest of those", slowest, "ms", Some(500.0));
}
