//! The system's table of running processes. Only Linux has one that Roost reads; elsewhere it appears empty.

use std::collections::HashMap;
use std::ffi::OsString;

pub use self::platform::Running;

pub type Variables = HashMap<OsString, OsString>;

pub struct Status {
    pub parent: u32,
    /// The program's name, which the system cuts to 15 bytes.
    pub name: String,
    /// In clock ticks since the system started.
    pub started: u64,
    pub is_zombie: bool,
}

/// The process with this id, then its parent, and so on.
pub fn ancestry(pid: u32) -> impl Iterator<Item = Status> {
    let status = |pid| Running::with_id(pid)?.status();
    std::iter::successors(status(pid), move |child| status(child.parent))
}

#[cfg(target_os = "linux")]
mod platform {
    use std::io::Read;
    use std::path::PathBuf;

    use procfs::process::{FDTarget, Process, all_processes};

    use super::{Status, Variables};

    pub struct Running(Process);

    impl Running {
        pub fn with_id(pid: u32) -> Option<Self> {
            Process::new(pid.try_into().ok()?).ok().map(Self)
        }

        pub fn all() -> impl Iterator<Item = Self> {
            all_processes().into_iter().flatten().flatten().map(Self)
        }

        pub fn id(&self) -> u32 {
            self.0.pid.cast_unsigned()
        }

        pub fn status(&self) -> Option<Status> {
            let stat = self.0.stat().ok()?;
            let (parent, is_zombie) = (stat.ppid.cast_unsigned(), stat.state == 'Z');
            Some(Status { parent, name: stat.comm, started: stat.starttime, is_zombie })
        }

        /// Reads `cmdline` directly, because `procfs` fails if any argument is not UTF-8.
        pub fn command_line(&self) -> Option<Vec<String>> {
            let mut bytes = Vec::new();
            self.0.open_relative("cmdline").ok()?.read_to_end(&mut bytes).ok()?;
            Some(String::from_utf8_lossy(&bytes).split('\0').map(str::to_owned).collect())
        }

        /// The variables that the process was started with.
        pub fn variables(&self) -> Option<Variables> {
            self.0.environ().ok()
        }

        pub fn folder(&self) -> Option<PathBuf> {
            self.0.cwd().ok()
        }

        pub fn reads_from_terminal(&self) -> bool {
            let input = self.0.fd_from_fd(0).map(|input| input.target);
            matches!(input, Ok(FDTarget::Path(path)) if path.starts_with("/dev/pts"))
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use std::path::PathBuf;

    use super::{Status, Variables};

    pub enum Running {}

    impl Running {
        pub fn with_id(_: u32) -> Option<Self> {
            None
        }

        pub fn all() -> impl Iterator<Item = Self> {
            std::iter::empty()
        }

        pub fn id(&self) -> u32 {
            match *self {}
        }

        pub fn status(&self) -> Option<Status> {
            match *self {}
        }

        pub fn command_line(&self) -> Option<Vec<String>> {
            match *self {}
        }

        pub fn variables(&self) -> Option<Variables> {
            match *self {}
        }

        pub fn folder(&self) -> Option<PathBuf> {
            match *self {}
        }

        pub fn reads_from_terminal(&self) -> bool {
            match *self {}
        }
    }
}
