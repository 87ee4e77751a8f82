//! A home folder of its own, with a data folder inside.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Outcome, Running};

/// One of Roost's programs, from the same build as the caller.
pub fn binary(name: &str) -> PathBuf {
    let own = std::env::current_exe().unwrap();
    let found = own.ancestors().skip(1).take(2).map(|folder| folder.join(name)).find(|path| path.exists());
    found.unwrap_or_else(|| panic!("{name} is not built; run `cargo build`"))
}

pub struct Scratch {
    folder: TempDir,
    pub(crate) roost: PathBuf,
    /// The complete environment of the processes that it starts.
    environment: Vec<(&'static str, OsString)>,
}

impl Default for Scratch {
    fn default() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        fs::create_dir(home.join("bin")).unwrap();
        let own_programs = [home.join("bin"), binary("roost").parent().unwrap().to_owned()];
        // Only the system's own folders, so that no agent of the person's is found.
        let inherited = "/usr/bin:/bin:/usr/sbin:/sbin";
        let path = std::env::join_paths(own_programs.into_iter().chain(std::env::split_paths(&inherited))).unwrap();
        let environment = vec![
            ("HOME", home.into()),
            ("ROOST_HOME", home.join("data").into()),
            ("PATH", path),
            ("ROOST_NO_KEYRING", "1".into()),
            ("TZ", "UTC".into()),
            ("LANG", "C.UTF-8".into()),
        ];
        Self { folder, roost: binary("roost"), environment }
    }
}

/// An agent can outlive a daemon that a test has killed, and would slow all later tests.
impl Drop for Scratch {
    fn drop(&mut self) {
        for pid in self.processes().into_keys() {
            let _ = Command::new("sh").args(["-c", &format!("kill -KILL {pid}")]).stderr(Stdio::null()).status();
        }
    }
}

impl Scratch {
    /// The running processes that have this `HOME`, by id, with their names. Only Linux lists them.
    pub fn processes(&self) -> BTreeMap<u32, String> {
        let home = format!("HOME={}", self.folder.path().display());
        let own = |entry: fs::DirEntry| {
            let pid = entry.file_name().to_str()?.parse().ok()?;
            fs::read(entry.path().join("environ"))
                .ok()?
                .split(|byte| *byte == 0)
                .find(|set| *set == home.as_bytes())?;
            Some((pid, fs::read_to_string(entry.path().join("comm")).ok()?.trim().to_owned()))
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(own).collect()
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.environment.retain(|(known, _)| *known != name);
        self.environment.push((name, value.into()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// A file's text, which is empty while there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn configure(&self, toml: &str) {
        self.write("data/config.toml", toml);
    }

    /// Puts a shell script on the PATH.
    pub fn install(&self, name: &str, script: &str) {
        let path = self.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment.iter().cloned()).current_dir(self.folder.path()).stdin(Stdio::null());
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Running {
        Running::start(self.command(&self.roost).args(arguments))
    }

    /// Starts `roost serve`, and waits until it is the daemon.
    pub fn serve(&self) -> Running {
        let daemon = self.start(&["serve"]);
        daemon.says("Serving");
        daemon
    }

    pub fn start_script(&self, script: &str) -> Running {
        Running::start(self.command("bash").args(["-c", script]))
    }

    pub fn run(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Outcome {
        let output = self.command(program.as_ref()).args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn roost(&self, arguments: &[&str]) -> Outcome {
        self.run(&self.roost, arguments)
    }

    pub fn script(&self, script: &str) -> Outcome {
        self.run("bash", &["-c", script])
    }

    /// Sends `roost hook` one event, and returns its answer.
    pub fn hook(&self, agent: &str, event: Value) -> Value {
        let mut command = self.command(&self.roost);
        let mut child = command.args(["hook", agent]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        serde_json::to_writer(child.stdin.take().unwrap(), &event).unwrap();
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
    }

    /// Makes `work` a git repository in which `notes.txt` is committed.
    pub fn make_repository(&self) {
        self.write("work/notes.txt", "teh notes\n");
        self.script(
            "cd work; git init -q; git add .; git -c user.name=A -c user.email=a@example.org commit -qm 'First notes'",
        )
        .text();
    }

    /// Writes a small chart, in the format that the name's extension says.
    pub fn draw_chart(&self, name: &str) {
        let bars = "rectangle 30,90 90,150 rectangle 110,60 170,150 rectangle 190,20 250,150";
        self.run("convert", &["-size", "280x160", "xc:white", "-fill", "#4b4fd4", "-draw", bars, name]).text();
    }

    /// What git sees as changed in `work`.
    pub fn changes(&self) -> String {
        self.script("git -C work status --porcelain --untracked-files=all").text()
    }

    /// Files a plain item, and returns its id.
    pub fn file(&self, title: &str) -> String {
        self.file_with(title, "Some text.", &[])
    }

    pub fn file_with(&self, title: &str, body: &str, flags: &[&str]) -> String {
        self.roost(&[&["new", "--type", "read", "--title", title, "--body", body], flags].concat()).id()
    }

    /// Asks a yes-or-no question without waiting, and returns its id.
    pub fn ask(&self, question: &str) -> String {
        self.roost(&["ask", question, "--option", "Yes", "--option", "No"]).id()
    }

    pub fn show(&self, reference: &str) -> Value {
        self.roost(&["show", reference, "--json"]).json()
    }

    /// The titles that a listing command prints as JSON.
    pub fn titles(&self, arguments: &[&str]) -> Vec<String> {
        let listed = self.roost(&[arguments, &["--json"]].concat()).json();
        listed["items"].as_array().unwrap().iter().map(|item| item["title"].as_str().unwrap().to_owned()).collect()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("data/roost.db")).unwrap()
    }
}
