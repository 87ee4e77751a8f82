//! Four workers write at once, through faults and kills, and every message arrives once.

use std::sync::Arc;
use std::time::Duration;

use roost_harness::{Fault, GitHub};
use roost_mailbox::{FailureKind, Mailbox, Result, new_worker_id};
use serde_json::Value;

use crate::git::Remote;
use crate::{answer, open, question};

const LOGINS: [&str; 4] = ["ana", "ben", "cy", "dee"];

type Opener = Arc<dyn Fn(&str) -> Mailbox + Send + Sync>;

struct Worker {
    login: &'static str,
    mailbox: Arc<Mailbox>,
    open: Opener,
    random: fastrand::Rng,
    kills: usize,
}

impl Worker {
    /// Repeats a call until it succeeds. A kill drops it half-way, with all that the mailbox remembered.
    async fn insist<T, F: Future<Output = Result<T>>>(&mut self, call: impl Fn(Arc<Mailbox>) -> F) -> T {
        loop {
            let life = if self.random.u8(..8) == 0 { self.random.u64(..20_000) } else { u64::from(u32::MAX) };
            match tokio::time::timeout(Duration::from_micros(life), call(self.mailbox.clone())).await {
                Ok(Ok(outcome)) => return outcome,
                Ok(Err(failure)) => match failure.kind {
                    FailureKind::RateLimited { seconds } => tokio::time::sleep(Duration::from_secs(seconds)).await,
                    FailureKind::Unknown | FailureKind::Public | FailureKind::Credential => {}
                    FailureKind::Invalid if failure.message.contains("renamed") => {}
                    _ => panic!("{failure:?}"),
                },
                Err(_) => {
                    self.kills += 1;
                    self.mailbox = Arc::new((self.open)(self.login));
                }
            }
        }
    }

    /// Every other message replies to the one before, so that a stale read may lack its parent.
    async fn talk(&mut self, own: &str, next: &str, count: usize) -> Vec<String> {
        let mut sent: Vec<String> = Vec::new();
        for number in 0..count {
            let body = format!("{} {number}", self.login);
            let outgoing =
                &if number % 2 == 0 { question(next, &body) } else { answer(next, &sent[number - 1], &body) };
            sent.push(self.insist(|mailbox| async move { mailbox.send(own, outgoing).await }).await.id);
        }
        sent
    }

    /// Acknowledges some, so that those writes meet the faults too.
    async fn listen(&mut self, own: &str, count: usize) -> Vec<String> {
        let (mut heard, mut after) = (Vec::new(), 0);
        while heard.len() < count {
            let page = self.insist(|mailbox| async move { mailbox.inbox(own, after, 7).await }).await;
            if let Some(first) = page.messages.first() {
                self.insist(|mailbox| async move { mailbox.acknowledge(own, &first.id).await }).await;
            }
            heard.extend(page.messages.into_iter().map(|message| message.id));
            after = page.next_after;
        }
        heard
    }
}

async fn storm(seed: u64, each: usize, open: Opener, state: impl Fn() -> Value) {
    let ids = LOGINS.map(|login| new_worker_id(login).unwrap());
    let barrier = Arc::new(tokio::sync::Barrier::new(LOGINS.len()));
    let mut running = tokio::task::JoinSet::new();
    for (place, login) in LOGINS.into_iter().enumerate() {
        let random = fastrand::Rng::with_seed(seed + place as u64);
        let mut worker = Worker { login, mailbox: Arc::new(open(login)), open: open.clone(), random, kills: 0 };
        let (ids, barrier) = (ids.clone(), barrier.clone());
        running.spawn(async move {
            let (own, next) = (&ids[place], &ids[(place + 1) % ids.len()]);
            worker.insist(|mailbox| async move { mailbox.initialize().await }).await;
            worker.insist(|mailbox| async move { mailbox.join(Some(own), "Roost", "Storm").await }).await;
            barrier.wait().await;
            (place, worker.talk(own, next, each).await, worker.listen(own, each).await, worker.kills)
        });
    }
    let ended = tokio::time::timeout(Duration::from_secs(600), running.join_all()).await;
    let mut ended = ended.expect("a message was lost");
    ended.sort();
    for (place, sent, ..) in &ended {
        assert_eq!(*sent, ended[(place + 1) % ended.len()].2);
    }
    assert!(ended.iter().map(|(.., kills)| kills).sum::<usize>() > 0);
    let state = state();
    let sequences = state["messages"].as_array().unwrap().iter().map(|message| message["sequence"].as_u64().unwrap());
    assert!(sequences.eq(1..=(each * LOGINS.len()) as u64));
    assert_eq!(state["agents"].as_object().unwrap().len(), LOGINS.len());
}

async fn storm_on_github(seed: u64, each: usize, github: GitHub) {
    let github = Arc::new(github);
    github.inject_at_random(
        seed,
        &[
            (Fault::Conflict, 0.05),
            (Fault::LostResponse, 0.08),
            (Fault::BadGateway, 0.03),
            (Fault::StaleRead(1), 0.08),
            (Fault::StaleRead(2), 0.04),
            (Fault::PrimaryLimit(1), 0.003),
            (Fault::SecondaryLimit(Some(1)), 0.003),
            (Fault::Public, 0.02),
            (Fault::Redirect, 0.005),
            (Fault::Revoked, 0.005),
        ],
    );
    let shared = github.clone();
    storm(seed, each, Arc::new(move |login| open(&shared, login)), || github.state()).await;
    let requests = github.take_requests();
    assert!(
        requests.iter().any(|request| request.status == 0) && requests.iter().all(|request| request.path != "/moved")
    );
}

#[tokio::test]
async fn two_hundred_messages_arrive_once_over_github() {
    let github = GitHub::start();
    // So that no stale read reaches back to before the branch.
    (0..3).for_each(|_| github.edit(|_| ()));
    storm_on_github(8, 50, github).await;
}

#[tokio::test]
async fn messages_arrive_once_in_version_2() {
    let github = GitHub::start();
    (0..3).for_each(|_| github.edit(|state| state["version"] = 2.into()));
    storm_on_github(9, 12, github).await;
}

#[tokio::test]
async fn messages_arrive_once_over_git_with_shared_caches() {
    let remote = Arc::new(Remote::new());
    let shared = remote.clone();
    let open = move |login: &str| shared.open(login, if login < "c" { "one cache" } else { "another" });
    storm(10, 8, Arc::new(open), || remote.state()).await;
}
