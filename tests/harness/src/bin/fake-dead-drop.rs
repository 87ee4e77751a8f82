//! A Dead Drop MCP server whose mailbox is a local file: `fake-dead-drop FILE LOGIN [--text]`.
//!
//! Several may share the file, which is created on first use. `--text` leaves `structuredContent` out. A file named
//! like it with the extension `fault` spoils the next result, after its write: `exit`, `truncate` or `error`.
//! `<lone>` in a result is sent as half a surrogate pair.

#[cfg(unix)]
fn main() {
    use std::fs;
    use std::path::Path;

    use roost_harness::dead_drop;
    use serde_json::{Value, json};

    let words: Vec<String> = std::env::args().collect();
    let [_, file, login, flags @ ..] = words.as_slice() else { panic!("usage: fake-dead-drop FILE LOGIN [--text]") };
    let file = Path::new(file);
    assert!(std::env::var("AGENT_MAILBOX_REPO").is_ok_and(|name| name.contains('/')), "AGENT_MAILBOX_REPO is not set");

    let call = |tool: &str, arguments: &Value| {
        let turn = fs::File::create(file.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        let mut state = fs::read(file).map_or(dead_drop::empty(), |bytes| serde_json::from_slice(&bytes).unwrap());
        let result = dead_drop::call(&mut state, login, tool, arguments);
        fs::write(file.with_extension("new"), state.to_string()).unwrap();
        fs::rename(file.with_extension("new"), file).unwrap();
        let fault = fs::read_to_string(file.with_extension("fault")).unwrap_or_default();
        let _ = fs::remove_file(file.with_extension("fault"));
        let said = |text: &str| json!([{ "type": "text", "text": text.replace("<lone>", "\\ud83d") }]);
        match (result, fault.trim()) {
            (_, "exit") => std::process::exit(1),
            (Err(refusal), _) => json!({ "isError": true, "content": said(&refusal) }),
            (Ok(_), "error") => json!({ "content": said(r#"{"error":"gh timed out"}"#) }),
            (Ok(result), "truncate") => json!({ "content": said(&result.to_string()[..10]) }),
            (Ok(result), _) if flags == ["--text"] => json!({ "content": said(&result.to_string()) }),
            (Ok(result), _) => json!({ "content": said("See the structured content."), "structuredContent": result }),
        }
    };

    for line in std::io::stdin().lines().map_while(Result::ok) {
        let request: Value = serde_json::from_str(&line).unwrap();
        let parameters = &request["params"];
        let (key, value) = match request["method"].as_str() {
            _ if request["id"].is_null() => continue,
            Some("initialize") => {
                let server = json!({ "name": "fake-dead-drop", "version": "1" });
                (
                    "result",
                    json!({ "protocolVersion": "2025-06-18", "capabilities": { "tools": {} }, "serverInfo": server }),
                )
            }
            Some("tools/call") => ("result", call(parameters["name"].as_str().unwrap(), &parameters["arguments"])),
            _ => ("error", json!({ "code": -32601, "message": "Method not found" })),
        };
        println!(
            "{}",
            json!({ "jsonrpc": "2.0", "id": request["id"], key: value }).to_string().replace("<lone>", "\\ud83d")
        );
    }
}

#[cfg(not(unix))]
fn main() {}
