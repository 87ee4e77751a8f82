//! How many requests to GitHub a Dead Drop mailbox costs, counted by the imitation, and how much memory.

use roost_harness::GitHub;
use roost_mailbox::json::Json;
use roost_mailbox::segments::{Manifest, Segments, digest};
use roost_mailbox::{Address, Mailbox, Outgoing, Secret, new_worker_id};
use serde_json::json;

use crate::report;

pub fn measure() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    (1..=2).for_each(|version| runtime.block_on(count(version)));
    // All are kept, so that none is measured in memory that another has given back.
    let _states = [("numbers", "0"), ("nested arrays", "[[0]]"), ("small objects", r#"{"a":0}"#)].map(decode);
}

fn peak_mebibytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    peak.unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Decodes a mailbox of nearly the largest size that consists of tiny values.
fn decode((what, item): (&str, &str)) -> Option<Json> {
    const COPIES: usize = 133;
    let items = vec![item; 239_000 / (item.len() + 1)].join(",");
    let mut segments = Segments::default();
    let mut add = |segment: String| {
        let name = digest(segment.as_bytes());
        segments.add(&name, Some(segment.into_bytes())).unwrap();
        name
    };
    let part = add(format!(r#"{{"kind":"value","value":[{items}]}}"#));
    let root = add(json!({ "kind": "concat", "parts": vec![part; COPIES] }).to_string());
    let manifest = Manifest { root, bytes: COPIES * (items.len() + 1) + 1 };

    // This makes Linux count the peak afresh.
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let before = peak_mebibytes();
    let mut state = None;
    let time = report::time(|| state = Some(segments.decode(&manifest).unwrap()));
    let name = format!("Dead Drop: decoding a mailbox of 32 MB of {what}");
    report::amount(&format!("{name}, peak memory"), peak_mebibytes() - before, "MiB", Some(100.0));
    report::amount(&name, time, "ms", None);
    state
}

async fn count(version: u64) {
    let github = GitHub::start();
    github.edit(|state| state["version"] = json!(version));
    let open = || {
        let token = Secret { value: github.user("ana"), in_keyring: false };
        Mailbox::open(Address::GitHub { api: github.url(), repository: GitHub::REPOSITORY.to_owned(), token }).unwrap()
    };
    let report = |what: &str, target: Option<(usize, usize)>| {
        let requests = github.take_requests();
        let (count, conditional) = (requests.len(), requests.iter().filter(|request| request.conditional).count());
        let target = target.map(|(most, original)| {
            format!("{most}; the original makes {original}{}", if count > most { " (missed)" } else { "" })
        });
        let target = target.unwrap_or_default();
        println!(
            "| Dead Drop, version {version}: requests for {what} | {count}, {conditional} conditional | | {target} |"
        );
    };
    let (mailbox, ana, ben) = (open(), new_worker_id("ana").unwrap(), github.join("ben", "Hermes", "Docs"));
    mailbox.join(Some(&ana), "Roost", "Benchmark").await.unwrap();
    mailbox.observe(&ana).await.unwrap();
    github.take_requests();

    mailbox.observe(&ana).await.unwrap();
    report("an idle poll", Some((1, 6)));
    github.call("ben", "send_message", &json!({ "agent_id": ben, "to": ana, "body": "News", "request_id": "news" }));
    assert_eq!(mailbox.observe(&ana).await.unwrap().messages.len(), 1);
    report("a poll that finds a message", None);
    for (what, mailbox) in [("a send", mailbox), ("a send by a new process", open())] {
        let (to, body, kind) = (ben.clone(), "Which port?".to_owned(), "question".to_owned());
        mailbox.send(&ana, &Outgoing { to, body, kind, request_id: what.to_owned(), reply_to: None }).await.unwrap();
        report(what, (version == 1).then_some((3, 7)));
    }
}
