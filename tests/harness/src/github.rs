//! An imitation of the part of GitHub's API that a Dead Drop mailbox uses, on loopback, with faults to inject.

mod faults;
mod repository;
mod routes;
mod wire;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

pub use faults::Fault;
use serde_json::{Value, json};

use self::faults::Faults;
use self::repository::Repository;
use crate::dead_drop::{self, BRANCH};
use crate::http;

/// One line of the server's log.
#[derive(Clone, Debug, PartialEq)]
pub struct GitHubRequest {
    pub method: String,
    /// With its query, and without the leading `/repos/acme/mailbox`.
    pub path: String,
    pub login: Option<String>,
    pub conditional: bool,
    /// Zero where the response was lost.
    pub status: u16,
}

struct User {
    login: String,
    may_push: bool,
}

#[derive(Default)]
struct Server {
    repository: Repository,
    public: bool,
    /// By token.
    users: HashMap<String, User>,
    faults: Faults,
    log: Vec<GitHubRequest>,
}

pub struct GitHub {
    url: String,
    server: Arc<Mutex<Server>>,
}

impl GitHub {
    pub const REPOSITORY: &str = "acme/mailbox";

    /// With a private repository that has a README, and no mailbox yet.
    pub fn start() -> Self {
        let github = Self::start_empty();
        github.server().repository.commit_files("main", [("README.md".to_owned(), b"# Hello\n".to_vec())]);
        github
    }

    /// With a private repository that has no commit at all.
    pub fn start_empty() -> Self {
        let server = Arc::<Mutex<Server>>::default();
        let shared = server.clone();
        let url = http::listen(move |stream| wire::serve(stream, |request| shared.lock().unwrap().answer(request)));
        Self { url, server }
    }

    fn server(&self) -> MutexGuard<'_, Server> {
        self.server.lock().unwrap()
    }

    pub fn url(&self) -> String {
        self.url.clone()
    }

    /// Returns a token with push access for this user. It is the same each time, and valid again if it was revoked.
    pub fn user(&self, login: &str) -> String {
        self.token(format!("ghp_writes_{login}"), login, true)
    }

    pub fn read_only_user(&self, login: &str) -> String {
        self.token(format!("ghp_reads_{login}"), login, false)
    }

    fn token(&self, token: String, login: &str, may_push: bool) -> String {
        self.server().users.insert(token.clone(), User { login: login.to_owned(), may_push });
        token
    }

    pub fn revoke(&self, token: &str) {
        self.server().users.remove(token);
    }

    pub fn set_public(&self, public: bool) {
        self.server().public = public;
    }

    /// Applies the fault to the next matching request. Several faults apply in order.
    pub fn inject(&self, fault: Fault) {
        self.server().faults.once.push(fault);
    }

    /// From now on, applies each fault to this share of matching requests. An empty list ends all faults.
    pub fn inject_at_random(&self, seed: u64, rates: &[(Fault, f64)]) {
        self.server().faults = Faults::at_random(seed, rates);
    }

    /// The requests since the last call.
    pub fn take_requests(&self) -> Vec<GitHubRequest> {
        std::mem::take(&mut self.server().log)
    }

    /// A file on the mailbox's branch.
    pub fn file(&self, path: &str) -> Option<Vec<u8>> {
        self.server().file(path)
    }

    pub fn put_file(&self, path: &str, content: impl Into<Vec<u8>>) {
        self.server().repository.commit_files(BRANCH, [(path.to_owned(), content.into())]);
    }

    /// The mailbox's state in either version, or null while there is none.
    pub fn state(&self) -> Value {
        let server = self.server();
        dead_drop::read(&|path| server.file(path))
    }

    /// Commits a change as another client would, creating the mailbox if need be. Setting `version` to 2 migrates it.
    pub fn edit<T>(&self, change: impl FnOnce(&mut Value) -> T) -> T {
        let mut server = self.server();
        let state = Some(dead_drop::read(&|path| server.file(path))).filter(|state| !state.is_null());
        let mut state = state.unwrap_or_else(dead_drop::empty);
        let outcome = change(&mut state);
        server.repository.commit_files(BRANCH, dead_drop::files(&state));
        outcome
    }

    /// Joins as a teammate's client would, and returns the worker's id.
    pub fn join(&self, login: &str, label: &str, task: &str) -> String {
        let agent = self.call(login, "join_team", &json!({ "label": label, "task": task }));
        agent["id"].as_str().unwrap().to_owned()
    }

    /// Runs one of the toolkit's writing tools as a teammate, such as `send_message` or `acknowledge_message`.
    #[track_caller]
    pub fn call(&self, login: &str, tool: &str, arguments: &Value) -> Value {
        self.edit(|state| dead_drop::call(state, login, tool, arguments)).unwrap()
    }
}

impl Server {
    fn file(&self, path: &str) -> Option<Vec<u8>> {
        Some(self.repository.file(self.repository.head(BRANCH)?, path)?.1.to_vec())
    }
}
