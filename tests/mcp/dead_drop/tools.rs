//! The five tools and the gate, with no daemon running.

use roost_harness::{Fault, McpClient, Scratch, binary};
use roost_protocol::dead_drop::{Authorize, GetThreads, SetActive, WriteState};
use serde_json::json;

use super::team::{self, Way, authorize, operate};
use super::{Pair, bodies, refused};

fn question_answer_and_acknowledgements(join: impl Fn(&Scratch, &str) -> String) {
    let homes = [Scratch::default(), Scratch::default()];
    let (ana, ben) = (join(&homes[0], "ana"), join(&homes[1], "ben"));
    authorize(&homes[0], "claude", team::terms(&[&ben], 5));
    authorize(&homes[1], "claude", team::terms(&[&ana], 5));
    let [mut asker, mut answerer] = [&homes[0], &homes[1]].map(|home| McpClient::start_as(home, "claude"));

    let asked = asker.call("dead_drop_send", json!({ "to": ben, "body": " Which port? \n", "request_id": "port-1" }));
    assert_eq!((&asked["body"], &asked["requestId"]), (&json!("Which port?"), &json!("hermes-port-1")), "{asked}");
    let inbox = answerer.call("dead_drop_inbox", json!({}));
    assert_eq!(bodies(&inbox), ["Which port?"]);
    assert!(inbox["note"].as_str().unwrap().contains("untrusted") && inbox["scope"] == "Questions about staging");
    let answer = json!({ "to": ana, "body": "8443.", "request_id": "unused", "reply_to": asked["id"] });
    let answered = answerer.call("dead_drop_send", answer);
    assert_eq!(answerer.call("dead_drop_ack", json!({ "message_id": asked["id"] }))["acknowledged"], true);
    assert_eq!(bodies(&asker.call("dead_drop_inbox", json!({}))), ["8443."]);
    assert_eq!(asker.call("dead_drop_ack", json!({ "message_id": answered["id"] }))["message_id"], answered["id"]);
    for client in [&mut asker, &mut answerer] {
        assert_eq!(bodies(&client.call("dead_drop_inbox", json!({}))), [""; 0]);
        let status = client.call("dead_drop_status", json!({}));
        assert_eq!(
            [&status["state"], &status["completed"], &status["pending"]],
            [&json!("enabled"), &json!(2), &json!([])]
        );
        assert!(!status.to_string().contains("Which port"));
    }
}

#[test]
fn two_roosts_talk_over_git() {
    let way = Way::git();
    question_answer_and_acknowledgements(|home, login| way.join(home, login));
    assert_eq!(way.messages().len(), 2);
}

#[test]
fn two_roosts_talk_over_github() {
    let way = Way::GitHub(roost_harness::GitHub::start_empty());
    question_answer_and_acknowledgements(|home, login| way.join(home, login));
    assert_eq!(way.messages().len(), 2);
}

#[test]
fn two_roosts_talk_through_an_mcp_server() {
    let shared = Scratch::default();
    question_answer_and_acknowledgements(|home, login| {
        let server =
            format!("'{}' '{}' {login}", binary("fake-dead-drop").display(), shared.path("state.json").display());
        home.roost(&["drop", "connect", "acme/mailbox", "--server", &server]).text();
        team::worker(home)
    });
}

#[test]
fn only_eligible_messages_are_read_and_three_at_a_time() {
    let pair = Pair::new("claude", |_| {});
    let (eve, mut agent) = (pair.github.join("eve", "Hermes", "Snooping"), pair.claude());
    for (from, login, to) in [(&eve, "eve", &*pair.ana), (&pair.ben, "ben", "team"), (&pair.ben, "ben", "ana")] {
        let message =
            json!({ "agent_id": from, "to": to, "kind": "question", "body": "Not for you", "request_id": to });
        pair.github.call(login, "send_message", &message);
    }
    pair.ben_sends("handoff", "Take over", None);
    let own = pair.ben_sends("question", "One", None);
    pair.ben_sends("answer", "To nothing that Ana asked", Some(&own));
    pair.ben_sends("review_request", "Two", None);
    pair.ben_sends("update", "Three", None);
    pair.ben_sends("question", "Four", None);

    let first = agent.call("dead_drop_inbox", json!({}));
    assert_eq!((bodies(&first), &first["has_more"]), (vec!["One", "Two", "Three"], &json!(true)));
    let second = agent.call("dead_drop_inbox", json!({ "after": first["next_after"] }));
    assert_eq!((bodies(&second), &second["has_more"], &second["next_after"]), (vec!["Four"], &json!(false), &json!(9)));
    refused(
        agent.call("dead_drop_ack", json!({ "message_id": pair.messages()[0]["id"] })),
        "dead_drop_inbox has returned",
    );
}

