//! Cleans up after WebKitGTK: returns freed memory to the system, and ends its leftover network process.

use roost_process::{Running, Status};
use rustix::process::{Pid, Signal, kill_process};

/// Call on the main thread while there is no webview. WebKit starts a new network process when it needs one.
pub fn clear() {
    let is_ours = |status: Status| status.parent == std::process::id() && status.name == "WebKitNetworkPr";
    for process in Running::all().filter(|process| process.status().is_some_and(is_ours)) {
        let _ = Pid::from_raw(process.id().cast_signed()).map(|pid| kill_process(pid, Signal::TERM));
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
