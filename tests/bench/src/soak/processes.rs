//! Which of a scratch folder's processes run, and how much memory they hold.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use roost_harness::Scratch;

/// The first whose name starts so. The test's own driver is none of Roost's.
pub fn named(scratch: &Scratch, start: &str) -> Option<u32> {
    scratch
        .processes()
        .into_iter()
        .find(|(_, name)| name.starts_with(start) && name != "WebKitWebDriver")
        .map(|(pid, _)| pid)
}

/// The names of those that are not among `services`, once they have had a moment to end.
pub fn left_beside(scratch: &Scratch, services: &BTreeMap<u32, String>) -> Vec<String> {
    let deadline = Instant::now() + Duration::from_secs(5);
    loop {
        let left: Vec<_> = scratch.processes().into_iter().filter(|(pid, _)| !services.contains_key(pid)).collect();
        if left.is_empty() || Instant::now() > deadline {
            return left.into_iter().map(|(_, name)| name).collect();
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// Resident memory that is not a file's, since code is paged in as it is first run.
pub fn mebibytes(pid: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.trim().strip_suffix(" kB"));
    kibibytes.unwrap().parse::<f64>().unwrap() / 1024.0
}
