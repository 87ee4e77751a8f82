//! The terminals that show the chats of an agent which runs them all in one shared process.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use roost_process::{Running, Variables, variable};

use crate::hook::Origin;
use crate::vendor::VendorRef;

/// A running agent process that may display chats which a shared process runs.
pub struct Client {
    pub pid: u32,
    /// The working folder of its chats.
    pub folder: PathBuf,
    /// It was started to resume an earlier chat.
    pub resumes: bool,
    variables: Variables,
}

impl Client {
    /// Returns one of the client's environment variables, or an empty string if it is not set.
    pub fn variable(&self, name: &str) -> &str {
        self.variables.get(OsStr::new(name)).and_then(|value| value.to_str()).unwrap_or_default()
    }
}

/// The clients that may show this chat and have the same home folder as this process. Only Linux lists any.
pub fn clients(vendor: VendorRef, origin: &Origin) -> Vec<Client> {
    let client = |process: Running| {
        let words = process.command_line()?;
        let line = vendor.read_client(origin, &words.iter().map(String::as_str).collect::<Vec<_>>())?;
        let folder = process.folder()?.join(line.folder);
        let folder = folder.canonicalize().unwrap_or(folder);
        Some(Client { pid: process.id(), folder, resumes: line.resumes, variables: process.variables()? })
    };
    let home = variable("HOME").unwrap_or_default();
    Running::all().filter_map(client).filter(|client| client.variable("HOME") == home).collect()
}

/// Returns the file name of the argument at index `place` in a command line.
pub(crate) fn name_at<'a>(words: &[&'a str], place: usize) -> &'a str {
    words.get(place).and_then(|word| Path::new(*word).file_name()?.to_str()).unwrap_or_default()
}

/// Returns whether a command line has one of the `wanted` arguments, alone or with `=VALUE`.
pub(crate) fn has_any(words: &[&str], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&word.split('=').next().unwrap_or_default()))
}