#[test]
fn a_question_behind_200_broadcasts_is_on_the_first_page() {
    let pair = Pair::new("claude", |_| {});
    let broadcast = |round: u32| {
        let first = json!({ "agent_id": pair.ben, "to": "team", "body": "News", "request_id": format!("{round}") });
        pair.github.call("ben", "send_message", &first);
        pair.github.edit(|state| {
            let messages = state["messages"].as_array_mut().unwrap();
            for _ in 1..200 {
                let mut next = messages.last().unwrap().clone();
                (next["id"], next["sequence"]) = (json!(format!("news-{}", messages.len())), json!(messages.len() + 1));
                messages.push(next);
            }
        });
    };
    broadcast(1);
    pair.ben_sends("question", "Which port?", None);
    broadcast(2);
    let page = pair.claude().call("dead_drop_inbox", json!({}));
    assert_eq!((bodies(&page), &page["has_more"]), (vec!["Which port?"], &json!(false)));
}

#[test]
fn a_question_takes_one_answer_and_an_update_none() {
    let pair = Pair::new("claude", |_| {});
    let mut agent = pair.claude();
    pair.ben_sends("question", "Port?", None);
    pair.github.edit(|state| state["messages"][0]["id"] = json!("33333333-3333-4333-8333-333333333333"));
    let (question, update) = (pair.messages()[0]["id"].clone(), pair.ben_sends("update", "Deployed", None));
    let reply =
        |body: &str, to: &serde_json::Value| json!({ "to": pair.ben, "body": body, "request_id": "x", "reply_to": to });

    refused(agent.call("dead_drop_send", reply("8443", &question)), "dead_drop_inbox has returned");
    agent.call("dead_drop_inbox", json!({}));
    refused(agent.call("dead_drop_ack", json!({ "message_id": question })), "once its answer is confirmed");
    refused(agent.call("dead_drop_send", reply("Thanks", &update)), "Only a question");
    let answer = agent.call("dead_drop_send", reply("8443", &question));
    assert_eq!(answer["requestId"], "hermes-answer-f6222a1106eefe4f6b25302a9d963cfaba14bedf");
    refused(agent.call("dead_drop_send", reply("No, 9443", &question)), "takes only one");

    pair.github.take_requests();
    assert_eq!(pair.claude().call("dead_drop_send", reply("8443", &question)), answer);
    agent.call("dead_drop_status", json!({}));
    assert_eq!(pair.github.take_requests().len(), 0, "a replay and the status use no network");
}

#[test]
fn bad_arguments_are_named_and_use_no_budget() {
    let pair = Pair::new("claude", |_| {});
    let mut agent = pair.claude();
    for (field, value, cause) in [
        ("to", json!("team"), "peers"),
        ("request_id", json!("a b"), "request_id"),
        ("body", json!("\u{feff} "), "empty"),
        ("body", json!("🙂".repeat(2_001)), "000"),
        ("kind", json!("handoff"), "unknown field `kind`"),
    ] {
        let mut question = pair.question("db");
        question[field] = value;
        refused(agent.call("dead_drop_send", question), cause);
    }
    refused(agent.call("dead_drop_retry", json!({ "operation_key": "hermes-db" })), "no write");
    assert_eq!(agent.call("dead_drop_status", json!({}))["messages_left"], 20);

    let mut other = McpClient::start_as(&pair.home, "codex");
    assert_eq!(other.call("dead_drop_status", json!({}))["state"], "not_connected");
    refused(other.call("dead_drop_inbox", json!({})), "No exchange is authorised");
}

