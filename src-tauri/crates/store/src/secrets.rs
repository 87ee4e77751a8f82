//! Secrets that Roost makes for itself.

use std::io::{ErrorKind, Write};

use roost_api::{Error, Result};

use crate::Home;
use crate::home::{private, unwritable};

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

/// The token of this name, made on first use. It may block while the keyring is unlocked.
///
/// A file wins over the keyring, so that a process that cannot reach the keyring, over ssh say,
/// and one that can will agree from then on.
pub fn token(home: &Home, name: &str) -> Result<Secret> {
    let turn = home.lock_file("secrets.lock")?;
    turn.lock().map_err(Error::broken)?;
    let path = home.path().join(name);
    match std::fs::read_to_string(&path) {
        Ok(value) if !value.trim().is_empty() => {
            return Ok(Secret { value: value.trim().to_owned(), in_keyring: false });
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(unwritable(&path, &error)),
        _ => {}
    }
    let fresh = random_token()?;
    if let Some(value) = from_keyring(home, name, &fresh) {
        return Ok(Secret { value, in_keyring: true });
    }
    let written = private().create(true).truncate(true).open(&path).and_then(|mut file| {
        file.write_all(fresh.as_bytes())?;
        file.sync_all()
    });
    written.map(|()| Secret { value: fresh, in_keyring: false }).map_err(|error| unwritable(&path, &error))
}

fn from_keyring(home: &Home, name: &str, fresh: &str) -> Option<String> {
    if std::env::var_os("ROOST_NO_KEYRING").is_some_and(|value| !value.is_empty()) {
        return None;
    }
    let entry = keyring::Entry::new("Roost", &format!("{name}-{}", home.fingerprint())).ok()?;
    match entry.get_password() {
        Err(keyring::Error::NoEntry) => entry.set_password(fresh).ok().map(|()| fresh.to_owned()),
        stored => stored.ok(),
    }
}
