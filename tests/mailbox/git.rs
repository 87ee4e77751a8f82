//! The git transport, with real git and a bare repository.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use roost_harness::{GitHub, dead_drop};
use roost_mailbox::FailureKind::{Credential, Invalid, NotInitialized};
use roost_mailbox::{Address, Mailbox, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{answer, fails, join, question};

pub struct Remote(TempDir);

fn open(remote: &str, owner: &str, cache: &Path) -> Result<Mailbox> {
    Mailbox::open(Address::Git { remote: remote.to_owned(), owner: owner.to_owned(), cache: cache.to_owned() })
}

impl Remote {
    pub fn new() -> Self {
        let remote = Self(tempfile::tempdir().unwrap());
        remote.git("", &["init", "--bare", "the team.git"]).unwrap();
        remote
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn git(&self, folder: &str, arguments: &[&str]) -> Option<Vec<u8>> {
        let mut git = Command::new("git");
        git.current_dir(self.path(folder)).env("HOME", self.path("")).args([
            "-c",
            "user.name=B",
            "-c",
            "user.email=b@b",
        ]);
        let output = git.args(arguments).output().unwrap();
        output.status.success().then_some(output.stdout)
    }

    pub fn open(&self, owner: &str, cache: &str) -> Mailbox {
        open(self.path("the team.git").to_str().unwrap(), owner, &self.path(cache)).unwrap()
    }

    fn file(&self, path: &str) -> Option<Vec<u8>> {
        self.git("the team.git", &["cat-file", "blob", &format!("dev-agent-mailbox:{path}")])
    }

    pub fn state(&self) -> Value {
        dead_drop::read(&|path| self.file(path))
    }

    /// As a person would, from a clone.
    fn push(&self, files: Vec<(String, Vec<u8>)>) {
        self.git("", &["clone", "--branch", "dev-agent-mailbox", "the team.git", "clone"]).unwrap();
        for (path, content) in files {
            let path = self.path("clone").join(path);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
        }
        for arguments in [&["add", "."][..], &["commit", "-m", "By hand"], &["push"]] {
            self.git("clone", arguments).unwrap();
        }
    }
}

#[tokio::test]
async fn two_people_talk_through_a_bare_repository_and_migrate() {
    let remote = Remote::new();
    let (first, second) = (remote.open("ana", "ana"), remote.open("ben", "ben"));
    assert_eq!(first.verify().await.unwrap().as_deref(), Some("ana"));
    assert_eq!(remote.git("the team.git", &["for-each-ref"]).unwrap(), b"");
    fails(first.agents().await, NotInitialized, "no mailbox yet");
    let (by_ana, by_ben) = tokio::join!(first.initialize(), second.initialize());
    assert_ne!(by_ana.unwrap(), by_ben.unwrap());
    let blob = remote.git("the team.git", &["ls-tree", "dev-agent-mailbox"]).unwrap();
    assert_eq!(blob, b"100644 blob feac5676dcf4dd75e9adb00da15d09c645506c0b\tmailbox.json\n");

    let (ana, ben) = tokio::join!(join(&first, "ana"), join(&second, "ben"));
    let asked = first.send(&ana, &question(&ben, "Which port?\r\nOf staging.")).await.unwrap();
    let mut state = remote.state();
    state["version"] = json!(2);
    state["pad"] = json!(vec!["x".repeat(1_000); 300]);
    remote.push([dead_drop::files(&state), vec![("notes.txt".to_owned(), b"Kept".to_vec())]].concat());

    assert_eq!(second.inbox(&ben, 0, 30).await.unwrap().messages, std::slice::from_ref(&asked));
    second.send(&ben, &answer(&ana, &asked.id, "8443")).await.unwrap();
    second.acknowledge(&ben, &asked.id).await.unwrap();
    let seen = first.observe(&ana).await.unwrap().messages;
    assert_eq!((&seen[0].acknowledged_by, seen[1].body.as_str()), (&vec![ben], "8443"));
    assert_eq!((&remote.state()["messages"], &remote.state()["pad"]), (&json!(seen), &state["pad"]));
    assert_eq!(remote.file("notes.txt").unwrap(), b"Kept");
    remote.git("the team.git", &["fsck", "--strict"]).unwrap();
}

#[tokio::test]
async fn a_damaged_or_deleted_cache_mends_itself() {
    let remote = Remote::new();
    let (mailbox, other) = (remote.open("ana", "cache"), remote.open("ben", "other"));
    mailbox.initialize().await.unwrap();
    let (ana, ben) = (join(&mailbox, "ana").await, join(&other, "ben").await);
    let mut caches = fs::read_dir(remote.path("cache")).unwrap().map(|entry| entry.unwrap().path());
    let cache = caches.find(|path| path.is_dir()).unwrap();
    assert_eq!(cache.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    for (round, lock) in ["shallow.lock", "refs/heads/outgoing.lock"].into_iter().enumerate() {
        fs::write(cache.join(lock), "").unwrap();
        mailbox.send(&ana, &question(&ben, lock)).await.unwrap();
        assert_eq!(other.inbox(&ben, 0, 30).await.unwrap().messages.len(), round + 1);
    }
    fs::remove_dir_all(remote.path("cache")).unwrap();
    assert_eq!(mailbox.send(&ana, &question(&ben, "Again")).await.unwrap().sequence, 3);
}

#[tokio::test]
async fn a_remote_that_refuses_or_would_prompt_fails_with_its_words() {
    let remote = Remote::new();
    let hook = remote.path("the team.git/hooks/pre-receive");
    fs::create_dir_all(hook.parent().unwrap())
        .and_then(|()| fs::write(&hook, "#!/bin/sh\necho Frozen; exit 1"))
        .unwrap();
    fs::set_permissions(hook, fs::Permissions::from_mode(0o755)).unwrap();
    fails(remote.open("ana", "cache").initialize().await, Credential, "Frozen");

    let verify = async |address: &str| open(address, "ana", &remote.path("cache")).unwrap().verify().await;
    fails(verify(remote.path("missing").to_str().unwrap()).await, Credential, "does not appear to be");
    // It answers 401, to which git would ask for a name and a password.
    fails(verify(&format!("{}/acme/mailbox.git", GitHub::start().url())).await, Credential, "without asking you");
}

#[test]
fn a_remote_is_never_an_option_a_command_or_a_password() {
    let open = |remote| open(remote, "ana", Path::new("unused"));
    for remote in ["https://host.example/a/b.git", "ssh://git@host.example:22/a", "git@host.example:a/b.git", "~/a b"] {
        assert!(open(remote).is_ok(), "{remote}");
    }
    let commands =
        ["--upload-pack=true", "-oProxyCommand=true:a", "ssh://-oProxyCommand=true/a", "git@-o:a", "ext::true"];
    for remote in commands.into_iter().chain(["fd::0", "ext::ssh://a/b", "hg://host/a", "origin", "./a", "", "/a\nb"]) {
        fails(open(remote), Invalid, "A remote is");
    }
    for remote in ["https://a:hunter2@host/b", "https://hunter2@host/b", "ssh://a:hunter2@host/b", "a:hunter2@host:b"] {
        fails(open(remote), Invalid, "Take the user name");
    }
}
