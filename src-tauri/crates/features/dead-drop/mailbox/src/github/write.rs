//! Writing the mailbox through GitHub's REST API, and creating it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use reqwest::Method;
use roost_i18n::t;
use serde_json::{Value, json};

use super::http::Reply;
use super::{GitHub, object_id};
use crate::FailureKind::Unknown;
use crate::branch::Written;
use crate::snapshot::{BRANCH, COMMIT_MESSAGE, Draft, ENTRY, Origin, Snapshot};
use crate::{Result, segments, state};

const README: &str =
    "# Agent mailbox\n\nThe messages are on the branch `dev-agent-mailbox`. Keep this repository private.\n";

fn tree_entry(path: &str, key: &str, value: &str) -> Value {
    json!({ "path": path, "mode": "100644", "type": "blob", key: value })
}

impl GitHub {
    async fn submit(&mut self, method: Method, rest: &str, body: Value) -> Result<Reply> {
        self.api.submit(method, &self.url(rest), &body).await
    }

    async fn make(&mut self, objects: &str, body: Value) -> Result<String> {
        object_id(&self.submit(Method::POST, &format!("/git/{objects}"), body).await?.success()?["sha"])
    }

    async fn fast_forward(&mut self, commit: &str) -> Result<Reply> {
        self.submit(Method::PATCH, &format!("/git/refs/heads/{BRANCH}"), json!({ "sha": commit, "force": false })).await
    }

    pub async fn write(&mut self, base: &Snapshot, draft: Draft) -> Result<Written> {
        let (reply, commit) = match base.origin.commit.as_deref().filter(|_| base.is_segmented()) {
            Some(head) => {
                let commit = self.commit_segments(head, &draft).await?;
                self.check_repository().await?;
                (self.fast_forward(&commit).await?, Some(commit))
            }
            None => {
                let content = BASE64_STANDARD.encode(&draft.entry);
                let body =
                    json!({ "message": COMMIT_MESSAGE, "content": content, "branch": BRANCH, "sha": base.origin.blob });
                (self.submit(Method::PUT, &format!("/contents/{ENTRY}"), body).await?, None)
            }
        };
        if reply.is_conflict() {
            return Ok(Written::Conflict(reply.said().into()));
        }
        let receipt = reply.success()?;
        // A `PUT` may have landed on a later commit than the one that was read, so only its blob is certain.
        let blob = commit.is_none().then(|| object_id(&receipt["content"]["sha"])).transpose()?;
        let snapshot = draft.landed(&mut self.segments, Origin { blob, commit });
        Ok(Written::Landed(self.remember(snapshot)))
    }

    async fn commit_segments(&mut self, head: &str, draft: &Draft) -> Result<String> {
        let base_tree = object_id(&self.get(&format!("/git/commits/{head}")).await?.success()?["tree"]["sha"])?;
        let mut entries = vec![tree_entry(ENTRY, "content", &draft.entry)];
        for (digest, segment) in &draft.segments {
            let blob = self.make("blobs", json!({ "content": segment, "encoding": "utf-8" })).await?;
            entries.push(tree_entry(&segments::path(digest), "sha", &blob));
        }
        let tree = self.make("trees", json!({ "base_tree": base_tree, "tree": entries })).await?;
        self.make("commits", json!({ "message": COMMIT_MESSAGE, "tree": tree, "parents": [head] })).await
    }

    /// Reads can be stale, so this fast-forwards the branch to the snapshot's commit: a no-op, refused if it has moved.
    pub async fn is_current(&mut self, snapshot: &Snapshot) -> Result<bool> {
        let Some(commit) = &snapshot.origin.commit else { return Ok(false) };
        let reply = self.fast_forward(commit).await?;
        if reply.is_conflict() { Ok(false) } else { reply.success().map(|_| true) }
    }

    pub async fn create(&mut self) -> Result<bool> {
        let tree = json!({ "tree": [tree_entry(ENTRY, "content", state::EMPTY)] });
        let mut reply = self.submit(Method::POST, "/git/trees", tree.clone()).await?;
        if reply.status == 409 {
            self.make_first_commit().await?;
            reply = self.submit(Method::POST, "/git/trees", tree).await?;
        }
        let tree = object_id(&reply.success()?["sha"])?;
        let commit = self.make("commits", json!({ "message": COMMIT_MESSAGE, "tree": tree, "parents": [] })).await?;
        let reference = json!({ "ref": format!("refs/heads/{BRANCH}"), "sha": commit });
        let reply = self.submit(Method::POST, "/git/refs", reference).await?;
        if reply.status == 422 { Ok(false) } else { reply.success().map(|_| true) }
    }

    /// GitHub's git routes work only once a repository has a commit.
    async fn make_first_commit(&mut self) -> Result<()> {
        let not_ready = || Unknown.because(t!("mailbox-github-not-ready"));
        let repository = self.check_repository().await?;
        if self.has_any("branches").await? {
            return Ok(());
        }
        let default = repository["default_branch"].as_str().filter(|name| *name != BRANCH).ok_or_else(not_ready)?;
        if repository["size"] != 0
            || self.has_any("tags").await?
            || self.get("/commits?per_page=1").await?.status != 409
        {
            return if self.has_any("branches").await? { Ok(()) } else { Err(not_ready()) };
        }
        let content = BASE64_STANDARD.encode(README);
        let body = json!({ "message": "Describe the repository [skip ci]", "content": content, "branch": default });
        let reply = self.submit(Method::PUT, "/contents/README.md", body).await?;
        if !(reply.is_conflict() && self.has_any("branches").await?) {
            reply.success()?;
        }
        self.verify().await.map(drop)
    }

    async fn has_any(&mut self, list: &str) -> Result<bool> {
        let found = self.get(&format!("/{list}?per_page=1")).await?.success()?;
        found.as_array().map(|found| !found.is_empty()).ok_or_else(super::garbled)
    }
}
