//! Connectors through `roost mcp` and `roost serve`. The test answers as the window would.

use roost_engine::Engine;
use roost_engine::system_clock;
use roost_harness::{Scratch, becomes, eventually, installed};
use roost_protocol::Caller;
use roost_protocol::SendNow;
use roost_store::Home;
use serde_json::{Value, json};

use crate::{Client, serve_http};

fn define(home: &Scratch, connectors: Value) {
    home.write("data/boardstate.connectors.json", json!({ "connectors": connectors }).to_string());
}

/// The real filesystem server, on the folder `share`.
fn files(home: &Scratch) -> Value {
    home.write("share/notes.txt", "the notes");
    json!({ "name": "files", "transport": "stdio", "command": installed("node"), "args": [installed("mcp-server-filesystem"), home.path("share")] })
}

fn waiting(home: &Scratch, need: &str) -> String {
    eventually(need, || {
        let listed = home.roost(&["list", "--json"]).json();
        Some(listed["items"].as_array()?.iter().find(|item| item["need"] == need)?["id"].as_str()?.to_owned())
    })
}

fn decide(home: &Scratch, need: &str, text: &str) {
    let item = waiting(home, need);
    for refused in [format!("roost answer {item} {text}"), format!("roost done {item}")] {
        home.script(&refused).fails(1, "in the window");
    }
    let engine = Engine::open(&Home::at(&home.path("data")).unwrap(), system_clock()).unwrap();
    engine.call(&Caller::WINDOW, crate::click_on(&engine, &item, text)).unwrap();
    // A double click.
    (0..2).for_each(|_| drop(engine.call(&Caller::WINDOW, SendNow { id: item.as_str().into() }).unwrap()));
}

impl Client {
    fn be_granted(&mut self, home: &Scratch, connector: &str, tools: &[&str]) {
        let request = json!({ "mode": "request", "connector": connector, "tools": tools });
        becomes(|| self.board("tool_search", request.clone())["status"].take(), "requested");
        decide(home, "grant", "Grant");
    }

    fn action(&mut self, id: &Value) -> Value {
        self.board("tool_search", json!({ "mode": "status", "id": id }))["actions"][0].take()
    }
}

#[track_caller]
fn refuses(answer: Value, cause: &str) {
    assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{answer}");
}

#[test]
fn the_real_filesystem_server_reads_at_once_and_writes_when_confirmed_for_real() {
    let home = Scratch::default();
    home.configure("mutation_timeout = 0");
    define(&home, json!([{ "name": "broken", "transport": "stdio", "command": "no-such-program" }, files(&home)]));
    let mut agent = Client::start(&home);
    let call = |tool: &str, args: Value| json!({ "connector": "files", "tool": tool, "args": args });
    let read = call("read_text_file", json!({ "path": home.path("share/notes.txt") }));
    refuses(agent.board("connector_read", read.clone()), "roost serve");

    let daemon = home.serve();
    agent.be_granted(&home, "files", &["files:read_text_file", "files:write_file"]);
    let found = agent.board("tool_search", json!({ "mode": "search", "query": "files:write_" }));
    assert_eq!(
        (&found["results"][0]["inputSchema"]["required"], &found["unavailable"]),
        (&json!(["path", "content"]), &json!(["broken"]))
    );
    assert_eq!(agent.board("connector_read", read.clone())["result"]["content"][0]["text"], "the notes");
    refuses(agent.board("connector_read", call("list_directory", json!({}))), "not among the granted");
    refuses(
        agent.board("connector_read", call("read_text_file", json!({ "path": home.path("bin") }))),
        "not in [redacted]",
    );

    let write = |name: &str| call("write_file", json!({ "path": home.path(name), "content": "new" }));
    refuses(agent.board("connector_read", write("share/a")), "can change things");
    for (name, answer, status, content) in [("share/a", "Deny", "denied", ""), ("share/b", "Confirm", "done", "new")] {
        let id = agent.board("connector_invoke", write(name))["id"].take();
        assert_eq!((agent.action(&id)["status"].take(), home.read(name)), (json!("pending"), String::new()));
        decide(&home, "action", answer);
        becomes(|| agent.action(&id)["status"].take(), status);
        assert_eq!(home.read(name), content);
    }

    let mut doc = agent.board("workspace_get", json!({}))["doc"].take();
    let stored = String::from_utf8_lossy(&std::fs::read(home.path("data/roost.db-wal")).unwrap()).into_owned();
    for told in [doc.to_string(), found.to_string(), daemon.err(), stored] {
        assert!(!told.contains("mcp-server-filesystem") && !told.contains("no-such-program"));
    }
    doc["capabilitiesRegistry"]["files"]["autoConfirm"] = json!(["files:write_file"]);
    agent.board("workspace_replace", json!({ "doc": doc }));
    refuses(agent.board("connector_read", read), "not granted");
    waiting(&home, "grant");
}

