//! Measures a release build against Roost's speed targets. Run it through `scripts/bench`.

#[cfg(target_os = "linux")]
mod board;
#[cfg(target_os = "linux")]
mod board_screen;
#[cfg(target_os = "linux")]
mod bodies;
#[cfg(target_os = "linux")]
mod command_line;
#[cfg(target_os = "linux")]
mod conversation;
#[cfg(target_os = "linux")]
mod dead_drop;
#[cfg(target_os = "linux")]
mod hooks;
#[cfg(target_os = "linux")]
mod light;
#[cfg(target_os = "linux")]
mod machines;
#[cfg(target_os = "linux")]
mod monitors;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
mod review;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod seed;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod storage;
#[cfg(target_os = "linux")]
mod triage;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod webhook;
#[cfg(target_os = "linux")]
mod window;

#[cfg(target_os = "linux")]
fn main() {
    let only = std::env::args().nth(1);
    report::heading();
    for (name, part) in [
        ("cli", command_line::measure as fn()),
        ("triage", triage::measure),
        ("webhook", webhook::measure),
        ("monitors", monitors::measure),
        ("storage", storage::measure),
        ("hooks", hooks::measure),
        ("window", window::measure),
        ("conversation", conversation::measure),
        ("review", review::measure),
        ("bodies", bodies::measure),
        ("board", board::measure),
        ("board-screen", board_screen::measure),
        ("dead-drop", dead_drop::measure),
        ("idle", window::measure_idle),
        ("machines", machines::measure),
        ("web", web::measure),
        ("light", light::measure),
        // Last, because it ends the run if it misses a target.
        ("soak", soak::measure),
    ] {
        if only.as_ref().is_none_or(|only| only == name) {
            part();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmarks need Linux.");
    std::process::exit(1);
}
