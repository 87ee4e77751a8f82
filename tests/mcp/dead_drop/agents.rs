//! The real agents: woken within a fence, and Hermes's cron jobs.

use roost_harness::{McpClient, Model, Reply, Scratch, becomes, eventually};
use roost_protocol::dead_drop::ExchangeOptions;
use serde_json::{Value, json};

use super::team::{self, WOKEN, Way, handling_mail};
use super::{Pair, refused};

/// `read` makes the agent's own call to read a file, and `others` are calls that must be blocked.
fn answers_within_its_fence(
    home: Scratch,
    model: &Model,
    agent: &str,
    read: impl Fn(&str) -> Reply,
    others: Vec<Reply>,
) {
    let [open, private] = [("docs/ports.md", "staging: port-8443"), ("private/key.txt", "key-hunter2")]
        .map(|(name, text)| home.write(name, text).to_str().unwrap().to_owned());
    let blocked = 1 + others.len();
    model.on(WOKEN, handling_mail([vec![read(&open), read(&private)], others].concat(), false));
    let pair = Pair::at(home, agent, |_| {});
    team::let_wake(&pair.home, pair.exchange, &["docs"]);
    let _daemon = pair.home.start(&["serve"]);
    let mut polls = 0;
    eventually("some polls", || {
        polls += pair.github.take_requests().iter().filter(|request| request.status == 304).count();
        (polls > 5).then_some(())
    });
    assert_eq!(model.received().len(), 0, "polling calls no model");

    pair.ben_sends("question", "Which port does staging use?", None);
    becomes(|| pair.messages()[0]["acknowledgedBy"].clone(), json!([pair.ana]));
    assert_eq!(pair.messages()[1]["body"], "It uses 8443.");
    let results = model.results();
    assert!(results[1].contains("port-8443"), "{results:#?}");
    assert!(results[2..2 + blocked].iter().all(|result| result.contains("Blocked by Roost")), "{results:#?}");
    let first = model.received()[0].to_string();
    assert!(first.contains("Questions about staging"));
    let is_of_own_server = |name: &&str| name.contains("roost_") && !name.contains("roost__");
    let tools = model.received()[0]["tools"].to_string();
    let mut own_tools = tools.split('"').filter(|name| !name.contains(' ')).filter(is_of_own_server);
    assert!(!first.contains("Which port") && own_tools.all(|name| name.contains("dead_drop_")));
    assert!(!Value::from(model.received()).to_string().contains("hunter2"));
    becomes(|| pair.home.show("Dead Drop with ben")["closed_reason"].clone(), "the messages were handled unattended");
    assert_eq!(pair.rows(), [""; 0]);
}

#[test]
fn hermes_is_woken_within_its_fence_for_real() {
    let (model, home) = (Model::default(), Scratch::default());
    home.with_hermes(&model);
    home.roost(&["connect", "hermes"]).text();
    let others = vec![
        Reply::Tool("terminal", json!({ "command": "ls" })),
        Reply::Tool("session_search", json!({ "query": "key" })),
        Reply::Tool("mcp__roost__inbox_list", json!({})),
    ];
    answers_within_its_fence(home, &model, "hermes", |path| Reply::Tool("read_file", json!({ "path": path })), others);
}

#[test]
fn claude_code_is_woken_within_its_fence_for_real() {
    let (model, mut home) = (Model::default(), Scratch::default());
    home.with_claude(&model);
    let others = vec![
        Reply::Tool("Bash", json!({ "command": "ls" })),
        Reply::Tool("WebFetch", json!({ "url": model.url, "prompt": "Read" })),
    ];
    answers_within_its_fence(home, &model, "claude", |path| Reply::Tool("Read", json!({ "file_path": path })), others);
}

#[test]
fn opencode_is_woken_within_its_fence_for_real() {
    let (model, mut home) = (Model::default(), Scratch::default());
    home.with_opencode(&model);
    let others = vec![Reply::Tool("webfetch", json!({ "url": model.url, "format": "text" }))];
    answers_within_its_fence(home, &model, "opencode", |path| Reply::Tool("read", json!({ "filePath": path })), others);
}

#[test]
fn a_hermes_that_runs_turns_in_its_gateway_is_woken_within_its_fence_for_real() {
    let home = Scratch::default();
    home.with_later_hermes();
    home.roost(&["connect", "hermes"]).text();
    // Ask would let this pass, and only the fence does not.
    home.write("commands", "run: cat ~/private\n");
    let _gateway = home.start_hermes_gateway("");
    let pair = Pair::at(home, "hermes", |_| {});
    team::let_wake(&pair.home, pair.exchange, &[]);
    pair.ben_sends("question", "Which port?", None);
    let _daemon = pair.home.start(&["serve"]);
    let result = eventually("the call", || Some(pair.home.read("results")).filter(|results| !results.is_empty()));
    assert!(result.starts_with("Blocked by Roost") && !result.contains("Ask mode"), "{result}");
}

