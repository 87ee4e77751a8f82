//! Bodies that are hard to lay out, in an item and in a conversation.

use std::time::Duration;

use roost_harness::{Desktop, Window, eventually};
use roost_protocol::{Entry, MAX_BODY_BYTES, Message};

use crate::report::amount;

const LONGEST_STALL: f64 = 200.0;
const WATCH_FRAMES: &str = "window.stall = 0;
    let last = performance.now();
    const frame = () => {
        const now = performance.now();
        [stall, last] = [Math.max(stall, now - last), now];
        requestAnimationFrame(frame);
    };
    frame()";

/// `start`, then `unit` as often as the limit allows.
fn filled(start: &str, unit: &str) -> String {
    start.to_owned() + &unit.repeat((MAX_BODY_BYTES - start.len()) / unit.len())
}

fn base64(bytes: usize) -> String {
    let mut random = fastrand::Rng::with_seed(11);
    (0..bytes).map(|_| if random.u8(..32) == 0 { '/' } else { random.alphanumeric() }).collect()
}

fn table() -> String {
    filled("| Host | Job | Runs | State |\n|---|---|--:|---|\n", "| web-12 | backup | 1024 | ok |\n")
}

fn wide_table() -> String {
    format!("{}|\n{}|\n{}|", "|abc".repeat(5_000), "|-".repeat(5_000), "|12".repeat(5_000))
}

pub fn measure() {
    for (name, body) in [
        ("one short line, for comparison", "Done.".to_owned()),
        ("1 MB of base64 in one line", base64(1_000_000)),
        ("5 MiB of table", table()),
        ("a table of 5,000 columns", wide_table()),
        ("5 MiB of table with one-letter cells", filled("|a|b|c|d|e|f|\n|-|-|-|-|-|-|\n", "|1|2|3|4|5|6|\n")),
        ("5 MiB of log", filled("", "12:00:00 INFO fetched https://example.org/page\n")),
        ("5 MiB of code in one-letter lines", filled("```\n", "x\n")),
        ("5 MiB of nested lists", filled("", "1. **a**\n   - [x] b\n")),
        ("5 MiB of Chinese, Arabic and emoji in one line", filled("", "备份失败فشل🎉")),
        ("one letter with 5 MiB of accents", filled("a", "\u{301}")),
    ] {
        let desktop = Desktop::default();
        desktop.write("body", body);
        let id = desktop.script("roost new --type read --title Large --body-file body").id();
        read_through(&desktop, &id, &format!("Item with {name}"));
    }
    let typed = |text| Entry::Person(Message { text, ..Message::default() });
    for (name, entries) in [
        ("1 MB of base64 from each side", vec![typed(base64(1_000_000)), Entry::Agent(base64(1_000_000))]),
        ("5 MiB of table", vec![Entry::Agent(table())]),
        ("30 tables of 5,000 columns", vec![Entry::Agent(wide_table()); 30]),
    ] {
        let desktop = Desktop::default();
        let (id, database) = (desktop.file("Large"), desktop.database());
        for entry in entries {
            roost_conversations::transcript::append(&database, &id.as_str().into(), 0, entry).unwrap();
        }
        window_on(&desktop, &id, &format!("Conversation with {name}"), |window| window.until(".reply"));
    }
}

fn read_through(desktop: &Desktop, id: &str, what: &str) {
    window_on(desktop, id, what, |window| {
        until_drawn(window);
        window.eval("document.querySelector('.show-all')?.click()");
        eventually("the whole body", || (!window.has(".show-all")).then_some(()));
    });
}

/// Opens the item, does `then`, and scrolls through it in ten leaps.
fn window_on(desktop: &Desktop, id: &str, what: &str, then: impl Fn(&Window)) {
    desktop.file("Small");
    let window = desktop.launch();
    window.shows(".item h1", "Small");
    std::thread::sleep(Duration::from_secs(2));
    let before = peak_memory(desktop, &window);
    window.eval(WATCH_FRAMES);
    desktop.roost(&["open", id]).text();
    window.shows(".item h1", "Large");
    then(&window);
    for tenth in 0..=10 {
        until_drawn(&window);
        let view = "const view = document.querySelector('.item-scroll')";
        window.eval(&format!("{view}; view.scrollTop = view.scrollHeight * {tenth} / 10"));
    }
    until_drawn(&window);
    let stall = window.eval("return stall").as_f64().unwrap();
    amount(&format!("{what}: longest frame, opened and scrolled through"), stall, "ms", Some(LONGEST_STALL));
    amount(&format!("{what}: peak memory added"), peak_memory(desktop, &window) - before, "MiB", None);
}

fn until_drawn(window: &Window) {
    let script = "return new Promise(done => setTimeout(() => requestAnimationFrame(() =>
        done(!document.querySelector('.piece[data-near][style]'))), 100))";
    eventually("the pieces in view", || (window.eval(script) == true).then_some(()));
}

/// The most that each of the app's processes has had resident, added up, in MiB.
fn peak_memory(desktop: &Desktop, window: &Window) -> f64 {
    let kibibytes = |pid: &str| -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok())
    };
    let group = desktop.script(&format!("pgrep -g {}", window.group())).text();
    group.lines().filter_map(kibibytes).sum::<f64>() / 1024.0
}
