//! A client of `roost mcp`, which stands where an agent would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::{Scratch, binary};

pub struct McpClient {
    server: Child,
    replies: BufReader<ChildStdout>,
}

impl McpClient {
    /// It calls itself `night-agent`.
    pub fn start(home: &Scratch) -> Self {
        let mut server =
            home.command(binary("roost")).arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut client = Self { replies: BufReader::new(server.stdout.take().unwrap()), server };
        let name = json!({ "name": "night-agent", "version": "1" });
        client
            .request("initialize", json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": name }));
        client.send(json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }));
        client
    }

    pub fn send(&mut self, message: Value) {
        writeln!(self.server.stdin.as_ref().unwrap(), "{message}").unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }));
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str::<Value>(&line).unwrap()["result"].take()
    }

    /// Calls `boardstate_TOOL`, which must succeed.
    #[track_caller]
    pub fn board(&mut self, tool: &str, arguments: Value) {
        let result =
            self.request("tools/call", json!({ "name": format!("boardstate_{tool}"), "arguments": arguments }));
        assert!(result.is_object() && result["isError"] != true, "{result}");
    }
}

impl Drop for McpClient {
    fn drop(&mut self) {
        // Closing its input is what ends it.
        let _ = self.server.wait();
    }
}
