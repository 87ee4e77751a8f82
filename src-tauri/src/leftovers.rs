//! What WebKitGTK leaves behind: freed memory, and once its last page is gone a network process.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

/// For the main thread, while there is no webview. WebKit starts another process when it next needs one.
pub fn clear() {
    let children = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    let is_network = |pid: &&str| fs::read(format!("/proc/{pid}/comm")).is_ok_and(|name| name == b"WebKitNetworkPr\n");
    for pid in children.split_whitespace().filter(is_network).filter_map(|pid| Pid::from_raw(pid.parse().ok()?)) {
        let _ = kill_process(pid, Signal::TERM);
    }
    give_back_freed_memory();
}

pub fn give_back_freed_memory() {
    #[cfg(target_env = "gnu")]
    {
        #[expect(unsafe_code, reason = "it may be called at any time, from any thread")]
        unsafe extern "C" {
            safe fn malloc_trim(keep: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
