//! Secrets, in the keyring or else in an owner-only file. A call may block until the person unlocks the keyring.
//!
//! A file wins over the keyring, so that a process that cannot reach the keyring, over ssh say,
//! and one that can will agree from then on. For that reason no secret is generated while the keyring may hold it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use roost_i18n::t;
use roost_protocol::{Error, Result};
use sha2::{Digest, Sha256};

use crate::home::{fingerprint_of, unwritable};
use crate::{Durability, Home, files};

/// Holds nothing but the [`revision`].
const REVISION: &str = "secrets.revision";
const LOCK: &str = "secrets.lock";
/// This file exists once the keyring has held one of this data folder's secrets. It lists the paths that the folder
/// had then, one a line, because the keyring's entries are named after the path.
const KEYRING_USED: &str = "secrets.in-keyring";
/// This file exists once a secret's file has been deleted, since no other sign of file storage may be left.
const FILES_USED: &str = "secrets.in-files";

pub struct Secret {
    pub value: String,
    /// Otherwise it is in a file that only its owner can read.
    pub in_keyring: bool,
}

/// 192 random bits, in hexadecimal.
pub fn random_token() -> Result<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes).map_err(|error| Error::broken(error.to_string()))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// What is stored in place of a random secret. Nobody can try all of those, so a plain hash is enough.
pub fn hash(secret: &str) -> String {
    Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The token of this name, made on first use.
pub fn token(home: &Home, name: &str) -> Result<Secret> {
    let _lock = home.acquire_lock(LOCK)?;
    let secret = match (look_up(home, name)?, entry(home, name)) {
        (Some(secret), _) if !secret.in_keyring => return Ok(secret),
        (Some(secret), _) => secret,
        (None, Some(entry)) => to_keyring(home, &entry, &random_token()?)?,
        (None, None) => to_file(home, name, &random_token()?)?,
    };
    // Change the revision even for an existing token, since the keyring may have been locked when the daemon looked.
    revise(home).map(|()| secret)
}

/// Returns the secret of this name, or `None` if it is missing or the keyring is unavailable.
pub fn find(home: &Home, name: &str) -> Result<Option<Secret>> {
    Ok(from_file(home, name)?.or_else(|| from_keyring(home, name).ok().flatten()))
}

/// Like [`find`], but fails if the keyring is unavailable and may hold the secret, so that no caller replaces it.
pub fn look_up(home: &Home, name: &str) -> Result<Option<Secret>> {
    from_file(home, name)?.map_or_else(|| from_keyring(home, name), |secret| Ok(Some(secret)))
}

fn from_keyring(home: &Home, name: &str) -> Result<Option<Secret>> {
    match entry(home, name).map(|entry| entry.get_password()) {
        Some(Ok(value)) => {
            note_place(home);
            Ok(Some(Secret { value, in_keyring: true }))
        }
        Some(Err(keyring::Error::NoEntry)) => from_former_place(home, name),
        Some(Err(error)) => Err(locked(&error)),
        None if keyring() == Keyring::SwitchedOff || !uses_keyring(home) => Ok(None),
        None => Err(locked(keyring::Entry::store_status().as_ref().err().unwrap_or(&keyring::Error::NoDefaultStore))),
    }
}

/// Finds a secret that was stored before the folder was moved, and stores it for the present path too.
fn from_former_place(home: &Home, name: &str) -> Result<Option<Secret>> {
    for former in former_entries(home, name) {
        match former.get_password() {
            Ok(value) => return entry(home, name).map(|entry| to_keyring(home, &entry, &value)).transpose(),
            Err(keyring::Error::NoEntry) => {}
            Err(error) => return Err(locked(&error)),
        }
    }
    Ok(None)
}

/// The entries for the paths that the folder had earlier. A link that leads to it may stand at such a path. If one holds
/// another folder with secrets, this folder is taken for a copy, which may neither read nor delete the original's.
fn former_entries(home: &Home, name: &str) -> impl Iterator<Item = keyring::Entry> {
    let here = home.real_path();
    let link = home.path().parent().and_then(|parent| Some(parent.canonicalize().ok()?.join(home.path().file_name()?)));
    let mut places = noted_places(home);
    places.extend(link.into_iter().chain([home.path().to_owned()]));
    places.dedup();
    let holds_another =
        |place: &PathBuf| place.join(REVISION).exists() && place.canonicalize().is_ok_and(|real| real != here);
    let is_copy = places.iter().any(holds_another);
    places.retain(|place| !is_copy && *place != here);
    places.into_iter().filter_map(move |place| entry_at(&place, name))
}

fn forget_former(home: &Home, name: &str) {
    former_entries(home, name).for_each(|entry| _ = entry.delete_credential());
}

fn noted_places(home: &Home) -> Vec<PathBuf> {
    std::fs::read_to_string(home.path().join(KEYRING_USED)).unwrap_or_default().lines().map(PathBuf::from).collect()
}

fn note_place(home: &Home) {
    let path = home.path().join(KEYRING_USED);
    let (noted, line) =
        (std::fs::read_to_string(&path).unwrap_or_default(), format!("{}\n", home.real_path().display()));
    if !noted.starts_with(&line) {
        // A secret can still be read from a folder that cannot be written.
        let _ = files::replace(&path, line + &noted, Durability::Synced);
    }
}

fn to_keyring(home: &Home, entry: &keyring::Entry, value: &str) -> Result<Secret> {
    entry.set_password(value).map_err(|error| locked(&error))?;
    note_place(home);
    Ok(Secret { value: value.to_owned(), in_keyring: true })
}

fn locked(cause: &keyring::Error) -> Error {
    Error::broken(t!("error-keyring", cause = cause.to_string()))
}

/// Returns whether this folder keeps secrets in a keyring, even if that is out of reach, as from cron or ssh.
fn uses_keyring(home: &Home) -> bool {
    const SECRET_FILES: [&str; 6] =
        ["mcp-token", "webhook-token", "github-webhook-secret", "connector-secret-", "dead-drop-token-", "remote-"];
    let has = |name| home.path().join(name).exists();
    let mut names = std::fs::read_dir(home.path()).into_iter().flatten().flatten().map(|file| file.file_name());
    let has_files =
        has(FILES_USED) || names.any(|name| SECRET_FILES.iter().any(|start| name.to_string_lossy().starts_with(start)));
    // A folder that has stored a secret, and none in a file, has it in the keyring.
    has(KEYRING_USED) || has(REVISION) && !has_files
}

pub fn set(home: &Home, name: &str, value: &str) -> Result<Secret> {
    let _lock = home.acquire_lock(LOCK)?;
    let secret = match from_file(home, name)? {
        Some(_) => to_file(home, name, value)?,
        None => store(home, name, value)?,
    };
    forget_former(home, name);
    revise(home).map(|()| secret)
}

/// Removes the secret of this name, and returns it.
pub fn take(home: &Home, name: &str) -> Result<Option<Secret>> {
    let (_lock, secret) = (home.acquire_lock(LOCK)?, find(home, name)?);
    let _ = entry(home, name).map(|entry| entry.delete_credential());
    forget_former(home, name);
    let path = home.path().join(name);
    match std::fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(&path, &error)),
        removed => {
            removed.iter().for_each(|()| _ = files::replace(&home.path().join(FILES_USED), "", Durability::Synced));
            revise(home).map(|()| secret)
        }
    }
}