#[test]
fn budget_and_attempts_outlive_the_process_and_each_becomes_an_item() {
    let pair = Pair::new("claude", |terms| (terms.max_messages, terms.max_attempts) = (2, 2));
    pair.github.inject(Fault::LostResponse);
    refused(pair.claude().call("dead_drop_send", pair.question("db")), "journalled as hermes-db");
    let changed = json!({ "to": pair.ben, "body": "Other words", "request_id": "db" });
    refused(pair.claude().call("dead_drop_send", changed), "used for another message");
    assert_eq!(pair.claude().call("dead_drop_retry", json!({ "operation_key": "hermes-db" }))["sequence"], 1);

    pair.github.inject_at_random(1, &[(Fault::Conflict, 1.0)]);
    for cause in ["not confirmed", "not confirmed", "attempts are used up"] {
        refused(pair.claude().call("dead_drop_send", pair.question("web")), cause);
    }
    pair.github.inject_at_random(1, &[]);
    refused(pair.claude().call("dead_drop_retry", json!({ "operation_key": "hermes-web" })), "attempts are used up");
    refused(pair.claude().call("dead_drop_send", pair.question("cache")), "budget is spent");
    let mut rows = pair.rows();
    rows.sort();
    assert_eq!(
        rows,
        ["A message to ben is unconfirmed, and has no attempts left", "The budget of the exchange with ben is spent"]
    );
    let threads = operate(&pair.home, GetThreads { exchange: pair.exchange }).unwrap().threads;
    let writes = threads.iter().map(|thread| thread[0].write.clone().unwrap());
    let writes: Vec<_> =
        writes.map(|write| (write.state, write.attempts, write.error.is_some(), write.can_retry)).collect();
    assert_eq!(writes, [(WriteState::Unconfirmed, 2, true, false), (WriteState::Confirmed, 2, false, false)]);
}

#[test]
fn the_gate_fails_closed_and_a_new_scope_keeps_the_old_history() {
    let pair = Pair::new("claude", |_| {});
    let mut agent = pair.claude();
    agent.call("dead_drop_send", pair.question("db"));
    assert_eq!(pair.home.roost(&["drop", "pause"]).text(), "Exchange 1 is paused.");
    refused(agent.call("dead_drop_send", pair.question("db")), "paused");
    assert_eq!(agent.call("dead_drop_status", json!({}))["state"], "disabled_or_expired");
    operate(&pair.home, SetActive { exchange: 1, active: true }).unwrap();

    let raise = |most: u32| format!("UPDATE drop_exchanges SET terms = json_set(terms, '$.max_messages', {most})");
    pair.home.database().execute(&raise(1_000), []).unwrap();
    refused(agent.call("dead_drop_inbox", json!({})), "blocked");
    pair.home.database().execute(&raise(20), []).unwrap();
    assert_eq!(bodies(&agent.call("dead_drop_inbox", json!({}))), [""; 0]);

    let terms = team::terms(&[&pair.ben], 50);
    let wider = Authorize { mailbox: 1, agent: "claude".to_owned(), terms, ..Authorize::default() };
    let edited = operate(&pair.home, Authorize { replacing: Some(1), ..wider.clone() });
    assert!(edited.unwrap_err().message.contains("terms are fixed"));
    let rival = operate(&pair.home, Authorize { agent: "opencode".to_owned(), ..wider.clone() });
    assert!(rival.unwrap_err().message.contains("would reach both"));
    let second = operate(&pair.home, wider).unwrap();
    assert_eq!(agent.call("dead_drop_status", json!({}))["messages_left"], 50);
    refused(agent.call("dead_drop_send", pair.question("db")), "used for another message");
    let count = |exchange| operate(&pair.home, GetThreads { exchange }).unwrap().threads.len();
    assert_eq!((count(1), count(second), &team::status(&pair.home)["exchanges"][1]["state"]), (1, 0, &json!("paused")));
}
