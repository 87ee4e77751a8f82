//! The soak run: a large folder, steady traffic and kills at random moments. Unlike the other parts, it fails when it misses.
//!
//! `ROOST_SOAK_PERCENT` scales it down, for a debug build.

mod processes;
mod traffic;

use std::process::Stdio;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use roost_harness::{Desktop, Webhook, Window, becomes, binary, eventually};

use roost_protocol::{Addressee, Message, Request, Say};
use serde_json::json;

use self::traffic::Traffic;
use crate::{report, seed};

const ITEMS: usize = 100_000;
/// Each kills an agent and then the app.
const APP_ROUNDS: usize = 12;
/// Each kills a `roost new` and then `roost serve`.
const SERVER_ROUNDS: usize = 88;
const STEADY_MILLISECONDS: usize = 24_000;
/// In percent, from the middle third of a steady run to the last.
const MOST_GROWTH: f64 = 10.0;

struct Soak<'a> {
    desktop: &'a Desktop,
    traffic: &'a Traffic,
    random: Rng,
    kills: usize,
    /// The items whose one message the window has acknowledged.
    conversations: Vec<String>,
}

pub fn measure() {
    let percent: usize = std::env::var("ROOST_SOAK_PERCENT").map_or(100, |percent| percent.parse().unwrap());
    let (scaled, start) = (|full: usize| (full * percent).div_ceil(100), Instant::now());
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    let traffic = Traffic::new(Webhook::configure(&desktop, &desktop.read("data/config.toml")));
    seed::fill(&desktop, scaled(ITEMS), 200.min(scaled(ITEMS)));
    let services = desktop.processes();

    let mut soak =
        Soak { desktop: &desktop, traffic: &traffic, random: Rng::with_seed(10), kills: 0, conversations: vec![] };
    let steady = Duration::from_millis(scaled(STEADY_MILLISECONDS).max(6_000) as u64);
    let memory = traffic.during(|| {
        (0..scaled(APP_ROUNDS)).for_each(|_| soak.kill_agent_and_app());
        (0..scaled(SERVER_ROUNDS)).for_each(|_| soak.kill_writer_and_server());
        [("the app, an agent streaming", soak.steady_app(steady)), ("`roost serve`", soak.steady_server(steady))]
    });

    let left = processes::left_beside(&desktop, &services);
    let database = desktop.database();
    let count = |query: &str, values: &[&String]| -> usize {
        database.query_row(query, rusqlite::params_from_iter(values), |row| row.get::<_, u32>(0)).unwrap() as usize
    };
    let filed = traffic.acknowledged();
    let stored = "SELECT count(*) FROM items JOIN occurrences ON item = seq WHERE id = ? AND occurrences.title = ?";
    let said = "SELECT count(*) FROM lines WHERE item = ? AND entry ->> '$.person.text' NOT NULL";
    let lost = filed.iter().filter(|(id, title)| count(stored, &[id, title]) != 1).count()
        + soak.conversations.iter().filter(|item| count(said, &[item]) != 1).count();
    let integrity: String = database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    let working = count("SELECT count(*) FROM items WHERE working", &[]);

    let (items, kills, acknowledged) = (scaled(ITEMS), soak.kills, filed.len() + soak.conversations.len());
    println!("| Soak: {items} items, {kills} kills | {lost} of {acknowledged} acknowledged writes lost | | none |");
    println!("| … processes left | {} | | none |", left.len());
    println!("| … SQLite's integrity check | {integrity} | | ok |");
    for (daemon, (before, after)) in memory {
        let what = format!("… memory growth of {daemon}, from {before:.1} to {after:.1} MiB");
        report::amount(&what, (after / before - 1.0) * 100.0, "%", Some(MOST_GROWTH));
    }
    report::amount("… the whole run", start.elapsed().as_secs_f64(), "s", None);
    let is_flat = memory.iter().all(|(_, (before, after))| *after <= before * (1.0 + MOST_GROWTH / 100.0));
    assert!(
        lost == 0 && left.is_empty() && integrity == "ok" && working == 0 && is_flat,
        "left: {left:?}; working: {working}"
    );
}

