//! Reads and changes a mailbox through git or GitHub, coping with conflicts and stale reads.
//!
//! A write names what it was based on, so one from a stale read is refused and starts again. That leaves two
//! dangers: a refusal that rests on a stale read, and a read that is older than the one before it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use roost_i18n::{Text, t};

use crate::FailureKind::{Credential, NotInitialized, Unknown};
use crate::git::Git;
use crate::github::GitHub;
use crate::snapshot::{Draft, Snapshot};
use crate::state::State;
use crate::text::owner_of;
use crate::{Failure, Result};

const ATTEMPTS: u64 = 8;
/// How often to look for something that a stale read may lack.
const LOOKS: u64 = 4;
/// A mailbox that stays behind for longer than GitHub's caches live has really been rolled back.
const LONGEST_STALENESS: Duration = Duration::from_secs(90);

pub enum Storage {
    GitHub(Box<GitHub>),
    Git(Box<Git>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Look,
    Edit,
    /// The previous read may have been stale, so this one reads at the branch's head commit.
    Recheck,
}

pub enum Written {
    Landed(Arc<Snapshot>),
    Conflict(Text),
}

impl Storage {
    pub async fn verify(&mut self) -> Result<String> {
        match self {
            Self::GitHub(github) => github.verify().await,
            Self::Git(git) => git.verify().await,
        }
    }

    pub async fn login(&mut self) -> Result<()> {
        match self {
            Self::GitHub(github) if github.login.is_none() => github.identify().await.map(drop),
            _ => Ok(()),
        }
    }

    /// Checks that the worker belongs to the login. Skipped if the login is not known yet, to save a request.
    fn check_owner(&self, worker: &str) -> Result<()> {
        let (owner, login) = match self {
            Self::GitHub(github) => (owner_of(worker)?, github.login.as_deref()),
            Self::Git(git) => (owner_of(worker)?, Some(git.owner.as_str())),
        };
        match login.filter(|login| *login != owner) {
            Some(login) => Err(Credential.because(t!("mailbox-other-owner", login = login, owner = owner))),
            None => Ok(()),
        }
    }

    async fn read(&mut self, purpose: Purpose) -> Result<Arc<Snapshot>> {
        match self {
            Self::GitHub(github) => github.read(purpose).await,
            Self::Git(git) => git.read().await,
        }
    }

    async fn write(&mut self, base: &Snapshot, draft: Draft) -> Result<Written> {
        match self {
            Self::GitHub(github) => github.write(base, draft).await,
            Self::Git(git) => git.write(base, draft).await,
        }
    }

    async fn is_current(&mut self, snapshot: &Snapshot) -> Result<bool> {
        match self {
            Self::GitHub(github) => github.is_current(snapshot).await,
            Self::Git(_) => Ok(true),
        }
    }

    /// Creates the branch. Returns false if it exists already.
    async fn create(&mut self) -> Result<bool> {
        match self {
            Self::GitHub(github) => github.create().await,
            Self::Git(git) => git.create().await,
        }
    }
}

pub struct Branch {
    pub storage: Storage,
    newest: Option<Arc<Snapshot>>,
    behind_since: Option<Instant>,
    known_to_exist: bool,
}

pub fn not_initialized() -> Failure {
    NotInitialized.because(t!("mailbox-not-initialized"))
}

/// Backs off with random jitter, so that writers who collided do not collide again.
async fn pause(attempt: u64) {
    if attempt > 0 {
        tokio::time::sleep(Duration::from_millis(attempt * 50 + fastrand::u64(..attempt * 50))).await;
    }
}

impl Branch {
    pub fn new(storage: Storage) -> Self {
        Self { storage, newest: None, behind_since: None, known_to_exist: false }
    }

    pub async fn initialize(&mut self) -> Result<bool> {
        self.storage.verify().await?;
        match self.read(Purpose::Look).await {
            Err(Failure { kind: NotInitialized, .. }) => {}
            read => return read.map(|_| false),
        }
        let created = self.storage.create().await?;
        self.known_to_exist = true;
        if created {
            self.newest = None;
        } else {
            self.look().await?;
        }
        Ok(created)
    }

    async fn read(&mut self, purpose: Purpose) -> Result<Arc<Snapshot>> {
        let mut read = self.storage.read(purpose).await;
        for attempt in 1..LOOKS {
            if self.known_to_exist && matches!(read, Err(Failure { kind: NotInitialized, .. })) {
                pause(attempt).await;
                read = self.storage.read(Purpose::Recheck).await;
            }
        }
        self.known_to_exist |= read.is_ok();
        read
    }

    /// Returns the newer of this snapshot and the newest one seen before.
    fn advance(&mut self, read: Arc<Snapshot>) -> Arc<Snapshot> {
        let later = self.newest.clone().filter(|newest| newest.state.progress() > read.state.progress());
        match later {
            Some(later) if self.behind_since.get_or_insert_with(Instant::now).elapsed() < LONGEST_STALENESS => later,
            _ => self.set_newest(read),
        }
    }

    fn set_newest(&mut self, snapshot: Arc<Snapshot>) -> Arc<Snapshot> {
        self.behind_since = None;
        self.newest.insert(snapshot).clone()
    }

    pub async fn look(&mut self) -> Result<Arc<Snapshot>> {
        let read = self.read(Purpose::Look).await?;
        Ok(self.advance(read))
    }

    pub async fn look_as(&mut self, worker: &str) -> Result<Arc<Snapshot>> {
        owner_of(worker)?;
        self.storage.login().await?;
        self.storage.check_owner(worker)?;
        let mut snapshot = self.look().await?;
        for attempt in 1..LOOKS {
            if snapshot.state.member(worker).is_err() {
                pause(attempt).await;
                let read = self.read(Purpose::Recheck).await?;
                snapshot = self.advance(read);
            }
        }
        snapshot.state.member(worker).map(|_| snapshot)
    }

    pub async fn edit<T>(&mut self, worker: &str, apply: impl Fn(&mut State) -> Result<T>) -> Result<T> {
        self.storage.check_owner(worker)?;
        let mut cause = Text::default();
        for attempt in 0..ATTEMPTS {
            pause(attempt).await;
            let base = self.read(if attempt == 0 { Purpose::Edit } else { Purpose::Recheck }).await?;
            self.advance(base.clone());
            let mut state = base.state.clone();
            let drafted = match apply(&mut state) {
                Ok(outcome) if !state.changed => return Ok(outcome),
                outcome => outcome.and_then(|outcome| Ok((outcome, base.draft(state)?))),
            };
            match drafted {
                Ok((outcome, draft)) => match self.storage.write(&base, draft).await? {
                    Written::Landed(snapshot) => {
                        self.set_newest(snapshot);
                        return Ok(outcome);
                    }
                    Written::Conflict(said) => cause = said,
                },
                // A refusal tells the caller that nothing was written, and only the current state can prove that.
                Err(refusal) if self.storage.is_current(&base).await? => return Err(refusal),
                Err(refusal) => cause = refusal.message,
            }
        }
        Err(Unknown.because(t!("mailbox-contended", attempts = ATTEMPTS, cause = cause)))
    }
}