/// Returns a value that changes whenever a secret may have changed, and is far quicker to read than a keyring.
pub fn revision(home: &Home) -> Vec<u8> {
    std::fs::read(home.path().join(REVISION)).unwrap_or_default()
}

fn revise(home: &Home) -> Result<()> {
    to_file(home, REVISION, &random_token()?).map(drop)
}

fn store(home: &Home, name: &str, value: &str) -> Result<Secret> {
    match entry(home, name).map(|entry| to_keyring(home, &entry, value)) {
        Some(Ok(secret)) => Ok(secret),
        _ => to_file(home, name, value),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keyring {
    Available,
    SwitchedOff,
    Unreachable,
}

/// Reads no secret, and so unlocks nothing.
pub fn keyring() -> Keyring {
    match std::env::var_os("ROOST_NO_KEYRING") {
        Some(value) if !value.is_empty() => Keyring::SwitchedOff,
        _ if keyring::Entry::store_status().is_ok() => Keyring::Available,
        _ => Keyring::Unreachable,
    }
}

fn entry(home: &Home, name: &str) -> Option<keyring::Entry> {
    entry_at(&home.real_path(), name)
}

fn entry_at(place: &Path, name: &str) -> Option<keyring::Entry> {
    if keyring() != Keyring::Available {
        return None;
    }
    keyring::Entry::new("Roost", &format!("{name}-{}", fingerprint_of(place))).ok()
}

fn from_file(home: &Home, name: &str) -> Result<Option<Secret>> {
    let path = home.path().join(name);
    let value = match std::fs::read(&path) {
        Ok(bytes) => roost_text::decode(&bytes).trim().to_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => {
            return Err(Error::broken(t!("error-read", path = path.to_string_lossy(), cause = error.to_string())));
        }
    };
    Ok((!value.is_empty()).then_some(Secret { value, in_keyring: false }))
}

fn to_file(home: &Home, name: &str, value: &str) -> Result<Secret> {
    let path = home.path().join(name);
    files::replace(&path, value, Durability::Synced).map_err(|error| unwritable(&path, &error))?;
    Ok(Secret { value: value.to_owned(), in_keyring: false })
}
