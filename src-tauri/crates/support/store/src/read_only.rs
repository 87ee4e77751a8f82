//! Reads the database where nothing can be written.
//!
//! An ordinary connection writes even in order to read: it makes the log's index, and migrates an earlier schema.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use roost_i18n::t;
use roost_protocol::Error;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::{Home, Result, schema};

const WITHOUT_LOCKS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };

/// The size and time of the database and of its log. An empty log counts as none.
type Stamp = [Option<(u64, Option<SystemTime>)>; 2];

fn stamp(home: &Home) -> Stamp {
    [home.database(), home.write_ahead_log()]
        .map(|path| path.metadata().ok().filter(|file| file.len() > 0).map(|file| (file.len(), file.modified().ok())))
}

/// A connection that takes no lock, and so is good only while the files stay as they were.
pub(crate) struct ReadOnlyConnection {
    connection: Connection,
    stamp: Stamp,
}

impl ReadOnlyConnection {
    pub fn open(home: &Home) -> Result<Self> {
        let stamp = stamp(home);
        // `immutable` would ignore the writes in a log, and the lock-free VFS cannot open a database without a log.
        let way = if stamp[1].is_some() { WITHOUT_LOCKS } else { "immutable=1" };
        let path = home.database().into_os_string().into_encoded_bytes();
        let escaped: String = path.iter().map(|byte| format!("%{byte:02x}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut connection = Connection::open_with_flags(format!("file:{escaped}?{way}"), flags)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // In this mode SQLite keeps the log's index in memory.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        if !schema::is_ours(&connection)? {
            return Err(
                Error::broken(t!("error-database-foreign", path = home.database().display().to_string())).into()
            );
        }
        if schema::check(&connection, home)? < schema::VERSION {
            connection = copy_in_memory(&connection)?;
            schema::advance(&mut connection, home, schema::VERSION)?;
        }
        Ok(Self { connection, stamp })
    }

    pub fn is_current(&self, home: &Home) -> bool {
        self.stamp == stamp(home)
    }

    pub fn read<T>(&self, home: &Home, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let result = work(&self.connection);
        if !self.is_current(home) {
            return Err(
                Error::broken(t!("storage-changed-meanwhile", path = home.database().display().to_string())).into()
            );
        }
        result
    }
}

fn copy_in_memory(original: &Connection) -> Result<Connection> {
    static COPIES: AtomicU64 = AtomicU64::new(0);
    let name = format!("file:copy-{}?mode=memory&cache=shared", COPIES.fetch_add(1, Ordering::Relaxed));
    let copy = Connection::open(&name)?;
    original.execute("VACUUM INTO ?", [name])?;
    Ok(copy)
}
