//! The mode of a chat that runs in a process which several terminals share.
//!
//! That process has the environment of whichever terminal started it, and does not say which terminal a chat is
//! from. So the chat takes the strictest mode among the terminals that it may be from.

use std::path::{Path, PathBuf};

use roost_protocol::Mode;

/// A running client of the shared process.
pub struct Viewer {
    pub pid: u32,
    pub folder: PathBuf,
    /// Whether it was started to resume an earlier chat.
    pub resumes: bool,
    /// The mode that its environment asks for.
    pub mode: Option<Mode>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Viewers {
    /// `None` leaves the chat to the default.
    pub mode: Option<Mode>,
    pub pids: Vec<u32>,
}

impl Viewers {
    /// Picks the earlier viewers that still run, or else those in the chat's folder, or else any in Ask or Plan.
    /// A viewer in Ask or Plan that has resumed a chat in that folder may have taken this one over, so it counts too.
    pub fn narrowed(&self, running: &[Viewer], folder: &Path) -> Self {
        let mut possible: Vec<&Viewer> = running.iter().filter(|viewer| self.pids.contains(&viewer.pid)).collect();
        if possible.is_empty() {
            possible.extend(running.iter().filter(|viewer| viewer.folder == folder));
        }
        let pids = possible.iter().map(|viewer| viewer.pid).collect();
        if possible.is_empty() {
            possible.extend(running.iter().filter(|viewer| viewer.mode.is_some_and(Mode::restricts)));
        }
        let may_have_it = |viewer: &&Viewer| viewer.resumes && viewer.folder == folder;
        possible.extend(running.iter().filter(may_have_it).filter(|viewer| viewer.mode.is_some_and(Mode::restricts)));
        let strictest_first = [Some(Mode::Ask), Some(Mode::Plan), None, Some(Mode::Debug), Some(Mode::Agent)];
        let mode = strictest_first.into_iter().find(|mode| possible.iter().any(|viewer| viewer.mode == *mode));
        Self { mode: mode.flatten(), pids }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chat_takes_the_strictest_mode_of_the_terminals_that_it_may_be_from() {
        let running = [(1, "a", Some(Mode::Plan)), (2, "a", None), (3, "b", None), (4, "c", Some(Mode::Agent))]
            .map(|(pid, folder, mode)| Viewer { pid, folder: folder.into(), resumes: false, mode });
        for (earlier, folder, mode, pids) in [
            (vec![], "a", Some(Mode::Plan), vec![1, 2]),
            (vec![2], "a", None, vec![2]),
            (vec![1], "b", Some(Mode::Plan), vec![1]),
            (vec![9], "b", None, vec![3]),
            (vec![], "c", Some(Mode::Agent), vec![4]),
            (vec![], "elsewhere", Some(Mode::Plan), vec![]),
        ] {
            let earlier = Viewers { mode: None, pids: earlier };
            assert_eq!(earlier.narrowed(&running, Path::new(folder)), Viewers { mode, pids }, "{earlier:?} {folder}");
        }
    }
}
