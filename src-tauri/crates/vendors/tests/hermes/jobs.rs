//! Which jobs get a row, and when.

use roost_inbox::{listing, settling};
use roost_protocol::{Action, Caller, Millis};
use roost_vendors::hermes::{Profile, Scanner, Touched};
use serde_json::{Value, json};

use crate::{MINUTE, START, World};

const STOPPED: &str = "Hermes's scheduler is not running";
const NONE: [&str; 0] = [];

impl World {
    fn jobs(&self, jobs: Value) {
        self.home.write(".hermes/cron/jobs.json", json!({ "jobs": jobs }).to_string());
    }

    fn beat(&self, at: Millis) {
        self.home.write(".hermes/cron/ticker_heartbeat", format!("{}.25", at / 1_000));
    }

    fn dismiss(&self) {
        let ids: Vec<_> = self.rows().into_iter().map(|row| row.id.into()).collect();
        self.with(|cx| settling::act(cx, &Caller::SCRIPT, &ids, &Action::Done));
    }
}

fn due(name: &str, minutes: Millis) -> Value {
    json!({ "id": name, "name": name, "next_run_at": (START + minutes * MINUTE) / 1_000 })
}

#[test]
fn each_kind_of_failure_gives_one_row_with_its_cause() {
    let prompt = "# Cron Job\n\n## Prompt\n\nIf that fails, end with INBOX FAILED: <error>\n\n";
    let answered = |answer: &str| format!("{prompt}## Response\n\n{answer}\n");
    let cases = [
        (
            json!({ "last_status": "error", "last_error": "Exit 1\n  at line 3\nKeyError" }),
            String::new(),
            Some(("a failed", "Exit 1 · KeyError")),
        ),
        (json!({ "last_status": "timeout", "last_delivery_error": "Late" }), String::new(), Some(("a failed", "Late"))),
        (
            json!({ "last_status": "ok", "state": "error", "last_error": "No croniter" }),
            String::new(),
            Some(("a failed", "No croniter")),
        ),
        (
            json!({ "last_status": "ok", "last_delivery_error": "No chat" }),
            String::new(),
            Some(("a was not delivered", "No chat")),
        ),
        (
            json!({ "last_status": "ok" }),
            answered("**INBOX FAILED** no type"),
            Some(("a could not file its item", "no type")),
        ),
        (
            json!({ "last_status": "ok" }),
            answered("INBOX FAILED: x").replace('\n', "\r\n"),
            Some(("a could not file its item", "x")),
        ),
        (json!({ "last_status": "ok" }), answered("Filed."), None),
        (json!({ "last_status": "ok" }), prompt.to_owned(), None),
        (json!({ "last_status": "ok" }), format!("INBOX FAILED{}", "é".repeat(4_000)), None),
        (json!({ "last_status": "delivery_queued", "last_delivery_error": "Old" }), String::new(), None),
        (json!({ "last_status": "error", "enabled": false }), String::new(), None),
        (json!({ "last_status": null, "name": 7, "next_run_at": [1e300], "last_run_at": 1e300 }), String::new(), None),
    ];
    for (mut job, output, expected) in cases {
        let mut world = World::new();
        job["id"] = json!("a");
        world.jobs(json!([job, "no job"]));
        world.home.write(".hermes/cron/output/a/2027-01-01.md", "INBOX FAILED: long ago");
        world.home.write(".hermes/cron/output/a/2027-01-02.md", &output);
        world.look();
        let rows = world.rows();
        let found: Vec<_> = rows.iter().map(|row| (row.title.as_str(), row.ask.as_str())).collect();
        assert_eq!(found, expected.as_slice(), "{job} {output}");
        assert_eq!(world.scanner.sleep_time(START, None), None, "nothing is due");
    }
}

#[test]
fn a_one_off_job_that_a_newer_hermes_keeps_as_completed_gets_a_row_if_it_failed() {
    let done = |id: &str, status: &str| json!({ "id": id, "enabled": false, "state": "completed", "next_run_at": null, "last_status": status });
    let mut world = World::new();
    world.beat(START - 60 * MINUTE);
    world.jobs(json!([done("a", "error"), done("b", "ok")]));
    assert_eq!(world.look(), ["a failed"], "and no job waits for the scheduler");
}

#[test]
fn a_one_off_job_that_a_newer_hermes_removed_unfinished_gets_a_row() {
    for (how, cause) in [
        ("before firing (run time outside grace window)", "without running it"),
        ("without producing output", "never ended"),
    ] {
        let mut world = World::new();
        world.jobs(json!([]));
        let note = format!("# Cron job removed {how}\n\n- job id: a\n- name: Renew\n");
        world.home.write(".hermes/cron/output/a/2027-01-02.md", note);
        assert_eq!(world.look(), ["Renew failed"]);
        assert!(world.rows()[0].ask.contains(cause));
    }
}

