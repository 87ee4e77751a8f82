//! The lock that makes a process the daemon. The OS releases it however the process ends.

use std::fs::{File, TryLockError};
use std::time::{Duration, Instant};

use roost_i18n::t;
use roost_protocol::{Error, Result};
use roost_store::Home;

use crate::daemon_socket::converse;
use crate::daemon_socket::wire::Message;

const NAME: &str = "host.lock";

pub struct HomeLock {
    _file: File,
}

pub enum Claim {
    Won(HomeLock),
    /// The desktop app already holds the data folder.
    WindowHasIt,
}

impl HomeLock {
    /// Takes the lock for the desktop app, asking a running `roost serve` to hand it over.
    pub fn claim_for_window(home: &Home) -> Result<Claim> {
        Self::claim(home, Message::HandOver)
    }

    /// Takes the lock for `roost serve`. Fails if another `roost serve` holds it.
    pub fn claim_for_server(home: &Home) -> Result<Claim> {
        Self::claim(home, Message::Hello)
    }

    /// Takes the lock for work that must not run alongside a daemon. Returns `None` if it is already taken.
    pub fn if_free(home: &Home) -> Result<Option<Self>> {
        let file = home.lock_file(NAME)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::broken(error)),
        }
    }

    /// Returns whether a daemon is running, even one that does not respond.
    pub(crate) fn is_held(home: &Home) -> bool {
        home.lock_file(NAME).is_ok_and(|file| file.try_lock_shared().is_err())
    }

    /// Blocks until the current daemon exits, then takes the lock.
    pub fn wait_for(home: &Home) -> Result<Self> {
        let file = home.lock_file(NAME)?;
        file.lock().map_err(Error::broken)?;
        Ok(Self { _file: file })
    }

    fn claim(home: &Home, message: Message) -> Result<Claim> {
        let path = || home.path().display().to_string();
        let file = home.lock_file(NAME)?;
        // The holder may be starting or stopping, and so not listening just now.
        let deadline = Instant::now() + Duration::from_secs(15);
        // While these connections stay open, a `roost serve` that has handed over does not take the lock back.
        let mut giving_way = Vec::new();
        while Instant::now() < deadline {
            match file.try_lock() {
                Ok(()) => return Ok(Claim::Won(Self { _file: file })),
                Err(TryLockError::Error(error)) => return Err(Error::broken(error)),
                Err(TryLockError::WouldBlock) => {}
            }
            match converse(home, message.clone())? {
                Some((greeting, _)) if greeting.has_window => return Ok(Claim::WindowHasIt),
                Some((_, connection)) if matches!(message, Message::HandOver) => giving_way.push(connection),
                Some(_) => return Err(Error::conflict(t!("error-daemon-running", path = path()))),
                None => {}
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err(Error::broken(t!("error-daemon-silent", path = path())))
    }
}
