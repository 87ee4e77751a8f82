//! Dead Drop's mailbox: its wire format, its rules, and three ways to reach it.

mod branch;
mod git;
mod github;
pub mod json;
mod mcp;
mod records;
pub mod segments;
mod snapshot;
mod state;
mod text;
mod types;

use std::time::Duration;

use roost_i18n::t;
pub use roost_store::secrets::Secret;
pub use text::{clean_text, is_worker_id, new_worker_id};
use tokio::sync::Mutex;
pub use types::{Address, Agent, Failure, FailureKind, Message, Observation, Outgoing, Page, Result};

use crate::FailureKind::{Invalid, Unknown};
use crate::branch::{Branch, Storage};

/// The timeout of a call, including its wait for earlier calls.
const LONGEST_CALL: Duration = Duration::from_secs(150);
/// This variable is removed from the environment of every program that a mailbox starts.
const TOKEN_VARIABLE: &str = "DEAD_DROP_GITHUB_TOKEN";

/// Calls run one at a time and are safe to cancel. Reuse this value: it caches reads and remembers rate limits.
pub struct Mailbox(Mutex<Transport>);

enum Transport {
    Branch(Box<Branch>),
    Mcp(Box<mcp::Server>),
}

impl Mailbox {
    /// Validates the address without connecting.
    pub fn open(address: Address) -> Result<Self> {
        let branch = |storage| Transport::Branch(Box::new(Branch::new(storage)));
        Ok(Self(Mutex::new(match address {
            Address::GitHub { api, repository, token } => {
                branch(Storage::GitHub(Box::new(github::GitHub::new(&api, &repository, &token.value)?)))
            }
            Address::Git { remote, owner, cache } => {
                branch(Storage::Git(Box::new(git::Git::new(&remote, &owner, &cache)?)))
            }
            Address::Mcp { command, repository } => Transport::Mcp(Box::new(mcp::Server::new(command, &repository)?)),
        })))
    }

    /// Checks that the repository is private and writable, as far as the transport can tell, and returns the login.
    pub async fn verify(&self) -> Result<Option<String>> {
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => branch.storage.verify().await.map(Some),
                Transport::Mcp(server) => server.agents().await.map(|_| None),
            }
        })
        .await
    }

    /// Returns whether it created the mailbox. An existing one is never overwritten, even if it is corrupt.
    pub async fn initialize(&self) -> Result<bool> {
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => branch.initialize().await,
                Transport::Mcp(_) => Err(Invalid.because(t!("mailbox-mcp-initialize"))),
            }
        })
        .await
    }

    /// Joining with a worker id is idempotent. Only an MCP server accepts `None`, and then creates a new id each time.
    pub async fn join(&self, worker: Option<&str>, label: &str, task: &str) -> Result<Agent> {
        let (label, task) = (text::clean_field("label", label, 80)?, text::clean_field("task", task, 300)?);
        worker.map(text::owner_of).transpose()?;
        in_time(async {
            match (&mut *self.0.lock().await, worker) {
                (Transport::Branch(branch), Some(worker)) => {
                    branch.storage.login().await?;
                    branch.edit(worker, |state| state.join(worker, &label, &task)).await
                }
                (Transport::Branch(_), None) => Err(Invalid.because(t!("mailbox-worker-id"))),
                (Transport::Mcp(server), Some(worker)) => server.resume(worker, label, task).await,
                (Transport::Mcp(server), None) => server.join(&label, &task).await,
            }
        })
        .await
    }

    pub async fn observe(&self, worker: &str) -> Result<Observation> {
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => Ok(branch.look_as(worker).await?.observation(worker)),
                Transport::Mcp(server) => server.observe(worker).await,
            }
        })
        .await
    }

    pub async fn agents(&self) -> Result<Vec<Agent>> {
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => Ok(branch.look().await?.state.agents()),
                Transport::Mcp(server) => server.agents().await,
            }
        })
        .await
    }

    /// Up to `limit` messages from others, later than `after`, that the worker has not acknowledged.
    pub async fn inbox(&self, worker: &str, after: u64, limit: usize) -> Result<Page> {
        if !(1..=records::LONGEST_PAGE).contains(&limit) {
            return Err(Invalid.because(t!("mailbox-page-size", most = records::LONGEST_PAGE)));
        }
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => branch.look_as(worker).await?.state.inbox(worker, after, limit),
                Transport::Mcp(server) => server.inbox(worker, after, limit, true).await,
            }
        })
        .await
    }

    /// Like [`Self::inbox`], but returns all unread messages in one page, for a caller that will skip most of them.
    pub async fn unread(&self, worker: &str, after: u64) -> Result<Page> {
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => {
                    branch.look_as(worker).await?.state.inbox(worker, after, state::MOST_MESSAGES)
                }
                Transport::Mcp(server) => server.all_pages(worker, after, true).await,
            }
        })
        .await
    }

    /// Sending the same message again returns the stored one, and writes nothing.
    pub async fn send(&self, worker: &str, outgoing: &Outgoing) -> Result<Message> {
        let (outgoing, id) = (text::clean_outgoing(outgoing)?, text::new_uuid()?);
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => branch.edit(worker, |state| state.send(worker, &outgoing, &id)).await,
                Transport::Mcp(server) => server.send(worker, &outgoing).await,
            }
        })
        .await
    }

    pub async fn acknowledge(&self, worker: &str, message_id: &str) -> Result<()> {
        in_time(async {
            match &mut *self.0.lock().await {
                Transport::Branch(branch) => branch.edit(worker, |state| state.acknowledge(worker, message_id)).await,
                Transport::Mcp(server) => server.acknowledge(worker, message_id).await,
            }
        })
        .await
    }
}

/// Applies the timeout. The call is boxed, since its future is large and would enlarge every caller's.
fn in_time<'a, T: 'a>(
    call: impl Future<Output = Result<T>> + Send + 'a,
) -> impl Future<Output = Result<T>> + Send + 'a {
    let call: std::pin::Pin<Box<dyn Future<Output = Result<T>> + Send + 'a>> = Box::pin(call);
    async {
        tokio::time::timeout(LONGEST_CALL, call).await.unwrap_or_else(|_| Err(Unknown.because(t!("mailbox-slow"))))
    }
}
