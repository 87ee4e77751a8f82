//! The Dead Drop mailbox against an imitation of GitHub, real git, and an MCP server.

#![cfg(unix)]

mod exactly_once;
mod format;
mod git;
mod github;
mod mcp;
mod rules;

use roost_harness::GitHub;
use roost_mailbox::{Address, FailureKind, Mailbox, Outgoing, Result, Secret, new_worker_id};

fn address(api: &str, repository: &str, token: &str) -> Address {
    let token = Secret { value: token.to_owned(), in_keyring: false };
    Address::GitHub { api: api.to_owned(), repository: repository.to_owned(), token }
}

fn open(github: &GitHub, login: &str) -> Mailbox {
    Mailbox::open(address(&github.url(), GitHub::REPOSITORY, &github.user(login))).unwrap()
}

async fn join(mailbox: &Mailbox, login: &str) -> String {
    mailbox.join(Some(&new_worker_id(login).unwrap()), "Roost", "Testing").await.unwrap().id
}

/// A mailbox that a teammate's client made, and Ana's way into it.
struct Pair {
    github: GitHub,
    mailbox: Mailbox,
    ana: String,
    ben: String,
}

impl Pair {
    async fn new(version: u64) -> Self {
        let github = GitHub::start();
        github.edit(|state| state["version"] = version.into());
        let (ben, mailbox) = (github.join("ben", "Hermes", "Docs review"), open(&github, "ana"));
        Self { ana: join(&mailbox, "ana").await, github, mailbox, ben }
    }

    /// Gives the message's id.
    fn ben_asks(&self, to: &str, body: &str) -> String {
        let arguments =
            serde_json::json!({ "agent_id": self.ben, "to": to, "body": body, "kind": "question", "request_id": body });
        self.github.call("ben", "send_message", &arguments)["id"].as_str().unwrap().to_owned()
    }

    async fn ana_asks(&self, body: &str) -> Result<roost_mailbox::Message> {
        self.mailbox.send(&self.ana, &question(&self.ben, body)).await
    }

    fn bodies(&self) -> Vec<String> {
        let state = self.github.state();
        state["messages"].as_array().unwrap().iter().map(|message| message["body"].as_str().unwrap().into()).collect()
    }
}

fn question(to: &str, body: &str) -> Outgoing {
    let request_id = body.trim().chars().take(40).collect();
    Outgoing { to: to.to_owned(), body: body.to_owned(), kind: "question".to_owned(), request_id, reply_to: None }
}

fn answer(to: &str, parent: &str, body: &str) -> Outgoing {
    Outgoing { kind: "answer".to_owned(), reply_to: Some(parent.to_owned()), ..question(to, body) }
}

#[track_caller]
fn fails<T>(result: Result<T>, kind: FailureKind, words: &str) {
    let failure = result.err().expect("it succeeded");
    assert!(failure.kind == kind && failure.message.contains(words), "{failure:?}");
}