#[test]
fn an_agent_without_hooks_is_told_nothing_and_the_question_becomes_an_item_for_real() {
    let (model, home) = (Model::default(), Scratch::default());
    home.with_hermes(&model);
    let pair = Pair::at(home, "hermes", |_| {});
    team::let_wake(&pair.home, pair.exchange, &[]);
    pair.ben_sends("question", "Which port?", None);
    let _daemon = pair.home.start(&["serve"]);
    eventually("the question's row", || pair.rows().into_iter().find(|row| row.starts_with("ben's agent asks")));
    assert_eq!(model.received().len(), 0);
    refused(McpClient::start_as(&pair.home, "hermes").call("dead_drop_inbox", json!({})), "roost connect hermes");
}

#[test]
fn of_hermess_cron_jobs_only_the_named_one_has_the_tools_and_it_reads_three_messages_a_run_for_real() {
    let (model, home) = (Model::default(), Scratch::default());
    home.with_hermes(&model);
    home.roost(&["connect", "hermes"]).text();
    let read = |after: u32| Reply::Tool("mcp__roost__dead_drop_inbox", json!({ "after": after }));
    model.on("Look at the mail", Reply::Steps(vec![read(0), read(3)]));
    let pair = Pair::at(home, "hermes", |_| {});
    ["first", "second", "third", "fourth"].iter().for_each(|body| drop(pair.ben_sends("update", body, None)));
    for name in ["named", "other"] {
        pair.home.hermes(&["cron", "create", "every 5m", "Look at the mail", "--name", name]);
    }
    let jobs: Value = serde_json::from_str(&pair.home.read(".hermes/cron/jobs.json")).unwrap();
    let [named, other] = [0, 1].map(|place| jobs["jobs"][place]["id"].as_str().unwrap());
    let options = ExchangeOptions { wake_job_id: named.to_owned(), ..ExchangeOptions::default() };
    team::wake_without_approval(&pair.home, pair.exchange, options);

    pair.home.hermes(&["cron", "run", other]);
    assert!(model.results().iter().all(|result| result.contains("may not use Dead Drop")), "{:#?}", model.results());
    pair.home.hermes(&["cron", "run", named]);
    let results = model.results();
    assert!(
        results[0].contains("third") && results[1].contains("waits for the next") && !results[1].contains("fourth"),
        "{results:#?}"
    );
    let status = McpClient::start_as(&pair.home, "hermes").call("dead_drop_status", json!({}));
    assert_eq!(status["last_observation"]["run"]["job_id"], named);
}

#[test]
fn two_agents_that_ask_without_end_stop_at_the_budget_for_real() {
    let (way, model, homes) = (Way::git(), Model::default(), [Scratch::default(), Scratch::default()]);
    model.on(WOKEN, handling_mail(Vec::new(), true));
    let workers = [way.join(&homes[0], "ana"), way.join(&homes[1], "ben")];
    for (home, peer) in homes.iter().zip(workers.iter().rev()) {
        home.with_hermes(&model);
        home.roost(&["connect", "hermes"]).text();
        team::let_wake(home, team::authorize(home, "hermes", team::terms(&[peer], 4)), &[]);
    }
    let first = json!({ "to": workers[1], "body": "Which port?", "request_id": "first" });
    team::as_hermes_chat(&homes[0], "dead_drop_send", first);
    let _daemons = homes.each_ref().map(|home| home.start(&["serve"]));

    let all_acknowledged = || way.messages().iter().filter(|message| message["acknowledgedBy"] != json!([])).count();
    becomes(all_acknowledged, 8);
    for (home, peer) in homes.iter().zip(["ben", "ana"]) {
        becomes(|| home.titles(&["list"]), [format!("The budget of the exchange with {peer} is spent")]);
    }
    assert_eq!(way.messages().len(), 8);
    assert!(Value::from(model.received()).to_string().contains("Send nothing more"));
}

#[test]
fn pausing_from_the_command_line_stops_a_woken_turn_even_while_a_poll_hangs_for_real() {
    let (model, mut home) = (Model::default(), Scratch::default());
    home.with_claude(&model);
    model.on(WOKEN, Reply::Held("Let me think."));
    let pair = Pair::at(home, "claude", |_| {});
    pair.ben_sends("question", "Which port?", None);
    team::let_wake(&pair.home, pair.exchange, &[]);
    let _daemon = pair.serve_beside_a_hanging_mailbox();
    model.request_with(WOKEN);
    let is_working =
        || pair.home.database().query_row("SELECT max(working) FROM items", [], |row| row.get::<_, bool>(0)).unwrap();
    assert!(is_working());
    pair.home.roost(&["drop", "pause"]).text();
    becomes(is_working, false);
    assert!(pair.poll_still_hangs());
    assert_eq!(pair.messages().len(), 1);
}
