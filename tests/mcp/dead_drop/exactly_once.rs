//! Four Roosts send 200 messages while GitHub misbehaves and their processes are killed.

use std::collections::BTreeMap;
use std::time::Duration;

use roost_harness::{Fault, GitHub, McpClient, Scratch};
use serde_json::json;

use super::team;

const EACH: usize = 50;

#[test]
fn each_message_arrives_once_under_faults_and_kills() {
    let github = GitHub::start();
    let homes: [Scratch; 4] = Default::default();
    let workers: Vec<String> = homes
        .iter()
        .zip(["ana", "ben", "cy", "di"])
        .map(|(home, login)| team::join_github(&github, home, login))
        .collect();
    for (home, own) in homes.iter().zip(&workers) {
        let peers: Vec<&str> = workers.iter().filter(|worker| *worker != own).map(String::as_str).collect();
        team::authorize(
            home,
            "claude",
            roost_protocol::dead_drop::Terms { max_attempts: 10, ..team::terms(&peers, EACH as u32) },
        );
    }
    let faults =
        [(Fault::Conflict, 0.05), (Fault::LostResponse, 0.08), (Fault::BadGateway, 0.02), (Fault::StaleRead(2), 0.08)];
    github.inject_at_random(8, &faults);

    std::thread::scope(|scope| {
        for (place, home) in homes.iter().enumerate() {
            let to = &workers[(place + 1) % 4];
            scope.spawn(move || {
                let (mut random, mut agent) =
                    (fastrand::Rng::with_seed(place as u64), McpClient::start_as(home, "claude"));
                for number in 0..EACH {
                    let question =
                        json!({ "to": to, "body": format!("{place}-{number}"), "request_id": number.to_string() });
                    if random.u8(..5) == 0 {
                        agent.begin("dead_drop_send", question.clone());
                        // Not a wait for anything: it picks the moment of the kill.
                        std::thread::sleep(Duration::from_millis(random.u64(..120)));
                        agent.kill();
                        agent = McpClient::start_as(home, "claude");
                    }
                    let is_sent = (0..10).any(|_| agent.call("dead_drop_send", question.clone()).is_object());
                    assert!(is_sent, "{}", agent.call("dead_drop_status", json!({}))["pending"]);
                }
            });
        }
    });

    github.inject_at_random(8, &[(Fault::StaleRead(2), 0.1)]);
    let mut arrivals = BTreeMap::<String, usize>::new();
    for home in &homes {
        let (mut agent, mut after, mut read) = (McpClient::start_as(home, "claude"), json!(0), 0);
        roost_harness::eventually("all of a worker's messages", || {
            let inbox = agent.call("dead_drop_inbox", json!({ "after": after }));
            for body in super::bodies(&inbox) {
                *arrivals.entry(body.to_owned()).or_default() += 1;
                read += 1;
            }
            after = inbox["next_after"].clone();
            (read >= EACH).then_some(())
        });
        assert_eq!(agent.call("dead_drop_status", json!({}))["completed"], EACH);
    }
    assert_eq!((arrivals.len(), arrivals.values().max()), (4 * EACH, Some(&1)));
    assert_eq!(github.state()["messages"].as_array().unwrap().len(), 4 * EACH);
}
