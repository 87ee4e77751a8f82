//! Jobs that are expected to report in, on a clock that is wrong for a while.

mod support;

use roost_engine::Role::Local;
use roost_engine::runs::{Job, JobEvent};
use support::{DAY, HOUR, World};

#[test]
fn a_ping_with_the_clock_a_year_ahead_does_not_silence_any_watchdog() {
    let world = World::new("");
    let ping = |name: &str| {
        let job = Job { name: name.to_owned(), every: Some(HOUR), launch: None };
        world.engine.report_job(Local, &job, &JobEvent::Pinged).unwrap();
    };
    ping("other");
    world.pass(365 * DAY);
    ping("sync");
    world.pass(-365 * DAY);
    assert_eq!(world.outline().needs_you.len(), 0);
    // A clock that moves while the machine's time awake does not reads as a sleep, which earns one more interval.
    for _ in 0..3 {
        world.pass(2 * HOUR);
        world.outline();
    }
    assert_eq!(world.outline().needs_you.len(), 2);
}
