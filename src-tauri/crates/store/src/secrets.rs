//! Secrets, in the keyring or else in an owner-only file. A call may block while the keyring is unlocked.
//!
//! A file wins over the keyring, so that a process that cannot reach the keyring, over ssh say,
//! and one that can will agree from then on.

use std::io::ErrorKind;

use roost_api::{Error, Result};

use crate::home::unwritable;
use crate::{Durability, Home, files};

/// Holds nothing but the [`revision`].
const REVISION: &str = "secrets.revision";
const LOCK: &str = "secrets.lock";

pub struct Secret {
    pub value: String,
    /// Otherwise it is in a file that only its owner can read.
    pub in_keyring: bool,
}

/// 192 random bits, in hexadecimal.
pub fn random_token() -> Result<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes).map_err(Error::broken)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// The token of this name, made on first use.
pub fn token(home: &Home, name: &str) -> Result<Secret> {
    let _turn = home.take_turn(LOCK)?;
    if let Some(secret) = from_file(home, name)? {
        return Ok(secret);
    }
    let secret = match entry(home, name).map(|entry| entry.get_password()) {
        Some(Ok(value)) => Secret { value, in_keyring: true },
        Some(Err(keyring::Error::NoEntry)) => store(home, name, &random_token()?)?,
        _ => to_file(home, name, &random_token()?)?,
    };
    // Also for one that was there, since the keyring may have been locked when the host looked.
    revise(home).map(|()| secret)
}

/// The secret of this name, if there is one.
pub fn find(home: &Home, name: &str) -> Result<Option<Secret>> {
    let from_keyring = || Some(Secret { value: entry(home, name)?.get_password().ok()?, in_keyring: true });
    Ok(from_file(home, name)?.or_else(from_keyring))
}

pub fn set(home: &Home, name: &str, value: &str) -> Result<Secret> {
    let _turn = home.take_turn(LOCK)?;
    let secret = match from_file(home, name)? {
        Some(_) => to_file(home, name, value)?,
        None => store(home, name, value)?,
    };
    revise(home).map(|()| secret)
}

/// Removes the secret of this name, and gives it.
pub fn take(home: &Home, name: &str) -> Result<Option<Secret>> {
    let (_turn, secret) = (home.take_turn(LOCK)?, find(home, name)?);
    let _ = entry(home, name).map(|entry| entry.delete_credential());
    let path = home.path().join(name);
    match std::fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(&path, &error)),
        _ => revise(home).map(|()| secret),
    }
}

/// Changes whenever a secret may have, and is far quicker to read than a keyring.
pub fn revision(home: &Home) -> Vec<u8> {
    std::fs::read(home.path().join(REVISION)).unwrap_or_default()
}

fn revise(home: &Home) -> Result<()> {
    to_file(home, REVISION, &random_token()?).map(drop)
}

fn store(home: &Home, name: &str, value: &str) -> Result<Secret> {
    match entry(home, name).map(|entry| entry.set_password(value)) {
        Some(Ok(())) => Ok(Secret { value: value.to_owned(), in_keyring: true }),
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
    if keyring() != Keyring::Available {
        return None;
    }
    keyring::Entry::new("Roost", &format!("{name}-{}", home.fingerprint())).ok()
}

fn from_file(home: &Home, name: &str) -> Result<Option<Secret>> {
    let path = home.path().join(name);
    let value = match std::fs::read(&path) {
        Ok(bytes) => roost_text::decode(&bytes).trim().to_owned(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(unwritable(&path, &error)),
    };
    Ok((!value.is_empty()).then_some(Secret { value, in_keyring: false }))
}

fn to_file(home: &Home, name: &str, value: &str) -> Result<Secret> {
    let path = home.path().join(name);
    files::replace(&path, value, Durability::Synced).map_err(|error| unwritable(&path, &error))?;
    Ok(Secret { value: value.to_owned(), in_keyring: false })
}
