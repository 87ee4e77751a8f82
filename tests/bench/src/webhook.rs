//! Sixteen clients post items as fast as they are acknowledged, and then the daemon is killed.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use roost_harness::{Desktop, Scratch, Webhook};

use crate::report::{time, times};
use crate::screen::{Line, Screen};
use crate::seed;

const CLIENTS: u64 = 16;
const SPAN: Duration = Duration::from_secs(10);
const TARGET: f64 = 1_000.0;

pub fn measure() {
    flood("connections kept", true);
    flood("a connection for each", false);
    window_in_a_flood();
}

fn window_in_a_flood() {
    let desktop = Desktop::default();
    let webhook = Webhook::configure(&desktop, "");
    seed::fill(&desktop, 200, 200);
    let window = desktop.launch();
    let screen = Screen::of(&desktop);
    window.until(".item h1");
    let heading = Line::through(&window, ".item h1");
    let keys = || (0..40).map(|_| screen.time_until_repaint(heading, || screen.press('j'))).collect::<Vec<_>>();
    times("Key → the next item in the reading pane, webhook quiet", None, keys());
    std::thread::scope(|scope| {
        let webhook = &webhook;
        (0..CLIENTS).for_each(|client| drop(scope.spawn(move || post(webhook, client, true))));
        let in_a_flood = std::panic::catch_unwind(std::panic::AssertUnwindSafe(keys));
        desktop.configure("");
        times("… while the 16 clients post", None, in_a_flood.unwrap());
    });
}

fn flood(how: &str, keep_alive: bool) {
    let home = Scratch::default();
    let webhook = Webhook::configure(&home, "");
    let server = home.start(&["serve"]);
    webhook.connect();
    home.script("sync").text();

    let start = Instant::now();
    let (posted, beside) = std::thread::scope(|scope| {
        let webhook = &webhook;
        let clients: Vec<_> =
            (0..CLIENTS).map(|client| scope.spawn(move || post(webhook, client, keep_alive))).collect();
        let mut beside = Vec::new();
        while start.elapsed() < SPAN - Duration::from_secs(1) {
            std::thread::sleep(Duration::from_millis(250));
            beside.push(time(|| home.file("Filed beside the flood")));
        }
        std::thread::sleep(SPAN.saturating_sub(start.elapsed()));
        // In mid-flight, so that an item that was acknowledged before its commit would be missing.
        server.signal("KILL");
        (clients.into_iter().flat_map(|client| client.join().unwrap()).collect::<Vec<_>>(), beside)
    });
    let rate = posted.len() as f64 / start.elapsed().as_secs_f64();

    let database = home.database();
    let mut ids = database.prepare("SELECT id FROM items JOIN occurrences ON item = seq").unwrap();
    let stored: HashSet<String> = ids.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    let lost = posted.iter().filter(|(id, _)| !stored.contains(id)).count();
    let verdict = if rate < TARGET || lost > 0 { " (missed)" } else { "" };
    println!(
        "| Webhook, {CLIENTS} clients, {how} | {rate:.0} items a second | {lost} of {} lost | {TARGET} a second, none lost{verdict} |",
        posted.len()
    );
    times("… one post", None, posted.into_iter().map(|(_, took)| took));
    times("… `roost new` meanwhile", None, beside);
}

/// The id and the time of each item that was acknowledged before the daemon went away.
fn post(webhook: &Webhook, client: u64, keep_alive: bool) -> Vec<(String, f64)> {
    let (mut random, bearer, mut posted) = (fastrand::Rng::with_seed(client), webhook.bearer(), Vec::new());
    let mut sender = webhook.connect();
    loop {
        let (line, body) = (format!("POST /item?title=Report+{client}-{}", posted.len()), seed::text(&mut random, 40));
        let start = Instant::now();
        if !keep_alive {
            let Some(fresh) = webhook.try_connect() else { return posted };
            sender = fresh;
        }
        let Ok((status, reply)) = sender.request(&line, &[&bearer], body) else { return posted };
        assert!(status == 200 && reply["duplicate"].is_null(), "{reply}");
        posted.push((reply["id"].as_str().unwrap().to_owned(), start.elapsed().as_secs_f64() * 1e3));
    }
}
