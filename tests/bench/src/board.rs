//! Durable changes to the board over MCP, each from the request to the whole of its reply.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Stdio;

use roost_harness::{Scratch, binary, eventually, free_port};
use serde_json::{Value, json};

use crate::report::{time, times};

/// Sends a message, and gives the reply if the message has an id.
type Transport = Box<dyn FnMut(&Value) -> String>;

pub fn measure() {
    for (widgets, target) in [(5, 3.0), (600, 5.0)] {
        for (name, connect) in [("standard input", over_stdio as fn(&Scratch, u16) -> Transport), ("HTTP", over_http)] {
            let (home, port) = (Scratch::default(), free_port());
            home.configure(&format!("mcp_enabled = true\nmcp_port = {port}"));
            home.write("board.json", board(widgets).to_string());
            home.roost(&["board", "import", "board.json"]).text();
            let _daemon = home.start(&["serve"]);
            eventually("the port", || TcpStream::connect(("127.0.0.1", port)).ok());

            let (adding, updating) = edit(connect(&home, port));
            times(&format!("`widget_add` over {name}, {widgets} widgets"), Some(target), adding);
            times(&format!("`widget_update` over {name}, {widgets} widgets"), Some(target), updating);
        }
    }
}

fn board(widgets: usize) -> Value {
    let widget = |number: usize| {
        let grid = json!({ "x": number % 4 * 3, "y": number % 20 / 4 * 2, "w": 3, "h": 2 });
        json!({
            "id": format!("w{number}"), "kind": "builtin:stat-card", "title": format!("Figure {number}"), "grid": grid,
            "collapsed": false, "hidden": false, "props": { "value": number, "format": "int" },
        })
    };
    let all: Vec<_> = (0..widgets).map(widget).collect();
    let tab = |(number, widgets)| json!({ "slug": format!("t{number}"), "title": "Tab", "hidden": false, "createdBy": "user", "widgets": widgets });
    let tabs: Value = all.chunks(20).enumerate().map(tab).collect();
    json!({ "schemaVersion": 1, "workspaceVersion": 1, "tabs": tabs, "widgetsRegistry": {}, "prefs": { "tabOrder": [] } })
}

/// Enough rounds for the history to fill and be pruned.
fn edit(mut send: Transport) -> (Vec<f64>, Vec<f64>) {
    let hello = json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": { "name": "bench", "version": "1" } });
    send(&json!({ "jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello }));
    send(&json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }));
    let mut ids = 1..;
    let mut call = |tool: &str, arguments: Value| {
        let params = json!({ "name": format!("boardstate_widget_{tool}"), "arguments": arguments });
        let (request, mut reply) =
            (json!({ "jsonrpc": "2.0", "id": ids.next(), "method": "tools/call", "params": params }), String::new());
        let taken = time(|| reply = send(&request));
        assert!(reply.contains("workspaceVersion"), "{reply}");
        taken
    };
    let round = |number: u32| {
        let grid = json!({ "x": 0, "y": 20, "w": 3, "h": 2 });
        let added = call("add", json!({ "tab": "t0", "id": "new", "kind": "builtin:stat-card", "grid": grid }));
        let updated = call("update", json!({ "tab": "t0", "id": "new", "props": { "value": number } }));
        call("remove", json!({ "tab": "t0", "id": "new" }));
        (added, updated)
    };
    (0..200).map(round).unzip()
}

#[allow(clippy::zombie_processes, reason = "it ends with its input, and so does the benchmark soon after")]
fn over_stdio(home: &Scratch, _: u16) -> Transport {
    let server = home.command(binary("roost")).arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut requests, mut replies) =
        (server.stdin.unwrap(), BufReader::with_capacity(1 << 16, server.stdout.unwrap()));
    Box::new(move |message| {
        requests.write_all(format!("{message}\n").as_bytes()).unwrap();
        let mut line = String::new();
        message.get("id").map(|_| replies.read_line(&mut line)).transpose().unwrap();
        line
    })
}

fn over_http(home: &Scratch, port: u16) -> Transport {
    let bearer = format!("Bearer {}", home.roost(&["mcp", "--token"]).text());
    let (client, mut session) = (ureq::Agent::from(ureq::config::Config::builder().proxy(None).build()), None);
    Box::new(move |message| {
        let mut request = client.post(format!("http://127.0.0.1:{port}/mcp")).header("Authorization", &bearer);
        if let Some(session) = &session {
            request = request.header("Mcp-Session-Id", session);
        }
        let mut reply = request.header("Accept", "application/json, text/event-stream").send_json(message).unwrap();
        session = session.take().or(reply.headers().get("Mcp-Session-Id").cloned());
        reply.body_mut().read_to_string().unwrap()
    })
}
