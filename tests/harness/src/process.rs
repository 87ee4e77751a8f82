//! Child processes that end with their test.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;

use serde_json::Value;
use tempfile::TempDir;

use crate::waiting::{eventually, watch_for_panics};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Outcome {
    /// Standard output of a run that must have succeeded, without its last line feed.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out.strip_suffix('\n').unwrap_or(&self.out).to_owned()
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    pub fn id(self) -> String {
        self.json()["id"].as_str().unwrap().to_owned()
    }

    /// Asserts the exit code, that standard error contains `cause`, and that standard output is empty.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (Some(code), ""), "{}", self.err);
        assert!(self.err.contains(cause), "{cause:?} is not in {:?}", self.err);
    }
}

/// A process in the background. Dropping it kills it and all that it started.
pub struct Running {
    child: Mutex<Child>,
    logs: TempDir,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let logs = tempfile::tempdir().unwrap();
        let log = |name| File::create(logs.path().join(name)).unwrap();
        let child = command.stdout(log("out")).stderr(log("err")).process_group(0).spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program()));
        watch_for_panics(logs.path().join("err"));
        Self { child: Mutex::new(child), logs }
    }

    fn log(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.logs.path().join(name)).unwrap()).into_owned()
    }

    pub fn out(&self) -> String {
        self.log("out")
    }

    pub fn err(&self) -> String {
        self.log("err")
    }

    pub fn pid(&self) -> u32 {
        self.child.lock().unwrap().id()
    }

    fn status(&self) -> Option<ExitStatus> {
        self.child.lock().unwrap().try_wait().unwrap()
    }

    pub fn is_running(&self) -> bool {
        self.status().is_none()
    }

    /// Waits until `look` finds something in standard error.
    #[track_caller]
    fn until_said<T>(&self, what: &str, look: impl Fn(&str) -> Option<T>) -> T {
        eventually(what, || {
            let (status, found) = (self.status(), look(&self.err()));
            assert!(found.is_some() || status.is_none(), "the process ended without saying {what}: {status:?}");
            found
        })
    }

    /// The first line on standard error, which is where `roost ask --wait` prints its id.
    #[track_caller]
    pub fn first_error_line(&self) -> String {
        self.until_said("a line on standard error", |err| Some(err.split_once('\n')?.0.to_owned()))
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        self.until_said(words, |err| err.contains(words).then_some(()));
    }

    pub fn signal(&self, name: &str) {
        let group = format!("kill -s {name} -- -{}", self.pid());
        let _ = Command::new("bash").args(["-c", &group]).stderr(Stdio::null()).status();
    }

    #[track_caller]
    pub fn finish(self) -> Outcome {
        let status = eventually("the process to end", || self.status());
        Outcome { code: status.code(), out: self.out(), err: self.err() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.signal("KILL");
        let _ = self.child.get_mut().unwrap().wait();
        if std::thread::panicking() && !self.err().is_empty() {
            eprintln!("--- a process's error output:\n{}", self.err());
        }
    }
}
