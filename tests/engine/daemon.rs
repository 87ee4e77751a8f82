//! The daemon's loop. Tokio's timers are paused, and run ahead whenever the daemon has nothing to do.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use crate::support::{DAY, HOUR, MINUTE, START, World};
use chrono::Timelike;
use roost_daemon::Running;
use roost_engine::daemon_socket::DaemonKind;
use roost_protocol::*;
use tokio::sync::broadcast::Receiver;

struct Watch {
    events: Receiver<Event>,
    running: Running,
}

impl Watch {
    async fn start(world: &World) -> Self {
        let (_, running, events) = world.start_daemon(DaemonKind::Desktop).await;
        Self { events, running }
    }

    /// The alerts that the daemon gives when it is left to run, with the wall clock standing still.
    async fn alerts(&mut self) -> Vec<Alert> {
        for _ in 0..10 {
            tokio::time::sleep(Duration::from_secs(6)).await;
        }
        let events = std::iter::from_fn(|| self.events.try_recv().ok());
        events.filter_map(|event| if let Event::Alert(alert) = event { Some(alert) } else { None }).collect()
    }
}

#[tokio::test(start_paused = true)]
async fn rule_5_a_burst_gives_one_alert_with_the_most_urgent_first() {
    let world = World::new("");
    let mut watch = Watch::start(&world).await;
    let report = world.file("Report", None);
    assert_eq!(watch.alerts().await, []);
    world.advance(900);
    let (patient, pressing) = (world.ask("Patient?", None), world.ask("Pressing?", Some("1h")));
    world.advance(900);
    assert_eq!(watch.alerts().await, []);
    world.advance(100);
    let alert =
        Alert { title: "manual".into(), body: "Pressing?\nand 2 more".into(), ids: vec![pressing, patient, report] };
    assert_eq!(watch.alerts().await, [alert]);
}

#[tokio::test(start_paused = true)]
async fn rule_7_a_repeat_alerts_again_only_once_the_item_was_seen() {
    let world = World::new("");
    let mut watch = Watch::start(&world).await;
    for (seen_before, alerts) in [(false, 1), (false, 0), (true, 1)] {
        if seen_before {
            world.call(&Caller::WINDOW, MarkSeen { id: world.outline().inbox[0].clone() });
        }
        world.file("Backup failed", Some("backup"));
        world.advance(MINUTE);
        assert_eq!(watch.alerts().await.len(), alerts);
    }
}

#[tokio::test(start_paused = true)]
async fn rule_10_what_fell_due_during_sleep_fires_on_waking() {
    let world = World::new("");
    let id = world.file("Report", None);
    world.snooze(&Caller::SCRIPT, &id, "8h");
    let mut watch = Watch::start(&world).await;
    assert_eq!(watch.alerts().await, []);
    // The wall clock jumps while timers have seen only minutes go by, as after a suspend.
    world.advance(9 * HOUR);
    assert_eq!(watch.alerts().await[0].title, "Back from snooze · manual: Report");
}

#[tokio::test(start_paused = true)]
async fn what_came_while_the_app_was_closed_is_announced_except_at_the_first_launch() {
    let world = World::new("");
    for alerts in [0, 1] {
        world.file("Report", None);
        world.advance(MINUTE);
        let mut watch = Watch::start(&world).await;
        assert_eq!(watch.alerts().await.len(), alerts);
        watch.running.stop().await;
    }
}

#[tokio::test(start_paused = true)]
async fn quiet_hours_and_a_pause_hold_alerts_back_until_they_end() {
    let hour = roost_inbox::when::local(START).hour();
    let world = World::new(&format!("quiet_hours = '{hour}:00-{}:00'", (hour + 22) % 24));
    let mut watch = Watch::start(&world).await;
    world.file("Report", None);
    world.advance(20 * HOUR);
    assert_eq!(watch.alerts().await, []);
    world.call(&Caller::SCRIPT, Pause { paused: true });
    world.advance(2 * HOUR);
    assert_eq!(watch.alerts().await, []);
    world.call(&Caller::SCRIPT, Pause { paused: false });
    assert_eq!(watch.alerts().await.len(), 1);
}

#[cfg(unix)]
#[tokio::test(start_paused = true)]
async fn notify_command_waits_its_time_and_skips_what_was_seen() {
    let world = World::new("notify_command = 'true'\nnotify_after_minutes = 10");
    let mut watch = Watch::start(&world).await;
    let database = roost_store::Connection::open(world.home.database()).unwrap();
    let relayed = || -> Option<String> {
        database
            .query_row("SELECT group_concat(title) FROM items WHERE relayed_at OR relay_tries", [], |row| row.get(0))
            .unwrap()
    };
    world.call(&Caller::WINDOW, MarkSeen { id: world.ask("Seen?", None) });
    world.ask("Unseen?", None);
    world.advance(9 * MINUTE);
    watch.alerts().await;
    assert_eq!(relayed(), None);
    world.advance(MINUTE);
    watch.alerts().await;
    assert_eq!(relayed().as_deref(), Some("Unseen?"));
}

#[cfg(unix)]
#[tokio::test(start_paused = true)]
async fn a_failing_notify_command_is_tried_with_growing_pauses_until_the_row_is_seen() {
    let world = World::new("notify_command = 'false'\nnotify_after_minutes = 0");
    let mut watch = Watch::start(&world).await;
    let id = world.ask("Deploy?", None);
    let database = roost_store::Connection::open(world.home.database()).unwrap();
    let mut tries_after = async |time| -> i64 {
        world.advance(time);
        // Twice, since a run may be given up only after its time limit.
        for _ in 0..2 {
            watch.alerts().await;
        }
        database.query_row("SELECT relay_tries FROM items WHERE id = ?", [&id], |row| row.get(0)).unwrap()
    };
    for (seconds, tries) in [(0, 1), (4, 1), (1, 2), (14, 2), (1, 3), (44, 3), (1, 4)] {
        assert_eq!(tries_after(seconds * 1_000).await, tries);
    }
    world.call(&Caller::WINDOW, MarkSeen { id: id.clone() });
    assert_eq!(tries_after(DAY).await, 4);
}

#[tokio::test(start_paused = true)]
async fn rule_13_with_nothing_due_the_daemon_does_not_wake() {
    let world = World::new("");
    world.ask("Deploy?", None);
    let mut watch = Watch::start(&world).await;
    watch.alerts().await;
    let glances = world.glances.load(SeqCst);
    assert!(glances > 0);
    tokio::time::sleep(Duration::from_millis(DAY as u64)).await;
    assert_eq!(world.glances.load(SeqCst), glances);
}

#[tokio::test]
async fn a_conversation_with_no_session_keeps_no_task() {
    let world = World::new("");
    let (daemon, _running, _) = world.start_daemon(DaemonKind::Headless).await;
    for number in 0..100 {
        let item = world.file(&format!("Report {number}"), None);
        daemon.call(&Caller::WINDOW, StopTurn { item }).await.unwrap();
    }
    // The daemon has a few of its own.
    let freed = async {
        while tokio::runtime::Handle::current().metrics().num_alive_tasks() > 30 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), freed).await.expect("the tasks to end");
}
