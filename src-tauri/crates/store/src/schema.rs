//! The schema's versions. Migrations are only ever appended.

use roost_api::{Error, ErrorCode};
use roost_words::t;
use rusqlite::{Connection, TransactionBehavior};

use crate::{Home, Result};

const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/001-inbox.sql"),
    include_str!("../migrations/002-conversations.sql"),
    include_str!("../migrations/003-needs.sql"),
    include_str!("../migrations/004-heartbeats-and-webhook.sql"),
    include_str!("../migrations/005-hermes.sql"),
    include_str!("../migrations/006-board.sql"),
    include_str!("../migrations/007-connectors.sql"),
    include_str!("../migrations/008-custom-widgets.sql"),
];

pub const VERSION: i64 = MIGRATIONS.len() as i64;

/// "Rost", which marks the file as ours.
const APPLICATION_ID: i64 = 0x526F_7374;

/// The database's version, which is refused if it is newer than this program.
pub(crate) fn check(connection: &Connection, home: &Home) -> Result<i64> {
    let found: i64 = connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))?;
    if found > VERSION {
        let path = home.database().display().to_string();
        let message = t!("error-database-newer", path = path, found = found, known = VERSION);
        return Err(Error::new(ErrorCode::TooNew, message).into());
    }
    Ok(found)
}

pub(crate) fn migrate(connection: &mut Connection, home: &Home) -> Result<()> {
    if check(connection, home)? == VERSION {
        return Ok(());
    }
    // SQLite does not wait its turn to switch to WAL, so racing first runs queue here.
    let turn = home.lock_file("setup.lock")?;
    turn.lock().map_err(Error::broken)?;

    let owner: i64 = connection.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let has_tables = connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    if owner != APPLICATION_ID && has_tables {
        let path = home.database().display().to_string();
        return Err(Error::broken(t!("error-database-foreign", path = path)).into());
    }
    enter_wal_mode(connection)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let applied = usize::try_from(check(&transaction, home)?).unwrap_or(0);
    for migration in &MIGRATIONS[applied..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}

/// Another process that is merely reading the version makes the switch fail at once.
fn enter_wal_mode(connection: &Connection) -> Result<()> {
    let mut attempts = 0;
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy)
                    && crate::database::wait_for_turn(attempts) =>
            {
                attempts += 1;
            }
            result => return Ok(result?),
        }
    }
}
