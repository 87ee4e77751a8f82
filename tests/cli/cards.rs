//! Cards on the real Hermes's kanban boards.

use roost_harness::{McpClient, Model, Reply, Scratch, becomes, binary, eventually, installed};
use serde_json::{Value, json};

fn column(home: &Scratch, query: &str) -> Vec<String> {
    let db = home.hermes_database("kanban.db");
    db.prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn blocked_card(home: &Scratch) -> String {
    home.link(&["hermes"]);
    let card = home.hermes_card("Ship it", &[]);
    home.hermes(&["kanban", "block", &card, "Which region?"]);
    card
}

/// Waits until the row is open again with these words in it.
fn comes_back_with(home: &Scratch, words: &str) -> Value {
    let is_back = |shown: &Value| shown["done"] == false && shown.to_string().contains(words);
    let open = || home.roost(&["list", "--json"]).json()["items"][0]["id"].as_str().map(|id| home.show(id));
    eventually(words, || open().filter(is_back))
}

fn inbox_card(home: &Scratch, arguments: Value) -> Value {
    McpClient::start(home).request("tools/call", json!({ "name": "inbox_card", "arguments": arguments }))
}

#[test]
fn a_blocked_card_is_commented_on_and_unblocked_and_one_in_triage_archived_for_real() {
    let home = Scratch::default();
    home.configure("user_name = 'Ada'");
    let _server = home.serve();
    let card = blocked_card(&home);
    becomes(|| home.titles(&["list"]), ["Ship it"]);
    let shown = home.show("Ship it");
    assert_eq!((&shown["ask"], &shown["options"]), (&json!("Which region?"), &json!(["Unblock", "Archive"])));

    let comment = "--profile=x -c $(touch pwned); Europe";
    home.roost(&["answer", "Ship it", comment]).text();
    assert_eq!(comes_back_with(&home, "**Ada:**")["id"], shown["id"]);
    home.roost(&["answer", "Ship it", "unblock"]).text();
    becomes(|| column(&home, "SELECT status FROM tasks"), ["ready"]);
    assert_eq!(column(&home, "SELECT body FROM task_comments WHERE author = 'Ada'"), [comment]);

    // Blocked twice for one cause, a card goes to triage.
    home.hermes(&["kanban", "block", &card, "Still unclear"]);
    assert_eq!(comes_back_with(&home, "Still unclear")["options"], json!(["Specify", "Archive"]));
    // No model is set up, and Hermes exits with 0 all the same.
    home.roost(&["answer", "Ship it", "Specify"]).text();
    comes_back_with(&home, "Specify failed. Hermes says: kanban: specify");
    home.roost(&["answer", "Ship it", "Archive"]).text();
    becomes(|| column(&home, "SELECT status FROM tasks"), ["archived"]);
    assert_eq!(home.titles(&["list"]), [""; 0]);
}

#[test]
fn an_answer_waits_for_a_daemon_and_is_carried_out_once_whatever_becomes_of_that_for_real() {
    let home = Scratch::default();
    blocked_card(&home);
    std::fs::remove_file(home.path("bin/hermes")).unwrap();
    assert_eq!(home.titles(&["list"]), ["Ship it"]);
    home.roost(&["answer", "Ship it", "Europe"]).text();
    assert_eq!(home.titles(&["list"]), [""; 0]);
    let server = home.serve();
    let shown = comes_back_with(&home, "Cannot find the hermes command");
    assert!(shown["body"].as_str().unwrap().contains("Europe"), "{shown}");
    drop(server);

    // The daemon dies once Hermes has done its part, and then before it has.
    for (script, words) in
        [(format!("'{}' \"$@\"", installed("hermes").display()), "**user:** Asia"), (String::new(), "Roost ended")]
    {
        home.install("hermes", &format!("echo run >> ~/runs\n{script}\nkill -9 $PPID"));
        home.roost(&["answer", "Ship it", "Asia"]).text();
        assert_eq!(home.start(&["serve"]).finish().code, None);
        let _server = home.serve();
        comes_back_with(&home, words);
    }
    assert_eq!(home.read("runs"), "run\nrun\n");
    assert_eq!(column(&home, "SELECT body FROM task_comments WHERE author = 'user'"), ["Asia"]);

    // An answer does not apply to a reason that the person has not seen.
    home.roost(&["answer", "Ship it", "Archive"]).text();
    let again = "INSERT INTO task_events (task_id, kind, payload, created_at) \
                 SELECT id, 'blocked', '{\"reason\": \"Which account?\"}', created_at FROM tasks";
    home.hermes_database("kanban.db").execute(again, []).unwrap();
    let _server = home.serve();
    becomes(|| comes_back_with(&home, "Which account?")["ask"].clone(), "Which account?");
    assert_eq!(home.read("runs"), "run\nrun\n");
}

#[test]
fn an_item_closes_once_after_all_the_cards_that_it_started_are_done_for_real() {
    let (home, model) = (Scratch::default(), Model::default());
    home.with_hermes(&model);
    home.configure("settle_after_minutes = 0.02");
    let roost = json!({ "command": binary("roost"), "args": ["mcp"], "env": { "ROOST_HOME": home.path("data") } });
    home.configure_hermes("mcp_servers", json!({ "roost": roost }));
    let _server = home.serve();
    let item = home.file("Migrate");
    model.on(
        "Hand it over",
        Reply::Tool("mcp__roost__inbox_card", json!({ "item": item, "title": "-Move the data", "body": "All of it." })),
    );
    home.hermes(&["chat", "-Q", "-q", "Hand it over"]);
    let started =
        column(&home, "SELECT id FROM tasks WHERE title = '-Move the data' AND body = 'All of it.'").remove(0);
    let other = home.hermes_card("Check the data", &[]);
    assert_eq!(inbox_card(&home, json!({ "item": item, "card": other }))["structuredContent"]["status"], "ready");
    // This one shows when the daemon has seen the first card done, and the time has passed.
    let witness = home.file("Witness");
    inbox_card(&home, json!({ "item": witness, "card": started }));

    home.hermes(&["kanban", "complete", &started]);
    becomes(|| home.titles(&["list"]), ["Migrate"]);
    home.hermes(&["kanban", "complete", &other]);
    becomes(|| home.titles(&["list"]), [""; 0]);
    assert!(home.roost(&["show", &item]).text().contains("Its 2 cards are done"));
    home.roost(&["reopen", &item]).text();
    assert_eq!(home.roost(&["settle-done"]).text(), "Nothing to settle.");
    assert_eq!(home.titles(&["list"]), ["Migrate"]);
}

#[test]
fn settle_done_minds_the_delay_and_snoozes_and_the_tool_names_what_is_wrong_for_real() {
    let home = Scratch::default();
    home.link(&["hermes"]);
    home.hermes(&["kanban", "boards", "create", "ops"]);
    let (first, snoozed) = (home.file("First"), home.file("Snoozed"));
    let created = inbox_card(&home, json!({ "item": first, "title": "Work", "board": "Ops" }));
    let card = created["structuredContent"]["card"].as_str().unwrap();
    inbox_card(&home, json!({ "item": snoozed, "card": card, "board": "ops" }));
    for (arguments, cause) in [
        (json!({ "item": first, "card": card }), "There is no card"),
        (json!({ "item": first, "title": "Work", "board": "../x" }), "It has: default, ops"),
        (json!({ "item": first }), "either a title"),
        (json!({ "item": "Nothing", "title": "Work" }), "Nothing"),
    ] {
        let refused = inbox_card(&home, arguments);
        assert!(refused["isError"] == true && refused.to_string().contains(cause), "{refused}");
    }

    home.roost(&["snooze", &snoozed]).text();
    home.hermes(&["kanban", "--board", "ops", "complete", card]);
    assert_eq!(home.roost(&["settle-done", "--json"]).json(), json!([]));
    home.configure("settle_after_minutes = 0");
    assert_eq!(home.roost(&["settle-done"]).text(), "Settled (ops): First");
    home.roost(&["wake", &snoozed]).text();
    assert_eq!(
        home.roost(&["settle-done", "--json"]).json(),
        json!([{ "task": card, "board": "ops", "settled": "Snoozed" }])
    );
}
