//! Secrets, in the keyring or else in an owner-only file. A call may block until the person unlocks the keyring.
//!
//! A file wins over the keyring, so that a process that cannot reach the keyring, over ssh say,
//! and one that can will agree from then on. For that reason no secret is generated while the keyring may hold it.

use std::io::ErrorKind;

use roost_i18n::t;
use roost_protocol::{Error, Result};
use sha2::{Digest, Sha256};

use crate::home::{unreadable, unwritable};
use crate::{Durability, Home, files, keyring_id};

/// Holds nothing but the [`revision`].
const REVISION: &str = "secrets.revision";
const LOCK: &str = "secrets.lock";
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
    let secret = match look_up(home, name)? {
        Some(secret) if !secret.in_keyring => return Ok(secret),
        Some(secret) => secret,
        None if keyring() == Keyring::Available => to_keyring(home, name, &random_token()?)?,
        None => to_file(home, name, &random_token()?)?,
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
    if keyring() == Keyring::Unreachable && uses_keyring(home) {
        return Err(locked(keyring::Entry::store_status().as_ref().err().unwrap_or(&keyring::Error::NoDefaultStore)));
    }
    for entry in entries(home, name)? {
        match entry.get_password() {
            Ok(value) => return keyring_id::note(home).map(|()| Some(Secret { value, in_keyring: true })),
            Err(keyring::Error::NoEntry) => {}
            Err(error) => return Err(locked(&error)),
        }
    }
    Ok(None)
}

/// Makes sure that the folder finds its secrets in the keyring after a move, even if none is read before then.
pub fn prepare_for_move(home: &Home) -> Result<()> {
    if uses_keyring(home) && keyring() == Keyring::Available { keyring_id::note(home) } else { Ok(()) }
}

/// The keyring must be available.
fn to_keyring(home: &Home, name: &str, value: &str) -> Result<Secret> {
    entries(home, name)?.iter().try_for_each(|entry| entry.set_password(value)).map_err(|error| locked(&error))?;
    keyring_id::note(home)?;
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
    has(keyring_id::FILE) || has(REVISION) && !has_files
}

pub fn set(home: &Home, name: &str, value: &str) -> Result<Secret> {
    let _lock = home.acquire_lock(LOCK)?;
    let secret = match from_file(home, name)? {
        Some(_) => to_file(home, name, value)?,
        None => store(home, name, value)?,
    };
    revise(home).map(|()| secret)
}

/// Removes the secret of this name, and returns it.
pub fn take(home: &Home, name: &str) -> Result<Option<Secret>> {
    let (_lock, secret) = (home.acquire_lock(LOCK)?, find(home, name)?);
    entries(home, name)?.iter().for_each(|entry| _ = entry.delete_credential());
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
    match (keyring() == Keyring::Available).then(|| to_keyring(home, name, value)) {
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

/// Returns none if the keyring is not available.
fn entries(home: &Home, name: &str) -> Result<Vec<keyring::Entry>> {
    let ids = if keyring() == Keyring::Available { keyring_id::all(home)? } else { Vec::new() };
    ids.iter().map(|id| keyring::Entry::new("Roost", &format!("{name}-{id}")).map_err(|error| locked(&error))).collect()
}

fn from_file(home: &Home, name: &str) -> Result<Option<Secret>> {
    let path = home.path().join(name);
    let value = match std::fs::read(&path) {
        Ok(bytes) => roost_text::decode(&bytes).trim().to_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(unreadable(&path, &error)),
    };
    Ok((!value.is_empty()).then_some(Secret { value, in_keyring: false }))
}

fn to_file(home: &Home, name: &str, value: &str) -> Result<Secret> {
    let path = home.path().join(name);
    files::replace(&path, value, Durability::Synced).map_err(|error| unwritable(&path, &error))?;
    Ok(Secret { value: value.to_owned(), in_keyring: false })
}
