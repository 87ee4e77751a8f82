//! The program and the data folder that an agent's hooks should use.

use std::path::PathBuf;

use roost_protocol::Result;
use roost_store::Home;

use crate::files;

#[derive(Debug, Clone)]
pub struct Setup {
    /// The `roost` program.
    pub roost: PathBuf,
    pub data_folder: PathBuf,
}

impl Setup {
    pub fn of(home: &Home) -> Self {
        Self { roost: roost_process::own_program("roost"), data_folder: home.path().to_owned() }
    }

    /// Writes a file into the data folder for an agent that Roost starts, and returns its path.
    pub(crate) fn install(&self, name: &str, content: &str) -> Result<PathBuf> {
        let path = self.data_folder.join("hooks").join(name);
        if files::read(&path)?.as_deref() != Some(content.as_bytes()) {
            files::write(&path, content.as_bytes())?;
        }
        Ok(path)
    }
}
