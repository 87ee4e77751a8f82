//! The window, with 10,000 open items.

use std::fs;
use std::time::{Duration, Instant};

use roost_harness::{Desktop, Running, binary, eventually, now};

use crate::command_line::waiter;
use crate::report::{share, times};
use crate::screen::{Line, Screen};
use crate::seed;

const OPEN_ITEMS: usize = 10_000;

pub fn measure() {
    let desktop = Desktop::default();
    seed::fill(&desktop, OPEN_ITEMS, OPEN_ITEMS);
    let window = desktop.launch();
    let screen = Screen::of(&desktop);
    window.until(".item h1");
    let key = |letter, line| screen.time_until_repaint(line, || screen.press(letter));

    let row = Line::through(&window, ".row.selected .row-title");
    times("Key → repaint: `j` and `k`", Some(16.0), ['j', 'k'].repeat(30).into_iter().map(|letter| key(letter, row)));
    let heading = Line::through(&window, ".item h1");
    let steps = ['j', 'k'].repeat(30).into_iter().map(|letter| key(letter, heading));
    times("Key → the next item in the reading pane, list at rest", Some(16.0), steps);
    times("Key → repaint: `e`", Some(16.0), (0..40).map(|_| key('e', row)));

    let mut random = fastrand::Rng::with_seed(9);
    let filed = |_| screen.time_until_repaint(row, || drop(desktop.file(&seed::text(&mut random, 5))));
    times("Start of `roost new` → row on screen", Some(100.0), (0..30).map(filed));

    window.press(&["j"; 20].join(" "));
    std::thread::sleep(Duration::from_secs(2));
    let (row, heading) = (Line::through(&window, ".row.selected .row-title"), Line::through(&window, ".item h1"));
    times("Key → repaint: `j` while the list scrolls", Some(16.0), (0..60).map(|_| key('j', row)));
    times("Key → the next item in the reading pane, list scrolling", Some(16.0), (0..60).map(|_| key('j', heading)));

    let after_hold = |_| {
        let id = desktop.ask("Go on?");
        let resumed = waiter(&desktop, &id);
        desktop.roost(&["open", &id]).text();
        window.until_ready_to_answer("Go on?");
        screen.press('1');
        let hold_ends = eventually("the hold", || {
            desktop
                .database()
                .query_row("SELECT held_until FROM items WHERE id = ?", [&id], |row| row.get::<_, i64>(0))
                .ok()
        });
        resumed();
        now() - hold_ends as f64
    };
    times("End of the hold → the waiting script resumes", Some(100.0), (0..8).map(after_hold));
}

/// Without the driver, and with a snooze pending, so that the daemon has a timer to keep.
pub fn measure_idle() {
    let desktop = Desktop::default();
    seed::fill(&desktop, OPEN_ITEMS, OPEN_ITEMS);
    desktop.roost(&["snooze", &desktop.file("Later"), "1w"]).text();
    let app = Running::start(&mut desktop.command(binary("roost-desktop")));
    eventually("the window", || desktop.window_id());
    let idle = || {
        std::thread::sleep(Duration::from_secs(15));
        let (before, start) = (processor_time(&desktop, app.pid()), Instant::now());
        std::thread::sleep(Duration::from_secs(60));
        100.0 * processor_time(&desktop, app.pid()).saturating_sub(before).as_secs_f64() / start.elapsed().as_secs_f64()
    };
    share("Idle CPU, all processes, window open", 0.2, idle());
    desktop.close_window();
    share("Idle CPU, all processes, in the tray", 0.2, idle());
}

/// What a process group has used, including threads that have ended.
pub fn processor_time(desktop: &Desktop, group: u32) -> Duration {
    let ticks_a_second: u64 = desktop.script("getconf CLK_TCK").text().parse().unwrap();
    let ticks = |pid: &str| -> u64 {
        let status = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
        let user_and_system = status.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
        user_and_system.map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let total: u64 = desktop.script(&format!("pgrep -g {group}")).text().lines().map(ticks).sum();
    Duration::from_millis(total * 1_000 / ticks_a_second)
}
