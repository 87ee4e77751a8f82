//! Whole copies of the database in `backups/`, named by their time and their occasion.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local, NaiveDateTime, Utc};
use roost_i18n::t;
use roost_protocol::{Error, Millis};
use rusqlite::Connection;

use crate::home::{private, private_folder, unwritable};
use crate::inspection::{self, Health};
use crate::{Home, Result};

pub const FOLDER: &str = "backups";
const STAMP: &str = "%Y-%m-%dT%H-%M-%SZ";
/// A clock may be corrected by this much, as when it was set for another time zone.
const CLOCK_SLACK: Millis = 86_400_000;
/// How long a backup is kept that Roost made by itself.
const LIFETIME: Millis = 30 * 86_400_000;
const PARTIAL: &str = "partial";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Daily,
    /// Before a migration.
    Upgrade,
    Manual,
}

impl Occasion {
    /// How many backups of each occasion are kept.
    const KEPT: usize = 3;

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Upgrade => "upgrade",
            Self::Manual => "manual",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Backup {
    pub path: PathBuf,
    pub at: Millis,
    pub occasion: Occasion,
}

impl Backup {
    fn named(path: PathBuf) -> Option<Self> {
        let (stamp, occasion) = path.file_name()?.to_str()?.strip_suffix(".db")?.rsplit_once('-')?;
        let at = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc().timestamp_millis();
        let occasions = [Occasion::Daily, Occasion::Upgrade, Occasion::Manual];
        Some(Self { at, occasion: occasions.into_iter().find(|known| known.name() == occasion)?, path })
    }

    /// Formats the backup's time in the local time zone.
    pub fn when(&self) -> String {
        let at = DateTime::from_timestamp_millis(self.at).unwrap_or_default();
        at.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
    }
}

/// Formats a time for a backup's file name.
pub fn stamp(at: Millis) -> String {
    DateTime::from_timestamp_millis(at).unwrap_or_default().format(STAMP).to_string()
}

/// Newest first.
pub fn list(home: &Home) -> Vec<Backup> {
    list_as_of(home, Utc::now().timestamp_millis())
}

/// A backup dated in the future was made while the clock was wrong, so it is sorted last.
fn list_as_of(home: &Home, now: Millis) -> Vec<Backup> {
    let entries = fs::read_dir(home.path().join(FOLDER)).into_iter().flatten().flatten();
    let mut backups: Vec<_> = entries.filter_map(|entry| Backup::named(entry.path())).collect();
    backups.sort_by_cached_key(|backup| (backup.at > now + CLOCK_SLACK, Reverse(backup.path.clone())));
    backups
}

/// Removes the expired automatic backups, except the newest undamaged one, and any file that an interrupted
/// backup left. Returns when the next one expires.
pub fn expire(home: &Home, now: Millis) -> Option<Millis> {
    let partial = home.path().join(FOLDER).join(PARTIAL);
    if partial.exists()
        && let Ok(turn) = home.lock_file("backup.lock")
        && turn.try_lock().is_ok()
    {
        let _ = fs::remove_file(partial);
    }
    let mut automatic = list_as_of(home, now);
    automatic.retain(|backup| backup.occasion != Occasion::Manual);
    let ends = || automatic.iter().skip(1).map(|backup| backup.at + LIFETIME);
    if ends().any(|end| end <= now) {
        let is_sound = |backup: &Backup| matches!(inspection::examine(&backup.path), Health::Sound { .. });
        let spared = automatic.iter().position(is_sound).unwrap_or(0);
        for (place, backup) in automatic.iter().enumerate().skip(1) {
            if place != spared && backup.at + LIFETIME <= now {
                let _ = fs::remove_file(&backup.path);
            }
        }
    }
    ends().filter(|end| *end > now).min()
}

/// Copies one snapshot while others go on writing. Older backups are deleted only after the new one passes its check.
pub(crate) fn make(connection: &Connection, home: &Home, occasion: Occasion, now: Millis) -> Result<Backup> {
    let _lock = home.acquire_lock("backup.lock")?;
    let folder = home.path().join(FOLDER);
    let (partial, path) = (folder.join(PARTIAL), folder.join(format!("{}-{}.db", stamp(now), occasion.name())));
    let failed = |error| unwritable(&path, &error);

    private_folder().create(&folder).map_err(failed)?;
    let _ = fs::remove_file(folder.join("partial-journal"));
    let file = private().create(true).truncate(true).open(&partial).map_err(failed)?;
    let made = copy(connection, &partial).and_then(|()| {
        file.sync_all().map_err(failed)?;
        drop(file);
        Ok(fs::rename(&partial, &path).map_err(failed)?)
    });
    made.inspect_err(|_| _ = fs::remove_file(&partial))?;
    // Windows cannot open a folder, and needs no sync of one.
    let _ = File::open(&folder).and_then(|folder| folder.sync_all());

    let earlier = list_as_of(home, now).into_iter().filter(|backup| backup.occasion == occasion && backup.path != path);
    earlier.skip(Occasion::KEPT - 1).for_each(|backup| _ = fs::remove_file(backup.path));
    expire(home, now);
    Ok(Backup { path, at: now, occasion })
}

fn copy(connection: &Connection, to: &Path) -> Result<()> {
    // As bytes, since a path need not be UTF-8.
    match connection.execute("VACUUM INTO CAST(? AS TEXT)", [to.as_os_str().as_encoded_bytes()]) {
        Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DiskFull) => {
            Err(Error::broken(t!("storage-backup-no-room", path = to.with_file_name("").display().to_string())).into())
        }
        copied => copied.map_err(Into::into).and_then(|_| inspection::check_pages(&inspection::open(to)?)),
    }
}
