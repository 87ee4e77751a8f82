//! Taking over from the Dead Drop plugin. The fixture follows its documented columns, and is no real journal.

use roost_harness::{GitHub, Scratch};
use roost_protocol::dead_drop::SetActive;
use serde_json::json;

use super::{refused, team};

#[test]
fn the_identity_binding_and_budget_carry_on_and_the_exchange_arrives_paused() {
    let (github, home) = (GitHub::start(), Scratch::default());
    let (ana, ben) = (github.join("ana", "Hermes", "API"), github.join("ben", "Hermes", "Docs"));
    let sent = |request_id: &str, body: &str| json!({ "agent_id": ana, "to": ben, "body": body, "kind": "question", "request_id": request_id });
    github.call("ana", "send_message", &sent("hermes-one", "First?"));
    github.call("ana", "send_message", &sent("hermes-two", "Second?"));
    let binding = json!({
        "transport": "bundled", "server": "", "mailbox": GitHub::REPOSITORY, "worker": ana, "peers": [ben],
        "scope": "Staging", "deadline": "2099-01-01T09:00:00+02:00", "max_messages": 3, "max_attempts": 3,
    });
    let mut settings = binding.clone();
    (settings["active"], settings["wake_enabled"], settings["max_messages"]) = (json!(true), json!(true), json!(900));
    home.configure(&format!("github_api_url = '{}'", github.url()));
    home.write(
        ".hermes/config.yaml",
        json!({ "plugins": { "entries": { "dead-drop": { "settings": settings } } } }).to_string(),
    );
    home.write(".hermes/.env", format!("DEAD_DROP_GITHUB_TOKEN={}\r\n", github.user("ana")));
    home.write(
        ".hermes/plugin-data/dead-drop/worker.json",
        json!({ "repo": GitHub::REPOSITORY, "worker": ana }).to_string(),
    );
    let journal = home.hermes_database("plugin-data/dead-drop/exchanges.sqlite3");
    let tables = "CREATE TABLE meta (name, value); CREATE TABLE operations (key, tool, payload, attempts, lease, result, error, updated)";
    journal.execute_batch(tables).unwrap();
    journal.execute("INSERT INTO meta VALUES ('binding', ?)", [binding.to_string()]).unwrap();
    let insert = "INSERT INTO operations VALUES (?, 'send_message', ?, 1, 0, ?, NULL, 1790000000.5)";
    journal
        .execute(
            insert,
            ("hermes-one", sent("hermes-one", "First?").to_string(), github.state()["messages"][0].to_string()),
        )
        .unwrap();
    // The plugin can never confirm a body with space around it.
    journal.execute(insert, ("hermes-two", sent("hermes-two", "Second? \n").to_string(), None::<String>)).unwrap();

    assert!(home.roost(&["import", "hermes", "--dry-run"]).text().contains("with 2 writes"));
    assert_eq!(team::status(&home)["mailboxes"], json!([]));
    home.roost(&["import", "hermes"]).text();
    assert!(!home.roost(&["import", "hermes"]).text().contains("Dead Drop"));
    let exchanges = team::status(&home)["exchanges"].take();
    let fields = ["state", "wake_enabled", "sent", "unconfirmed", "max_messages", "deadline"]
        .map(|field| exchanges[0][field].clone());
    assert_eq!(
        json!([fields, exchanges[1], team::worker(&home)]),
        json!([["paused", false, 2, 1, 3, "2099-01-01T07:00:00Z"], null, ana])
    );

    home.roost(&["drop", "peers"]).text();
    assert_eq!(team::status(&home)["exchanges"][0]["unconfirmed"], 0);
    team::operate(&home, SetActive { exchange: 1, active: true }).unwrap();
    let ask = |request_id: &str, body: &str| {
        team::as_hermes_chat(&home, "dead_drop_send", json!({ "to": ben, "body": body, "request_id": request_id }))
    };
    assert_eq!([&ask("one", "First?")["sequence"], &ask("three", "Third?")["sequence"]], [1, 3]);
    refused(ask("four", "Fourth?"), "budget is spent");
}

#[test]
fn an_exported_exchange_keeps_its_journal_and_loses_its_authority() {
    let (pair, other) = (super::Pair::new("claude", |_| {}), Scratch::default());
    team::let_wake(&pair.home, pair.exchange, &[]);
    pair.claude().call("dead_drop_send", pair.question("db"));
    other.write("export.json", pair.home.roost(&["export"]).text());
    other.roost(&["import", "export.json"]).text();
    let exchange = team::status(&other)["exchanges"][0].take();
    assert_eq!(json!([exchange["state"], exchange["wake_enabled"], exchange["sent"]]), json!(["paused", false, 1]));
    assert!(!other.read("export.json").contains(&pair.home.script("cat data/dead-drop-token-*").text()));
}
