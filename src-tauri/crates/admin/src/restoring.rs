//! Puts a backup, or an empty database, in the place of the present one.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use roost_engine::HomeLock;
use roost_engine::storage::deleted;
use roost_engine::storage::disarming::Origin;
use roost_engine::storage::disarming::take_over;
use roost_i18n::t;
use roost_protocol::{Damage, Error, Result, Text};
use roost_store::{Home, SCHEMA_VERSION, backups, private, unwritable};

use crate::staging::{self, Staging};
use crate::{Backup, Health, attachments, examine, shown};

/// Returns the latest usable backup and its item count.
pub fn latest_sound(home: &Home) -> Option<(Backup, i64)> {
    backups::list(home).into_iter().find_map(|backup| match examine(&backup.path) {
        Health::Sound { items, .. } => Some((backup, items)),
        _ => None,
    })
}

pub fn no_backup(home: &Home) -> Error {
    Error::not_found(t!("storage-no-backup", path = shown(&home.path().join(backups::FOLDER))))
}

/// Returns why the database is unusable, or `None` if restoring a backup would not help.
pub fn cause_of_damage(home: &Home, health: &Health) -> Option<Text> {
    match health {
        Health::Damaged(cause) => Some(cause.clone()),
        Health::Absent if !backups::list(home).is_empty() => Some(t!("storage-emptied")),
        _ => None,
    }
}

pub fn damage(home: &Home) -> Option<Damage> {
    cause_of_damage(home, &examine(&home.database()))?;
    let backup = latest_sound(home).map(|(backup, items)| (backup.at, items));
    Some(Damage { path: shown(&home.database()), backup })
}

/// Replaces a damaged database with the latest usable backup, or with an empty one if there is none.
pub fn recover(home: &Home, locked: &HomeLock) -> Result<()> {
    cause_of_damage(home, &examine(&home.database())).ok_or_else(|| Error::conflict(t!("storage-not-damaged")))?;
    replace(home, locked, latest_sound(home).map(|(backup, _)| backup.path).as_deref()).map(drop)
}

/// Checks that a backup can be restored, and returns its item count.
pub fn check(backup: &Path) -> Result<i64> {
    let path = shown(backup);
    let unusable = |cause: Text| t!("storage-unusable-backup", path = &path, cause = cause);
    let mut start = [0; 16];
    if let Err(error) = File::open(backup).and_then(|mut file| io::Read::read(&mut file, &mut start)) {
        return Err(Error::invalid(unusable(error.to_string().into())));
    }
    Err(Error::invalid(match examine(backup) {
        Health::Sound { items, .. } => return Ok(items),
        Health::Newer(found) => t!("error-database-newer", path = &path, found = found, known = SCHEMA_VERSION),
        Health::Damaged(cause) | Health::Unreadable(cause) if start.starts_with(b"SQLite") => unusable(cause),
        _ => t!("storage-not-a-backup", path = &path),
    }))
}

pub struct Restored {
    /// The folder in which the old database now is.
    pub set_aside: Option<PathBuf>,
    /// How many of the backup's items had been deleted since, and were left out.
    pub deleted: usize,
}

/// Restores `backup`, or starts an empty database if it is `None`.
pub fn restore(home: &Home, backup: Option<&Path>) -> Result<Restored> {
    replace(home, &staging::lock(home)?, backup)
}

fn replace(home: &Home, locked: &HomeLock, backup: Option<&Path>) -> Result<Restored> {
    let staging = Staging::new(home, locked)?;
    if let Some(backup) = backup {
        // A database that was set aside may have its newest writes in its write-ahead log.
        let log = backup.with_file_name(format!("{}-wal", backup.file_name().unwrap_or_default().display()));
        let log = log.exists().then(|| (log, staging.home.write_ahead_log()));
        for (from, to) in [(backup.to_owned(), staging.home.database())].into_iter().chain(log) {
            let copy = || io::copy(&mut File::open(&from)?, &mut private().create_new(true).open(&to)?);
            copy().map_err(|error| unwritable(&to, &error))?;
        }
        roost_store::schema::adopt(&staging.home)?;
    }
    take_over(&staging.home, Origin::Backup)?;
    let deleted = deleted::delete_again(home, &staging.home)?;
    let set_aside = staging.install(&[])?;
    attachments::follow_database(home, set_aside.as_deref())?;
    Ok(Restored { set_aside, deleted })
}
