//! Waiting for a condition. A wait that can no longer succeed ends early.

use std::cell::RefCell;
use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

pub(crate) const TIMEOUT: Duration = Duration::from_secs(90);
/// After this many timeouts, a common cause is likely, so the remaining waits use `SHORT_TIMEOUT`.
const MOST_FULL_TIMEOUTS: usize = 3;
const SHORT_TIMEOUT: Duration = Duration::from_secs(20);

static TIMEOUTS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The files that take the standard error of this test's processes.
    static ERROR_LOGS: RefCell<Vec<PathBuf>> = RefCell::default();
}

pub(crate) fn watch_for_panics(error_log: PathBuf) {
    ERROR_LOGS.with_borrow_mut(|logs| logs.push(error_log));
}

fn panic_of_a_process() -> Option<String> {
    ERROR_LOGS.with_borrow(|logs| {
        let mut logs = logs.iter().flat_map(std::fs::read).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        // The page recovers from a panic of its own, which the app logs.
        logs.find_map(|log| {
            let log = log.replace("loaded again: panicked", "");
            Some(log[log.find("panicked at ")?..].to_owned())
        })
    })
}

#[track_caller]
pub(crate) fn poll<T>(timeout: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let (started, mut checked) = (Instant::now(), Instant::now());
    while started.elapsed() < timeout {
        if let Some(found) = look() {
            return Some(found);
        }
        if checked.elapsed() > Duration::from_secs(1) {
            checked = Instant::now();
            if let Some(message) = panic_of_a_process() {
                panic!("a process of this test {message}");
            }
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    look()
}

/// Polls until `look` returns a value. Use it where a timeout fails the test, since timeouts are counted.
#[track_caller]
pub(crate) fn wait<T>(look: impl FnMut() -> Option<T>) -> Option<T> {
    let found = poll(if TIMEOUTS.load(Ordering::Relaxed) < MOST_FULL_TIMEOUTS { TIMEOUT } else { SHORT_TIMEOUT }, look);
    TIMEOUTS.fetch_add(found.is_none().into(), Ordering::Relaxed);
    found
}

/// Waits until `look` finds something.
#[track_caller]
pub fn eventually<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    match wait(look) {
        Some(found) => found,
        None => panic!("gave up waiting for {what}"),
    }
}

/// Waits until `look` returns `expected`.
#[track_caller]
pub fn becomes<T: PartialEq<E> + Debug, E: Debug>(mut look: impl FnMut() -> T, expected: E) {
    if wait(|| (look() == expected).then_some(())).is_none() {
        assert_eq!(look(), expected);
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use crate::{Running, eventually};

    #[test]
    #[should_panic(expected = "a process of this test panicked at main.rs")]
    fn a_wait_ends_when_a_process_panics() {
        let _process = Running::start(Command::new("sh").args(["-c", "echo thread panicked at main.rs >&2; sleep 99"]));
        eventually("what never comes", || None::<()>);
    }

    #[test]
    #[should_panic(expected = "ended without saying")]
    fn a_wait_for_output_ends_with_its_process() {
        Running::start(&mut Command::new("true")).says("ready");
    }
}
