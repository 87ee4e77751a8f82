//! The mailbox through GitHub's REST API: who may use it, and reading it.

mod http;
mod write;

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use roost_i18n::t;
use serde_json::Value;

use crate::FailureKind::{Credential, Public, Unknown};
use crate::branch::{Purpose, not_initialized};
use crate::segments::{self, LARGEST_SEGMENT, Segments};
use crate::snapshot::{BRANCH, ENTRY, Entry, LARGEST_ENTRY, Origin, Snapshot, too_large};
use crate::text::{checked_login, checked_repository, is_hex};
use crate::{Failure, Result};

pub struct GitHub {
    api: http::Api,
    repository: String,
    pub login: Option<String>,
    /// Whether the last check of the repository passed.
    usable: bool,
    last: Option<Arc<Snapshot>>,
    /// The ETag of the `mailbox.json` that `last` was read from, if it is known.
    etag: Option<String>,
    segments: Segments,
}

fn garbled() -> Failure {
    Unknown.because(t!("mailbox-github-garbled"))
}

/// Reads a git object's id, which must be hexadecimal because it goes into later URLs.
fn object_id(value: &Value) -> Result<String> {
    value.as_str().filter(|id| matches!(id.len(), 40 | 64) && is_hex(id)).map(str::to_owned).ok_or_else(garbled)
}

fn content(file: &Value, path: &str, largest: usize) -> Result<Vec<u8>> {
    let size = file["size"].as_u64().ok_or_else(garbled)?;
    if size > largest as u64 {
        return Err(too_large(path));
    }
    let encoded = file["content"].as_str().filter(|_| file["encoding"] == "base64").ok_or_else(garbled)?;
    let bytes = BASE64_STANDARD.decode(encoded.lines().collect::<String>()).ok();
    bytes.filter(|bytes| bytes.len() as u64 == size).ok_or_else(garbled)
}

impl GitHub {
    pub fn new(api: &str, repository: &str, token: &str) -> Result<Self> {
        Ok(Self {
            repository: checked_repository(repository)?.to_owned(),
            api: http::Api::new(api, token)?,
            login: None,
            usable: false,
            last: None,
            etag: None,
            segments: Segments::default(),
        })
    }

    fn url(&self, rest: &str) -> String {
        format!("/repos/{}{rest}", self.repository)
    }

    async fn get(&mut self, rest: &str) -> Result<http::Reply> {
        self.api.get(&self.url(rest), None).await
    }

    pub async fn verify(&mut self) -> Result<String> {
        self.check_repository().await?;
        self.identify().await
    }

    pub async fn identify(&mut self) -> Result<String> {
        let user = self.api.get("/user", None).await?.success()?;
        let login = checked_login(user["login"].as_str().ok_or_else(garbled)?);
        let login = login.map_err(|failure| Credential.because(failure.message))?;
        Ok(self.login.insert(login.to_owned()).clone())
    }

    async fn check_repository(&mut self) -> Result<Value> {
        let (reply, name) = (self.get("").await?, self.repository.clone());
        self.usable = false;
        if reply.status == 404 {
            return Err(Credential.because(t!("mailbox-github-unseen", repository = name)));
        }
        let repository = reply.success()?;
        if !repository["private"].as_bool().ok_or_else(garbled)? {
            return Err(Public.because(t!("mailbox-public", repository = name)));
        }
        if repository["permissions"]["push"] != true {
            return Err(Credential.because(t!("mailbox-github-read-only", repository = name)));
        }
        self.usable = true;
        Ok(repository)
    }

    /// A `Look` that finds nothing new costs one conditional request. Every other read also checks the repository.
    pub async fn read(&mut self, purpose: Purpose) -> Result<Arc<Snapshot>> {
        let checked = purpose != Purpose::Look || !self.usable;
        if checked {
            self.check_repository().await?;
        }
        let is_segmented = self.last.as_ref().is_some_and(|last| last.is_segmented());
        if purpose == Purpose::Recheck || (purpose == Purpose::Edit && is_segmented) {
            return self.read_at_head().await;
        }
        let url = self.url(&format!("/contents/{ENTRY}?ref={BRANCH}"));
        let reply = self.api.get(&url, self.etag.as_deref()).await?;
        let (etag, blob) = (reply.etag.clone(), object_id(&reply.body["sha"]).ok());
        let unchanged = |last: &Arc<Snapshot>| reply.status == 304 || (blob.is_some() && last.origin.blob == blob);
        if let Some(last) = self.last.clone().filter(unchanged) {
            self.etag = etag.or(self.etag.take());
            return Ok(last);
        }
        if !checked {
            self.check_repository().await?;
        }
        if matches!(reply.status, 404 | 409) {
            return self.read_at_head().await;
        }
        match Entry::read(Some(&content(&reply.success()?, ENTRY, LARGEST_ENTRY)?))? {
            Entry::Manifest(manifest) => {
                let snapshot = match self.last.clone().filter(|last| last.has_segment(&manifest.root)) {
                    Some(last) => last,
                    None => self.read_at_head().await?,
                };
                self.etag = etag.filter(|_| snapshot.has_segment(&manifest.root));
                Ok(snapshot)
            }
            whole => {
                let origin = Origin { blob: Some(blob.ok_or_else(garbled)?), commit: None };
                let snapshot = whole.into_snapshot(&mut self.segments, origin)?;
                let snapshot = self.remember(snapshot);
                self.etag = etag;
                Ok(snapshot)
            }
        }
    }

    /// Every file comes from one commit, so that they fit together.
    async fn read_at_head(&mut self) -> Result<Arc<Snapshot>> {
        let reference = self.get(&format!("/git/ref/heads/{BRANCH}")).await?;
        if matches!(reference.status, 404 | 409) {
            return Err(not_initialized());
        }
        let head = object_id(&reference.success()?["object"]["sha"])?;
        if let Some(last) = self.last.clone().filter(|last| last.origin.commit.as_ref() == Some(&head)) {
            return Ok(last);
        }
        let (blob, bytes) = self.file(ENTRY, &head, LARGEST_ENTRY).await?.unzip();
        let entry = Entry::read(bytes.as_deref())?;
        while let wanted @ [_, ..] = entry.wanted(&self.segments)?.as_slice() {
            for digest in wanted {
                let file = self.file(&segments::path(digest), &head, LARGEST_SEGMENT).await?;
                self.segments.add(digest, file.map(|(_, bytes)| bytes))?;
            }
        }
        let snapshot = entry.into_snapshot(&mut self.segments, Origin { blob, commit: Some(head) })?;
        Ok(self.remember(snapshot))
    }

    /// Returns the file's blob id and its bytes, or `None` if it does not exist.
    async fn file(&mut self, path: &str, commit: &str, largest: usize) -> Result<Option<(String, Vec<u8>)>> {
        let reply = self.get(&format!("/contents/{path}?ref={commit}")).await?;
        // "No commit found" comes from a lagging replica, and does not mean that the file is missing.
        if (reply.status == 404 && !reply.said().starts_with("No commit found")) || reply.body.is_array() {
            return Ok(None);
        }
        let file = reply.success()?;
        Ok(Some((object_id(&file["sha"])?, content(&file, path, largest)?)))
    }

    fn remember(&mut self, snapshot: Snapshot) -> Arc<Snapshot> {
        self.etag = None;
        self.last.insert(Arc::new(snapshot)).clone()
    }
}
