//! Connections and transactions. Every call blocks, so keep them off async workers.

use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

use crate::home::{private, unwritable};
use crate::{Home, Result, schema};

const MOST_IDLE_CONNECTIONS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// On disk before the call returns. For everything that Roost acknowledges.
    Synced,
    /// Survives a crash of Roost but perhaps not of the machine. For read marks and the like.
    Relaxed,
}

pub struct Database {
    home: Home,
    idle: Mutex<Vec<Connection>>,
    /// Writers within one process queue here, which is quicker than SQLite's polling.
    writing: Mutex<()>,
}

impl Database {
    /// Opens the database, creating or migrating it as needed.
    pub fn open(home: &Home) -> roost_api::Result<Self> {
        // SQLite would create the file readable by everyone. Its log takes the file's mode.
        match private().create_new(true).open(home.database()) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                return Err(unwritable(&home.database(), &error));
            }
            _ => {}
        }
        let database = Self { home: home.clone(), idle: Mutex::default(), writing: Mutex::default() };
        database.with_connection(|connection| schema::migrate(connection, home))?;
        Ok(database)
    }

    /// Runs `work` on one consistent snapshot.
    pub fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> roost_api::Result<T> {
        self.with_connection(|connection| self.transact(connection, TransactionBehavior::Deferred, work))
    }

    /// Runs `work` as one transaction, which an error rolls back whole.
    pub fn write<T>(
        &self,
        durability: Durability,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> roost_api::Result<T> {
        let _turn = lock(&self.writing);
        self.with_connection(|connection| {
            let level = match durability {
                Durability::Synced => "FULL",
                Durability::Relaxed => "NORMAL",
            };
            connection.pragma_update(None, "synchronous", level)?;
            self.transact(connection, TransactionBehavior::Immediate, work)
        })
    }

    fn transact<T>(
        &self,
        connection: &mut Connection,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let transaction = connection.transaction_with_behavior(behavior)?;
        // A newer Roost may have migrated the file since this process opened it.
        schema::check(&transaction, &self.home)?;
        let value = work(&transaction)?;
        transaction.commit()?;
        Ok(value)
    }

    fn with_connection<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T>) -> roost_api::Result<T> {
        let explain = |failure: crate::Failure| failure.explain(&self.home.database());
        let idle = lock(&self.idle).pop();
        let mut connection = idle.map_or_else(|| self.connect(), Ok).map_err(explain)?;
        let result = work(&mut connection).map_err(explain);
        if result.as_ref().is_err_and(|error| error.code == roost_api::ErrorCode::TooNew) {
            // Closing would otherwise fold the log into a file that is not ours to touch.
            let _ = connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
        let mut idle = lock(&self.idle);
        if idle.len() < MOST_IDLE_CONNECTIONS {
            idle.push(connection);
        }
        result
    }

    fn connect(&self) -> Result<Connection> {
        let mut connection = Connection::open(self.home.database())?;
        connection.busy_handler(Some(wait_for_turn))?;
        connection.set_prepared_statement_cache_capacity(64);
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608;")?;
        Ok(connection)
    }
}

/// Waits for another process's lock, for about a minute in all. The pauses stay short, so that a
/// process that has waited long is not overtaken by every newcomer.
pub(crate) fn wait_for_turn(attempts: i32) -> bool {
    std::thread::sleep(Duration::from_millis(if attempts < 20 { 1 } else { 5 }));
    attempts < 12_000
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
