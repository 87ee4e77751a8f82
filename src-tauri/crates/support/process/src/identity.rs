//! Whether a process is still there.

use serde::{Deserialize, Serialize};

use crate::table::Running;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Process {
    pub pid: u32,
    /// Tells it from a later process with the same number, where the system says.
    started: Option<u64>,
    /// A number from inside a container means nothing outside it.
    namespace: Option<String>,
}

fn own_namespace() -> Option<String> {
    Some(std::fs::read_link("/proc/self/ns/pid").ok()?.to_string_lossy().into_owned())
}

/// `None` for a process that has ended, whether or not its parent has noticed.
fn start_time(pid: u32) -> Option<u64> {
    Running::with_id(pid)?.status().filter(|status| !status.is_zombie).map(|status| status.started)
}

impl Process {
    pub fn with_id(pid: u32) -> Self {
        Self { pid, started: start_time(pid), namespace: own_namespace() }
    }

    /// False where that cannot be known.
    pub fn is_gone(&self) -> bool {
        match self.started {
            _ if self.namespace != own_namespace() => false,
            Some(started) => start_time(self.pid) != Some(started),
            None => !exists(self.pid),
        }
    }
}

#[cfg(unix)]
fn exists(pid: u32) -> bool {
    use rustix::process::{Pid, test_kill_process};
    Pid::from_raw(pid.cast_signed()).is_none_or(|pid| test_kill_process(pid) != Err(rustix::io::Errno::SRCH))
}

#[cfg(not(unix))]
fn exists(_: u32) -> bool {
    true
}
