//! The mailbox through the person's own `git`, with plumbing only, so that no filter touches a file.

mod cache;
mod remote;

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use roost_i18n::t;

use self::cache::{Cache, CacheLock, Ran};
use crate::FailureKind::{Credential, Unknown};
use crate::branch::{Written, not_initialized};
use crate::segments::{self, BATCH, LARGEST_SEGMENT, Segments};
use crate::snapshot::{BRANCH, COMMIT_MESSAGE, Draft, ENTRY, Entry, LARGEST_ENTRY, Origin, Snapshot, too_large};
use crate::text::{checked_login, is_hex, quoted};
use crate::{Failure, Result, state};

/// Parts of the errors from git and common hosts that mean access was refused, rather than a network failure.
const SIGNS_OF_REFUSAL: [&str; 12] = [
    "authentication failed",
    "could not read username",
    "could not read password",
    "unable to get password",
    "permission",
    "denied",
    "declined",
    "host key verification failed",
    "not found",
    "does not appear to be a git repository",
    "error: 401",
    "error: 403",
];

pub struct Git {
    remote: String,
    pub owner: String,
    cache: Cache,
    last: Option<Arc<Snapshot>>,
    segments: Segments,
}

fn is_refusal(said: &str) -> bool {
    let said = said.to_lowercase();
    SIGNS_OF_REFUSAL.iter().any(|sign| said.contains(sign))
}

fn remote_failure(said: &str) -> Failure {
    if is_refusal(said) {
        Credential.because(t!("mailbox-git-refused", said = quoted(said)))
    } else {
        cache::failed(said)
    }
}

fn commit_id(text: &[u8]) -> Result<String> {
    let text = String::from_utf8_lossy(text);
    let id = text.split_whitespace().next().filter(|id| id.len() >= 40 && is_hex(id));
    id.map(str::to_owned).ok_or_else(|| cache::failed(&text))
}

fn reference() -> String {
    format!("refs/heads/{BRANCH}")
}

impl Git {
    pub fn new(remote: &str, owner: &str, cache: &Path) -> Result<Self> {
        let (remote, owner) = (remote::checked(remote)?, checked_login(owner)?.to_owned());
        Ok(Self { cache: Cache::new(cache, &remote), remote, owner, last: None, segments: Segments::default() })
    }

    /// Checks access with a dry-run push, which logs in as a real one does and sends nothing.
    pub async fn verify(&mut self) -> Result<String> {
        let turn = self.cache.acquire_lock().await?;
        let commit = self.commit(&turn, None, [(ENTRY.to_owned(), state::EMPTY)]).await?;
        let ran = self.run_push(&turn, "--dry-run", &format!("{commit}:{}-rehearsal", reference())).await?;
        if ran.succeeded { Ok(self.owner.clone()) } else { Err(remote_failure(&ran.said)) }
    }

    async fn head(&self, turn: &CacheLock) -> Result<Option<String>> {
        let ran = turn.run(&["ls-remote", "--", &self.remote, &reference()], "", 1 << 20).await?;
        if !ran.succeeded {
            return Err(remote_failure(&ran.said));
        }
        // The pattern also matches any ref that merely ends like it.
        let own = format!("\t{}", reference());
        ran.output.split(|byte| *byte == b'\n').find(|line| line.ends_with(own.as_bytes())).map(commit_id).transpose()
    }

    pub async fn read(&mut self) -> Result<Arc<Snapshot>> {
        let turn = self.cache.acquire_lock().await?;
        let head = Some(self.head(&turn).await?.ok_or_else(not_initialized)?);
        if let Some(last) = self.last.clone().filter(|last| last.origin.commit == head) {
            return Ok(last);
        }
        let snapshot = match self.fetch(&turn).await {
            Err(Failure { kind: Unknown, .. }) => {
                turn.start_afresh().await?;
                self.fetch(&turn).await?
            }
            fetched => fetched?,
        };
        Ok(self.last.insert(Arc::new(snapshot)).clone())
    }

    async fn fetch(&mut self, turn: &CacheLock) -> Result<Snapshot> {
        let refspec = format!("+{0}:{0}", reference());
        let fetch = ["fetch", "--quiet", "--depth=1", "--no-tags", "--recurse-submodules=no", "--"];
        turn.output(&[&fetch[..], &[&self.remote, &refspec]].concat(), "").await?;
        let head = commit_id(&turn.output(&["rev-parse", "--verify", &reference()], "").await?)?;
        let entry = files(turn, &head, &[ENTRY.to_owned()], LARGEST_ENTRY).await?.pop().flatten();
        let entry = Entry::read(entry.as_deref())?;
        while let wanted @ [_, ..] = entry.wanted(&self.segments)?.as_slice() {
            let paths: Vec<_> = wanted.iter().map(|digest| segments::path(digest)).collect();
            for (digest, file) in wanted.iter().zip(files(turn, &head, &paths, LARGEST_SEGMENT).await?) {
                self.segments.add(digest, file)?;
            }
        }
        entry.into_snapshot(&mut self.segments, Origin { blob: None, commit: Some(head) })
    }

