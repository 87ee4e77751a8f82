//! Every operator request, from every other role and transport.
//!
//! The requests are found from their types, and one that the table does not open counts as the operator's.
//! Answers to a grant and to a parked action are tried in `connectors.rs`, which has such items.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

use roost_engine::host::{HomeLock, Host, Screen};
use roost_engine::{Home, Role, system_clock};
use roost_harness::{Scratch, Webhook, eventually};
use roost_protocol::{ErrorCode, HostRequest, Request};
use serde_json::{Value, json};

use crate::{Client, samples};

/// The least role that may make each request. The longest name that fits counts.
const OPEN: [(Role, &str); 3] = [
    (Role::Remote, "file_item"),
    (
        Role::Agent,
        "act.done act.snooze act.withdraw collect get_outline get_rows show search get_snooze_choices parse_when use_mode \
         link_card settle_done to_board.get_board to_board.edit to_board.get_history to_board.get_version to_board.export \
         to_board.list_templates to_board.get_data to_board.list_files to_board.put_file to_custom.list_custom \
         to_custom.read_custom to_custom.install_custom to_custom.scaffold_custom to_custom.write_custom",
    ),
    (
        Role::Local,
        "act.reopen act.wake answer ball delete_items import_hermes get_settings pause get_paused connect list_connections \
         to_board.edit.import to_custom.remove_custom to_custom.get_gallery to_custom.fetch_offer",
    ),
];

fn least_role(name: &str) -> Role {
    let open = OPEN.iter().flat_map(|(role, names)| names.split(' ').map(|open| (open, *role)));
    let fitting = open.filter(|(open, _)| format!("{name}.").starts_with(&format!("{open}.")));
    fitting.max_by_key(|(open, _)| open.len()).map_or(Role::Operator, |(_, role)| role)
}

/// Tries each request from each role that is too low for it, and gives the operator's as JSON.
async fn refused_by_role(scratch: &Scratch) -> Vec<(String, Value)> {
    let home = Home::at(&scratch.path("other")).unwrap();
    let lock = HomeLock::wait_for(&home).unwrap();
    let (host, running, _) = Host::start(&home, lock, Screen::Headless, system_clock()).await.unwrap();
    let (others, mut operators) = ([Role::Remote, Role::Agent, Role::Local], Vec::new());
    for (name, request) in samples::of::<Request>() {
        let least = least_role(&name);
        // Sampling cannot make every kind of value, which matters only for the operator's requests.
        let Some(request) = request.inspect_err(|error| assert!(least < Role::Operator, "{name}: {error}")).ok() else {
            continue;
        };
        for role in others.into_iter().filter(|role| *role < least) {
            let refusal = host.handle(role, request.clone()).await.err().map(|error| error.code);
            assert_eq!(refusal, Some(ErrorCode::Forbidden), "{name} as {role:?}");
        }
        operators.extend((least == Role::Operator).then(|| (name, json!(request))));
    }
    for (name, request) in samples::of::<HostRequest>() {
        let request = request.unwrap_or_else(|error| panic!("{name}: {error}"));
        for role in others {
            let refusal = host.handle_live(role, request.clone()).await.err().map(|error| error.code);
            assert_eq!(refusal, Some(ErrorCode::Forbidden), "{name} as {role:?}");
        }
        operators.push((name, json!(request)));
    }
    running.stop().await;
    operators
}

#[test]
fn every_operator_request_is_refused_from_every_other_role_and_transport() {
    let home = Scratch::default();
    let requests = tokio::runtime::Runtime::new().unwrap().block_on(refused_by_role(&home));
    for known in ["send_now", "to_connectors.set_terms", "to_connectors.revoke_grant", "to_custom.revoke_custom"] {
        assert!(requests.iter().any(|(name, _)| name == known), "{known} was not found");
    }

    let webhook = Webhook::configure(&home, "");
    let (_host, mut client) = (home.start(&["serve"]), Client::start(&home));
    eventually("the webhook", || webhook.is_listening().then_some(()));
    let bearer = webhook.bearer();
    for (name, request) in &requests {
        for message in [request.clone(), json!({ "tool": { "client": "user", "request": request } })] {
            let (mut socket, mut said) = (UnixStream::connect(home.path("data/roost.sock")).unwrap(), String::new());
            writeln!(socket, "{}", json!({ "protocol": 1, "message": message })).unwrap();
            socket.read_to_string(&mut said).unwrap();
            let is_greeting_alone = said.starts_with("{\"protocol\":1,") && said.lines().count() == 1;
            assert!(is_greeting_alone, "{name} on the socket: {said}");
        }
        let bare = name.trim_start_matches("to_").rsplit('.').next().unwrap();
        let called = client.request("tools/call", json!({ "name": bare, "arguments": request }));
        assert!(called.is_null() || called["isError"] == true, "{name} over MCP: {called}");
        let (status, _) = webhook.request(&format!("POST /{bare}"), &[&bearer], request.to_string());
        // A mailbox's transport happens to have the name of the route that takes only GitHub's signature.
        assert_eq!(status, if bare == "github" { 403 } else { 404 }, "{name} at the webhook");
    }
    let tools = client.request("tools/list", json!({}));
    for name in tools["tools"].as_array().unwrap().iter().map(|tool| tool["name"].as_str().unwrap()) {
        assert!(
            !["answer", "approve", "confirm", "deny", "grant", "revoke"].iter().any(|verb| name.contains(verb)),
            "{name}"
        );
    }
}

#[test]
fn a_remote_sender_picks_neither_agent_nor_folder_nor_a_local_key() {
    let scratch = Scratch::default();
    let engine = roost_engine::guest::open(&Home::at(&scratch.path("data")).unwrap(), system_clock()).unwrap();
    let [agent, cwd, key] = ["claude", "/srv", "nightly"].map(|text| Some(text.to_owned()));
    let item = roost_protocol::FileItem {
        title: "Report".to_owned(),
        body: "Text.".to_owned(),
        agent,
        cwd,
        key,
        ..Default::default()
    };
    let local = engine.call(Role::Local, item.clone()).unwrap();
    assert!(local.agent.is_some() && local.cwd.is_some());
    let remote = engine.call(Role::Remote, item).unwrap();
    assert_eq!(
        (remote.agent, remote.cwd, remote.key.as_deref(), remote.count),
        (None, None, Some("webhook:nightly"), 1)
    );
}
