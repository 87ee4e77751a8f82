//! Dead Drop through the real `roost`: its tools, its daemon, its commands and the real agents.

#[cfg(target_os = "linux")]
mod agents;
mod connecting;
mod daemon;
mod exactly_once;
mod importing;
mod team;
mod tools;

use roost_harness::{GitHub, McpClient, Running, Scratch, becomes};
use roost_protocol::dead_drop::{Authorize, ExchangeId, Terms};
use serde_json::{Value, json};

/// Ana's Roost, and Ben, who uses another client.
struct Pair {
    github: GitHub,
    home: Scratch,
    ana: String,
    ben: String,
    exchange: ExchangeId,
}

impl Pair {
    fn new(agent: &str, change: impl FnOnce(&mut Terms)) -> Self {
        Self::at(Scratch::default(), agent, change)
    }

    fn at(home: Scratch, agent: &str, change: impl FnOnce(&mut Terms)) -> Self {
        let github = GitHub::start();
        let (ana, ben) = (team::join_github(&github, &home, "ana"), github.join("ben", "Hermes", "Docs review"));
        let mut terms = team::terms(&[&ben], 20);
        change(&mut terms);
        Self { exchange: team::authorize(&home, agent, terms), github, home, ana, ben }
    }

    fn claude(&self) -> McpClient {
        McpClient::start_as(&self.home, "claude")
    }

    /// Gives the message's id. Its body is also its request id.
    fn ben_sends(&self, kind: &str, body: &str, reply_to: Option<&Value>) -> Value {
        let mut message =
            json!({ "agent_id": self.ben, "to": self.ana, "kind": kind, "body": body, "request_id": body });
        reply_to.into_iter().for_each(|id| message["reply_to"] = id.clone());
        self.github.call("ben", "send_message", &message);
        self.messages().pop().unwrap()["id"].take()
    }

    fn question(&self, request_id: &str) -> Value {
        json!({ "to": self.ben, "body": format!("Is {request_id} up?"), "request_id": request_id })
    }

    fn messages(&self) -> Vec<Value> {
        self.github.state()["messages"].as_array().unwrap().clone()
    }

    /// Starts a daemon, and returns once its poll of a second mailbox hangs.
    fn serve_beside_a_hanging_mailbox(&self) -> Running {
        let way = team::Way::git();
        let peer = way.join(&Scratch::default(), "cy");
        way.join(&self.home, "ana");
        let terms = team::terms(&[&peer], 5);
        team::operate(&self.home, Authorize { mailbox: 2, agent: "codex".to_owned(), terms, ..Authorize::default() })
            .unwrap();
        let calls = self.home.write("git-calls", "");
        let hang = format!("echo >> {0}; while [ -e {0} ]; do sleep 0.2; done", calls.display());
        // Agents run git too, but name no GIT_DIR.
        self.home.install("git", &format!("if [ -n \"$GIT_DIR\" ]; then {hang}; fi; exit 1"));
        let daemon = self.home.start(&["serve"]);
        becomes(|| self.home.read("git-calls").is_empty(), false);
        daemon
    }

    /// Once the daemon gives up on the poll, the mailbox is stale.
    fn poll_still_hangs(&self) -> bool {
        team::status(&self.home)["mailboxes"][1]["stale"].is_null()
    }

    fn rows(&self) -> Vec<String> {
        self.home.titles(&["list"])
    }
}

#[track_caller]
fn refused(result: Value, cause: &str) {
    let error: Value = serde_json::from_str(result.as_str().unwrap_or_else(|| panic!("it worked: {result}"))).unwrap();
    assert!(error["error"].as_str().unwrap().contains(cause), "{error}");
}

fn bodies(inbox: &Value) -> Vec<&str> {
    let messages = inbox["messages"].as_array().unwrap_or_else(|| panic!("{inbox}"));
    messages.iter().map(|message| message["body"].as_str().unwrap()).collect()
}