    pub async fn write(&mut self, base: &Snapshot, draft: Draft) -> Result<Written> {
        let turn = self.cache.acquire_lock().await?;
        let mut files = vec![(ENTRY.to_owned(), draft.entry.as_str())];
        files.extend(draft.segments.iter().map(|(digest, segment)| (segments::path(digest), segment.as_str())));
        let commit = match self.commit(&turn, base.origin.commit.as_deref(), files).await {
            Ok(commit) => commit,
            // The cache has lost the parent since it was read.
            Err(failure) => {
                self.last = None;
                turn.start_afresh().await?;
                return Ok(Written::Conflict(failure.message));
            }
        };
        if let Some(said) = self.push(&turn, &commit).await? {
            self.last = None;
            return Ok(Written::Conflict(said.into()));
        }
        let snapshot = draft.landed(&mut self.segments, Origin { blob: None, commit: Some(commit) });
        Ok(Written::Landed(self.last.insert(Arc::new(snapshot)).clone()))
    }

    pub async fn create(&mut self) -> Result<bool> {
        let turn = self.cache.acquire_lock().await?;
        let commit = self.commit(&turn, None, [(ENTRY.to_owned(), state::EMPTY)]).await?;
        match self.push(&turn, &commit).await? {
            None => Ok(true),
            Some(said) => self.head(&turn).await?.map(|_| false).ok_or_else(|| cache::failed(&said)),
        }
    }

    /// Commits the files on top of the parent's. The person's name, email address and signing key are not used.
    async fn commit(
        &self,
        turn: &CacheLock,
        parent: Option<&str>,
        files: impl IntoIterator<Item = (String, &str)>,
    ) -> Result<String> {
        let data = |text: &str| format!("data {}\n{text}\n", text.len());
        let committer = format!("committer {0} <{0}@roost.invalid> now", self.owner);
        let mut script = format!("commit refs/heads/outgoing\nmark :1\n{committer}\n{}", data(COMMIT_MESSAGE));
        script.extend(parent.map(|parent| format!("from {parent}\n")));
        for (path, content) in files {
            let _ = write!(script, "M 100644 inline {path}\n{}", data(content));
        }
        script += "\nget-mark :1\ndone\n";
        let import = ["fast-import", "--quiet", "--force", "--done", "--date-format=now"];
        let mut made = turn.output(&import, &script).await;
        if made.is_err() && parent.is_none() {
            turn.start_afresh().await?;
            made = turn.output(&import, &script).await;
        }
        commit_id(&made?)
    }

    async fn run_push(&self, turn: &CacheLock, manner: &str, refspec: &str) -> Result<Ran> {
        let push = ["push", "--porcelain", "--no-verify", "--no-signed", "--no-follow-tags", "--recurse-submodules=no"];
        turn.run(&[&push[..], &[manner, "--", &self.remote, refspec]].concat(), "", 1 << 20).await
    }

    /// Returns `None` if the push succeeded, or git's reason if it was rejected because somebody else pushed first.
    async fn push(&self, turn: &CacheLock, commit: &str) -> Result<Option<String>> {
        let ran = self.run_push(turn, "--no-force", &format!("{commit}:{}", reference())).await?;
        let output = String::from_utf8_lossy(&ran.output);
        match output.lines().find(|line| line.starts_with('!')).and_then(|line| line.rsplit('\t').next()) {
            None if ran.succeeded => Ok(None),
            Some(verdict) if verdict.contains("rejected]") && !is_refusal(verdict) => Ok(Some(quoted(verdict))),
            verdict => Err(remote_failure(&format!("{} {}", verdict.unwrap_or_default(), ran.said))),
        }
    }
}

/// The content of each path that the commit has, for at most [`BATCH`] paths.
async fn files(turn: &CacheLock, commit: &str, paths: &[String], largest: usize) -> Result<Vec<Option<Vec<u8>>>> {
    let names: String = paths.iter().map(|path| format!("{commit}:{path}\n")).collect();
    let ran = turn.run(&["cat-file", "--batch"], &names, paths.len().min(BATCH) * (largest + 200)).await?;
    let mut rest = ran.output.as_slice();
    let mut next = |path: &String| {
        let line = rest.iter().position(|byte| *byte == b'\n').ok_or_else(|| cache::failed(&ran.said))?;
        let header = String::from_utf8_lossy(&rest[..line]);
        rest = &rest[line + 1..];
        let Some(size) = header.split(' ').nth(2).and_then(|size| size.parse::<usize>().ok()) else {
            // Git also says "missing" of a file that it cannot unpack, but then it prints an error too.
            return if ran.said.is_empty() { Ok(None) } else { Err(cache::failed(&ran.said)) };
        };
        if size > largest {
            return Err(too_large(path));
        }
        let (content, after) = rest.split_at_checked(size + 1).ok_or_else(|| cache::failed(&ran.said))?;
        rest = after;
        Ok(header.contains(" blob ").then(|| content[..size].to_vec()))
    };
    paths.iter().map(&mut next).collect()
}
