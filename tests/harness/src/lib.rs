//! Runs the real binaries, on a desktop of their own, in scratch folders.

#![cfg(unix)]

mod agents;
pub mod dead_drop;
#[cfg(target_os = "linux")]
mod desktop;
mod github;
mod hermes;
mod http;
mod mcp;
mod model;
mod process;
mod scratch;
mod site;
mod sshd;
#[cfg(target_os = "linux")]
mod tray;
mod webhook;
#[cfg(target_os = "linux")]
mod window;

use std::fmt::Debug;
use std::time::{Duration, Instant, SystemTime};

pub use agents::installed;
pub use github::{Fault, GitHub, GitHubRequest};
pub use http::free_port;
pub use mcp::McpClient;
pub use model::{Model, Reply};
pub use process::{Outcome, Running};
pub use scratch::{Scratch, binary};
pub use site::Site;
pub use sshd::Server;
pub use webhook::{Sender, Webhook};
#[cfg(target_os = "linux")]
pub use {desktop::Desktop, tray::Tray, window::Window};

const PATIENCE: Duration = Duration::from_secs(90);

fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let found = look();
        if found.is_some() || Instant::now() > deadline {
            return found;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Waits until `look` finds something.
#[track_caller]
pub fn eventually<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    match poll(look) {
        Some(found) => found,
        None => panic!("gave up waiting for {what}"),
    }
}

/// Waits until `look` gives `expected`.
#[track_caller]
pub fn becomes<T: PartialEq<E> + Debug, E: Debug>(mut look: impl FnMut() -> T, expected: E) {
    if poll(|| (look() == expected).then_some(())).is_none() {
        assert_eq!(look(), expected);
    }
}

/// Milliseconds since the Unix epoch.
pub fn now() -> f64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs_f64() * 1_000.0
}
