//! Other machines, behind a real sshd on loopback. Both ends share this machine's cores.

use std::time::{Duration, Instant};

use roost_harness::{Desktop, Running, Scratch, Server, binary, eventually};

use crate::report::{share, time, times};
use crate::screen::{Line, Screen};
use crate::seed;
use crate::window::processor_time;

const MISSED: usize = 10_000;
const MACHINES: usize = 10;

pub fn measure() {
    arrival();
    times(
        "10,000 missed items: from the daemon's start, through ssh's login, until all are stored",
        Some(2_000.0),
        (0..3).map(|_| catch_up()),
    );
    idle();
}

fn arrival() {
    let (desktop, server) = (Desktop::default(), Server::default());
    seed::fill(&server, 1_000, 1_000);
    server.pair(&desktop, "server", &[]);
    let (_daemon, window) = (server.serve(), desktop.launch());
    desktop.until_link("server", "connected");
    window.until(".row-title");
    let (screen, row) = (Screen::of(&desktop), Line::through(&window, ".row-title"));
    let mut random = fastrand::Rng::with_seed(9);
    let filed = |_| screen.time_until_repaint(row, || drop(server.file(&seed::text(&mut random, 5))));
    times("Start of `roost new` on a server → row on screen", Some(100.0), (0..30).map(filed));
}

/// Each of the changes is a new item of 100 words, which is the dearest kind.
fn catch_up() -> f64 {
    let (laptop, server) = (Scratch::default(), Server::default());
    server.pair(&laptop, "server", &[]);
    let (daemon, first) = (server.serve(), laptop.serve());
    laptop.until_link("server", "connected");
    drop((first, daemon));
    seed::fill(&server, MISSED, MISSED);
    let (_daemon, database) = (server.serve(), laptop.database());
    let copies = "SELECT count(*) FROM items WHERE machine NOT NULL";
    let count = || database.query_row(copies, [], |row| row.get::<_, u32>(0)).unwrap_or(0) as usize;
    time(|| (laptop.start(&["serve"]), eventually("the items", || (count() > MISSED).then_some(()))))
}

fn idle() {
    let (desktop, servers) = (Desktop::default(), [(); MACHINES].map(|()| Server::default()));
    let names: Vec<String> = (0..MACHINES).map(|number| format!("server{number}")).collect();
    let start = |(server, name): (&Server, &String)| {
        seed::fill(server, 100, 100);
        server.pair(&desktop, name, &[]);
        server.serve()
    };
    let _daemons: Vec<_> = servers.iter().zip(&names).map(start).collect();
    let app = Running::start(&mut desktop.command(binary("roost-desktop")));
    names.iter().for_each(|name| drop(desktop.until_link(name, "connected")));
    std::thread::sleep(Duration::from_secs(15));

    // Each ssh leads a process group of its own.
    let links = desktop.script(&format!("pgrep -x ssh -P {}", app.pid())).text();
    let groups: Vec<u32> = links.lines().map(|pid| pid.parse().unwrap()).chain([app.pid()]).collect();
    assert_eq!(groups.len(), MACHINES + 1);
    let used = || groups.iter().map(|group| processor_time(&desktop, *group)).sum::<Duration>();
    let (before, start) = (used(), Instant::now());
    std::thread::sleep(Duration::from_secs(60));
    let percent = 100.0 * used().saturating_sub(before).as_secs_f64() / start.elapsed().as_secs_f64();
    share("Idle CPU with ten machines, all processes and their ssh", 0.2, percent);
}