impl Soak<'_> {
    fn pause(&mut self, longest: u64) {
        sleep(Duration::from_micros(self.random.u64(..longest * 1_000)));
    }

    fn kill(&mut self, pid: u32) {
        self.desktop.script(&format!("kill -KILL {pid}")).text();
        self.kills += 1;
    }

    /// Starts a conversation as the page does, and gives the agent's process.
    fn say(&mut self, window: &Window, words: &str) -> u32 {
        let message = Message { text: words.to_owned(), ..Message::default() };
        let say = Say {
            to: Addressee::New { agent: Some("fake".to_owned()), cwd: None, in_worktree: false },
            message,
            unenforced_for: None,
        };
        let request = json!(json!(Request::from(say)).to_string());
        let reply =
            window.eval(&format!("return __TAURI__.core.invoke('call', {{ token: ROOST_TOKEN, request: {request} }})"));
        let item: String = serde_json::from_str(reply.as_str().unwrap()).unwrap();
        self.desktop.roost(&["open", &item]).text();
        self.conversations.push(item);
        eventually("the agent", || processes::named(self.desktop, "fake-agent"))
    }

    fn until_idle(&self) {
        let working =
            || self.desktop.database().query_row("SELECT count(*) FROM items WHERE working", [], |row| row.get(0));
        becomes(working, Ok(0));
        becomes(|| processes::named(self.desktop, "fake-agent"), None);
    }

    /// An agent that hangs has left a child in a session of its own, and outlives the app.
    fn kill_agent_and_app(&mut self) {
        let window = self.desktop.launch();
        self.until_idle();
        for kills_the_app in [false, true] {
            let words = if self.random.u8(..3) == 0 { "hang" } else { "stream" };
            let agent = self.say(&window, words);
            self.pause(900);
            if kills_the_app {
                self.kill(processes::named(self.desktop, "roost-desktop").unwrap());
            } else {
                self.kill(agent);
                self.until_idle();
            }
        }
        // Dropping the window would end them, and so hide any that stayed.
        becomes(|| processes::named(self.desktop, "WebKit"), None);
    }

    /// The moments reach from the start of each process to well into its work.
    fn kill_writer_and_server(&mut self) {
        let server = self.desktop.start(&["serve"]);
        self.pause(350);
        loop {
            let title = format!("Guest {}", self.random.u64(..));
            let mut command = self.desktop.command(binary("roost"));
            command.args(["new", "--type", "read", "--key", "guest", "--title", &title, "--body", "Text."]);
            let mut writer = command.stdout(Stdio::piped()).spawn().unwrap();
            self.pause(15);
            writer.kill().unwrap();
            let outcome = writer.wait_with_output().unwrap();
            if let Ok(item) = serde_json::from_slice::<serde_json::Value>(&outcome.stdout) {
                self.traffic.note(item["id"].as_str().unwrap(), &title);
            }
            // One that had ended already does not count.
            if outcome.status.code().is_none() {
                self.kills += 1;
                break;
            }
            assert!(outcome.status.success());
        }
        assert!(server.is_running(), "{}", server.err());
        self.kill(server.pid());
    }

    fn steady_app(&mut self, span: Duration) -> (f64, f64) {
        let window = self.desktop.launch();
        self.until_idle();
        self.say(&window, "stream");
        let app = processes::named(self.desktop, "roost-desktop").unwrap();
        let memory = self.watch_memory(app, span);
        window.press("ctrl+q");
        window.click("dialog.quitting .primary", "");
        becomes(|| processes::named(self.desktop, "roost-desktop").or(processes::named(self.desktop, "WebKit")), None);
        memory
    }

    fn steady_server(&mut self, span: Duration) -> (f64, f64) {
        let server = self.desktop.serve();
        let memory = self.watch_memory(server.pid(), span);
        self.desktop.script(&format!("kill {}", server.pid())).text();
        server.finish().text();
        memory
    }

    /// The first third is left for caches to fill.
    fn watch_memory(&self, pid: u32, span: Duration) -> (f64, f64) {
        let third = || {
            let before = self.traffic.posted.load(SeqCst);
            let sample = |_| {
                sleep(span / 30);
                processes::mebibytes(pid)
            };
            let samples = (0..10).map(sample).collect();
            assert!(self.traffic.posted.load(SeqCst) > before, "the webhook took nothing");
            report::median(samples)
        };
        third();
        (third(), third())
    }
}
