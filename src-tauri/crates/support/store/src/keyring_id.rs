//! The ids that end the names of a data folder's entries in the keyring.
//!
//! One comes from the folder's present path, so a folder that is restored in its place finds its secrets. A folder that
//! has been moved also keeps the id of its first path. A copy does not.

use std::io::ErrorKind;
use std::path::Path;

use roost_protocol::Result;

use crate::secrets::{hash, random_token};
use crate::{Durability, Home, files, unreadable};

/// Exists once the keyring has held one of the folder's secrets. Its three lines are the first id, a token that tells
/// the folder from a later one at the same path, and the path at which the folder was last used.
pub(crate) const FILE: &str = "secrets.in-keyring";

/// Returns one id or two, in the order in which to look for a secret.
pub(crate) fn all(home: &Home) -> Result<Vec<String>> {
    let mut ids: Vec<String> = follow(home)?.into_iter().chain([home.fingerprint()]).collect();
    ids.dedup();
    Ok(ids)
}

/// Writes the first id down, so that it outlasts a move.
pub(crate) fn note(home: &Home) -> Result<()> {
    if follow(home)?.is_none() {
        write(home, &home.fingerprint(), &random_token()?);
    }
    Ok(())
}

/// Returns the noted id, after bringing the file up to date with a move or a copy.
fn follow(home: &Home) -> Result<Option<String>> {
    let path = home.path().join(FILE);
    let noted = match std::fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| unreadable(&path, &error))?,
    };
    let [id, token, last_path] = noted.splitn(3, '\n').collect::<Vec<_>>()[..] else { return Ok(None) };
    let here = home.real_path();
    if last_path == here.to_string_lossy() {
        return Ok(Some(id.to_owned()));
    }
    let last_path = Path::new(last_path);
    let is_copy = std::fs::read_to_string(last_path.join(FILE)).is_ok_and(|there| there.contains(token))
        && is_another_folder(&here, last_path);
    let (id, token) = match is_copy {
        true => (home.fingerprint(), hash(&format!("{token}{}", here.display()))),
        false => (id.to_owned(), token.to_owned()),
    };
    write(home, &id, &token);
    Ok(Some(id))
}

/// Links and mounts can show one folder at two paths, so this makes a file at one and looks for it at the other.
fn is_another_folder(here: &Path, there: &Path) -> bool {
    tempfile::NamedTempFile::new_in(here)
        .is_ok_and(|probe| probe.path().file_name().is_some_and(|name| !there.join(name).exists()))
}

fn write(home: &Home, id: &str, token: &str) {
    let lines = format!("{id}\n{token}\n{}", home.real_path().display());
    // A secret can still be read from a folder that cannot be written.
    let _ = files::replace(&home.path().join(FILE), lines, Durability::Synced);
}
