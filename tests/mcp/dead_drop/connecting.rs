//! `roost drop connect`, `/dead-drop`, and what becomes of the token.

use roost_harness::{Fault, GitHub, Scratch};
use serde_json::json;

use super::{Pair, refused, team};

fn with_token(github: &GitHub) -> Scratch {
    let mut home = Scratch::default();
    home.configure(&format!("github_api_url = '{}'", github.url()));
    home.set("DEAD_DROP_GITHUB_TOKEN", github.user("ana"));
    home
}

#[test]
fn connecting_is_explicit_and_resumes_with_the_same_identity() {
    let github = GitHub::start();
    let home = with_token(&github);
    let connect = ["drop", "connect", GitHub::REPOSITORY];
    home.roost(&connect).fails(1, "mailbox");
    home.script("CLAUDECODE=1 roost drop connect acme/mailbox --initialize").fails(1, "agent");
    github.set_public(true);
    home.roost(&[&connect[..], &["--initialize"]].concat()).fails(1, "public");
    assert_eq!((github.state(), &team::status(&home)["mailboxes"]), (json!(null), &json!([])));

    github.set_public(false);
    github.join("ben", "Her\u{1b}[2Jmes", "Docs review");
    github.inject(Fault::LostResponse);
    home.roost(&connect).fails(1, "Connect again to resume");
    let worker = team::worker(&home);
    assert!(home.roost(&["drop", "status"]).text().contains("cut off"));
    assert!(home.roost(&["drop", "connect"]).text().contains(&worker));
    home.roost(&connect).text();
    let state = github.state();
    assert_eq!((state["agents"].as_object().unwrap().len(), &state["agents"][&worker]["label"]), (2, &json!("Roost")));
    let peers = home.roost(&["drop", "peers"]).text();
    assert!(peers.contains("Docs review") && !peers.contains('\u{1b}'), "{peers}");

    home.write("token", github.user("eve"));
    home.script("roost drop connect --token-stdin < token").fails(1, "was joined as ana");
    home.roost(&["drop", "connect", "git@example.org:team/mailbox.git"]).fails(1, "--owner NAME");
}

#[test]
fn an_mcp_servers_join_whose_reply_was_lost_is_found_again() {
    let home = Scratch::default();
    let server =
        format!("'{}' '{}' ana", roost_harness::binary("fake-dead-drop").display(), home.path("state.json").display());
    home.roost(&["drop", "connect", "acme/mailbox", "--server", &server]).text();
    let worker = team::worker(&home);
    home.database().execute("UPDATE drop_mailboxes SET joined = 0, worker = ''", []).unwrap();
    home.roost(&["drop", "connect"]).text();
    assert_eq!(team::worker(&home), worker);
}

#[test]
fn a_refused_token_is_an_item_until_it_is_replaced_and_is_stored_nowhere_else() {
    let pair = Pair::new("claude", |_| {});
    let token = pair.home.script("cat data/dead-drop-token-*").text();
    pair.github.revoke(&token);
    let refusal = pair.claude().call("dead_drop_send", pair.question("db"));
    assert!(!refusal.to_string().contains(&token));
    refused(refusal, "not confirmed");
    assert_eq!(pair.rows(), ["The credential for acme/mailbox was refused"]);
    let peers = pair.home.roost(&["drop", "peers"]);
    assert!(peers.code == Some(1) && peers.err.contains("refused the token") && peers.out.contains("Docs review"));
    let status = pair.home.roost(&["drop", "status"]).text();
    assert!(status.contains("Stale since") && pair.rows().len() == 1, "{status}");
    assert_eq!(pair.home.script(&format!("grep -rlF '{token}' data | grep -vc dead-drop-token- || true")).text(), "0");

    pair.home.write("token", pair.github.user("ana"));
    pair.home.script("roost drop connect --token-stdin < token").text();
    assert_eq!(pair.rows(), [""; 0]);
    assert_eq!(pair.claude().call("dead_drop_retry", json!({ "operation_key": "hermes-db" }))["sequence"], 1);
}

#[test]
fn the_slash_command_is_the_persons_alone() {
    let github = GitHub::start();
    let mut home = with_token(&github);
    let typed = |home: &Scratch, arguments: &str, origin| {
        let event = json!({ "event": "command", "name": "dead-drop", "arguments": arguments, "origin": origin });
        home.hook("hermes", event)["with"].as_str().unwrap().to_owned()
    };
    let connect = "connect acme/mailbox --initialize";
    assert!(typed(&home, connect, json!({ "is_group": true })).contains("direct message"));
    assert!(typed(&home, connect, json!({ "presence": "unattended" })).contains("agent"));
    assert!(typed(&home, "status", json!({})).contains("No mailbox is connected"));
    assert!(typed(&home, connect, json!({})).starts_with("Connected to acme/mailbox, as ana/"));
    assert!(typed(&home, "status", json!({})).contains("No exchange yet"));
    home.set("ROOST_AGENT", "mark");
    assert!(typed(&home, connect, json!({})).contains("agent"));
}