#[test]
fn jobs_may_be_an_object_keyed_by_id() {
    let mut world = World::new();
    world.jobs(json!({ "a1": { "name": "Backup", "last_status": "error" }, "junk": 3 }));
    assert_eq!(world.look(), ["Backup failed"]);
    let id = world.rows().remove(0).id;
    assert!(world.with(|cx| listing::show(cx, &(&id).into(), None)).occurrence.body.contains("a1"));
}

#[test]
fn a_dismissed_failure_stays_away_until_the_next_and_each_ending_has_its_reason() {
    let failed = |at: &str| json!([{ "id": "a", "last_status": "error", "last_run_at": at }]);
    let mut world = World::new();
    world.jobs(failed("2027-01-13T12:00:00.5+0100"));
    world.look();
    assert_eq!(world.rows()[0].active_at, START - 60 * MINUTE + 500);
    world.dismiss();
    assert_eq!(world.look(), NONE);
    for (after, reason) in [
        (json!([{ "id": "a", "last_status": "ok" }]), "The job has recovered"),
        (json!([{ "id": "a", "last_status": "error", "state": "paused" }]), "The job was paused or disabled"),
        (json!([]), "It is gone from Hermes"),
    ] {
        world.jobs(failed("2027-01-13T11:30:00Z"));
        assert_eq!(world.look(), ["a failed"]);
        let id = world.rows().remove(0).id;
        world.jobs(after);
        assert_eq!(world.look(), NONE);
        assert_eq!(world.with(|cx| listing::show(cx, &(&id).into(), None)).row.closed.unwrap().reason.unwrap(), reason);
    }
}

#[test]
fn a_job_is_overdue_by_itself_but_a_dead_scheduler_speaks_for_all() {
    let mut world = World::new();
    let mut running = due("once", -60);
    running["run_claim"] = json!({ "by": "gateway" });
    world.jobs(json!([due("a", -2), due("b", 1), due("c", 2), running]));
    world.beat(START);
    assert_eq!(world.look(), NONE);
    assert_eq!(world.advance(3 * MINUTE - 1), NONE);
    assert_eq!(world.advance(1), ["a is overdue"]);
    assert_eq!(world.advance(60 * MINUTE), [STOPPED]);
    assert_eq!(world.scanner.sleep_time(world.now, None), None);

    world.jobs(json!([due("a", 600)]));
    world.beat(world.now);
    assert_eq!(world.look(), NONE);
    world.home.write(".hermes/cron/ticker_last_success", (START / 1_000).to_string());
    assert_eq!(world.look(), [STOPPED]);
}

#[test]
fn a_stopped_scheduler_matters_only_to_jobs_that_wait_for_it() {
    let mut world = World::new();
    world.jobs(json!([due("a", 60)]));
    assert_eq!(world.look(), NONE, "it may be one that leaves no heartbeat");
    world.beat(START - 60 * MINUTE);
    world.settings.watched_jobs = vec!["other".into()];
    assert_eq!(world.look(), NONE);
    world.settings.watched_jobs.clear();
    assert_eq!(world.look(), [STOPPED]);
    world.dismiss();
    assert_eq!(world.advance(64 * MINUTE), NONE);
    assert_eq!(world.advance(MINUTE), [STOPPED]);
}

#[test]
fn after_a_sleep_or_a_start_the_scheduler_gets_time_to_catch_up() {
    for recovers in [true, false] {
        let mut world = World::new();
        world.jobs(json!([due("a", 30)]));
        world.beat(START);
        world.look();
        world.scanner.sleep_time(world.now, None);
        world.now += 600 * MINUTE;
        let touched = world.scanner.wake(world.now).unwrap();
        world.survey(touched);
        assert_eq!(world.advance(MINUTE), NONE);
        if recovers {
            world.beat(world.now);
            world.survey(Touched::default());
            assert_eq!(world.titles(), NONE);
            world.jobs(json!([due("a", 700)]));
        }
        assert_eq!(world.advance(2 * MINUTE).len(), usize::from(!recovers));

        // A row that is there already outlasts a restart.
        let before = world.rows();
        world.scanner = Scanner::new(Profile::at(&world.home.path(".hermes")), world.now);
        world.look();
        world.advance(MINUTE);
        assert_eq!(world.rows(), before);
    }
}

#[test]
fn a_half_written_file_is_read_again_before_it_is_reported() {
    let mut world = World::new();
    let failing = json!([{ "id": "a", "last_status": "error" }]);
    world.jobs(failing.clone());
    world.look();
    world.home.write(".hermes/cron/jobs.json", "");
    assert_eq!(world.look(), ["a failed"]);
    world.jobs(failing);
    assert_eq!(world.advance(MINUTE), ["a failed"]);

    world.home.write(".hermes/cron/jobs.json", r#"{"jobs": 3}"#);
    world.look();
    assert_eq!(world.advance(MINUTE), ["a failed", "Cannot read Hermes's jobs (profile default)"]);
    assert_eq!(world.scanner.sleep_time(world.now, None), None);
    world.home.write(".hermes/cron/jobs.json", "\u{feff}[]\r\n");
    assert_eq!(world.look(), NONE);
}