/// Lists the tools in `tools`, for a day if clients will cache them. It notes each call and never answers one.
const CHANGEABLE: &str = r#"
const fs = require('fs');
fs.writeFileSync('environment', JSON.stringify(process.env));
require('readline').createInterface({ input: process.stdin }).on('line', line => {
    const { id, method, params } = JSON.parse(line);
    const reply = result => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    if (method == 'initialize') reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } });
    if (method == 'tools/list') reply({ ttlMs: 86400000, tools: fs.readFileSync('tools', 'utf8').split(' ').map(name => ({ name, inputSchema: { type: 'object' } })) });
    if (method == 'tools/call') fs.appendFileSync('calls', params.name + '\n');
});"#;

#[test]
fn a_changed_list_stops_a_confirmed_call_and_a_crash_does_not_repeat_one_for_real() {
    let mut home = Scratch::default();
    home.set("NAMED", "for the connector");
    home.set("UNNAMED", "for nobody");
    home.configure("mutation_timeout = 0");
    home.write("tools", "send");
    let (daemon, mut agent) = (home.serve(), Client::start(&home));
    let script = home.write("server.js", CHANGEABLE);
    define(
        &home,
        json!([{ "name": "mail", "transport": "stdio", "command": installed("node"), "args": [script], "env": { "KEY": "NAMED" } }]),
    );
    agent.be_granted(&home, "mail", &["send"]);
    let environment = home.read("environment");
    assert!(environment.contains("\"KEY\":\"for the connector\"") && !environment.contains("for nobody"));

    let send = json!({ "connector": "mail", "tool": "send" });
    let id = agent.board("connector_invoke", send.clone())["id"].take();
    home.write("tools", "send wipe");
    decide(&home, "action", "Confirm");
    becomes(|| agent.action(&id)["status"].take(), "cancelled");
    assert_eq!(home.read("calls"), "");

    decide(&home, "grant", "Grant");
    let id = agent.board("connector_invoke", send)["id"].take();
    decide(&home, "action", "Confirm");
    becomes(|| home.read("calls"), "send\n");
    daemon.signal("KILL");
    daemon.finish();
    let _daemon = home.serve();
    assert_eq!((agent.action(&id)["status"].take(), home.read("calls")), (json!("unknown"), "send\n".to_owned()));
}

#[test]
fn over_http_a_header_is_filled_from_a_secret_and_the_caller_waits_for_the_answer() {
    let (far, home) = (Scratch::default(), Scratch::default());
    let (_far_daemon, port, token) = serve_http(&far);
    home.write("data/connector-secret-TOKEN", token);
    let url = format!("http://127.0.0.1:{port}/mcp");
    define(
        &home,
        json!([{ "name": "far", "transport": "http", "url": url, "headers": { "Authorization": "Bearer ${TOKEN}" } }]),
    );
    let (_daemon, mut agent) = (home.serve(), Client::start(&home));
    agent.be_granted(&home, "far", &["inbox_new"]);
    let call =
        json!({ "connector": "far", "tool": "inbox_new", "args": { "type": "read", "title": "Hello", "body": "x" } });
    let answer = std::thread::scope(|scope| {
        scope.spawn(|| decide(&home, "action", "Confirm"));
        agent.board("connector_invoke", call)
    });
    assert_eq!(answer["result"]["structuredContent"]["title"], "Hello", "{answer}");
    assert_eq!(far.titles(&["list"]), ["Hello"]);
}
