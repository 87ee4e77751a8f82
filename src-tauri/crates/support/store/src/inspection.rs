//! Looks at a database file without changing, creating or migrating it.

use std::path::Path;

use roost_protocol::Text;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::{Failure, Result, changes, schema};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Health {
    /// There is no file, or nothing in it.
    Absent,
    Sound {
        schema: i64,
        items: i64,
    },
    /// Written by a newer Roost.
    Newer(i64),
    /// Another program's database.
    Foreign,
    Damaged(Text),
    /// It may be sound, but it cannot be opened.
    Unreadable(Text),
}

/// Reads the whole file, which takes a moment.
pub fn examine(path: &Path) -> Health {
    let look = || -> Result<Health> {
        let db = open(path)?;
        let schema = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok(match (schema::has_tables(&db)?, schema::is_ours(&db)?) {
            (false, _) => Health::Absent,
            (true, false) => Health::Foreign,
            _ if schema > schema::VERSION => Health::Newer(schema),
            _ => {
                check_pages(&db)?;
                Health::Sound { schema, items: db.query_row("SELECT count(*) FROM items", [], |row| row.get(0))? }
            }
        })
    };
    // SQLite would delete the log of an empty file.
    if path.metadata().map_or_else(|error| error.kind() == std::io::ErrorKind::NotFound, |file| file.len() == 0) {
        return Health::Absent;
    }
    look().unwrap_or_else(|failure| match (failure.damage(), failure) {
        (Some(cause), _) | (None, Failure::Damaged(cause)) => Health::Damaged(cause),
        (None, Failure::Refused(error)) => Health::Unreadable(error.message),
        (None, Failure::Sql(error)) => Health::Unreadable(error.to_string().into()),
    })
}

/// The number of the newest change that the file holds.
pub fn latest_change(path: &Path) -> Option<i64> {
    changes::latest(&open(path).ok()?).ok()
}

pub(crate) fn open(path: &Path) -> Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(db)
}

pub(crate) fn check_pages(db: &Connection) -> Result<()> {
    match db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(Failure::Damaged(verdict.lines().last().unwrap_or_default().to_owned().into())),
    }
}
