//! Keeps attachments with the database that refers to them during a restore, so none is deleted as an orphan.

use std::fs;
use std::path::Path;

use roost_engine::storage::attachments::{self, FOLDER, SET_ASIDE};
use roost_protocol::Result;
use roost_store::{Database, Home};

use crate::staging::rename;

/// Brings back the files that the restored database names and that an earlier restore set aside, and moves those
/// that it does not name to `aside`.
pub(crate) fn follow_database(home: &Home, aside: Option<&Path>) -> Result<()> {
    let (needed, here) = (Database::open(home)?.read(attachments::needed)?, home.path().join(FOLDER));
    for earlier in fs::read_dir(home.path().join(SET_ASIDE)).into_iter().flatten().flatten() {
        for folder in fs::read_dir(earlier.path().join(FOLDER)).into_iter().flatten().flatten() {
            if folder.file_name().to_str().is_some_and(|name| needed.contains(name)) {
                let _ = rename(&folder.path(), &here.join(folder.file_name()));
            }
        }
    }
    let Some(aside) = aside else { return Ok(()) };
    // Create the folder even if it stays empty: it marks that this database's attachments were set aside with it.
    fs::create_dir_all(aside.join(FOLDER)).map_err(|error| roost_store::unwritable(aside, &error))?;
    for folder in attachments::stored(home).iter().filter(|folder| !needed.contains(*folder)) {
        let to = aside.join(FOLDER).join(folder);
        rename(&here.join(folder), &to).map_err(|error| roost_store::unwritable(&to, &error))?;
    }
    Ok(())
}
