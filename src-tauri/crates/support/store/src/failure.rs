//! Lets `?` carry both SQLite's errors and Roost's own through a transaction.

use roost_i18n::t;
use roost_protocol::{Error, Text};
use rusqlite::ErrorCode;

use crate::{Home, backups};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Refused(Error),
    Sql(rusqlite::Error),
    /// Damage that Roost found itself, and SQLite did not report.
    Damaged(Text),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Refused(Error::broken(error))
    }
}

impl Failure {
    /// What is wrong with the file, if it is damaged.
    pub(crate) fn damage(&self) -> Option<Text> {
        let error = match self {
            Self::Refused(_) => return None,
            Self::Sql(error) => error,
            Self::Damaged(cause) => return Some(cause.clone()),
        };
        let is_damage = matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt));
        is_damage.then(|| error.to_string().into())
    }

    /// Returns whether a full or read-only disk could be the cause. A failed backup or lock file arrives as `Refused`.
    pub(crate) fn may_be_for_lack_of_writing(&self) -> bool {
        use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
        match self {
            Self::Refused(error) => error.code != roost_protocol::ErrorCode::TooNew,
            Self::Damaged(_) => false,
            Self::Sql(error) => {
                matches!(error.sqlite_error_code(), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure))
            }
        }
    }

    /// Turns SQLite's errors into messages that say what to do about them.
    pub(crate) fn explain(self, home: &Home) -> Error {
        let path = home.database().display().to_string();
        let damaged = |cause: Text| match backups::list(home).first() {
            Some(latest) => t!("storage-damaged-with-backup", path = &path, cause = cause, when = latest.when()),
            None => t!("storage-damaged-without-backup", path = &path, cause = cause),
        };
        let error = match self {
            Self::Refused(error) => return error,
            Self::Sql(error) => error,
            Self::Damaged(cause) => return Error::broken(damaged(cause)),
        };
        let cause = error.to_string();
        let message = match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => t!("error-disk-full", path = path),
            Some(ErrorCode::SystemIoFailure | ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
                t!("error-disk", path = path, cause = cause)
            }
            Some(ErrorCode::DatabaseBusy) => t!("error-database-busy", path = path),
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(cause.into()),
            _ => t!("error-database", path = path, cause = cause),
        };
        Error::broken(message).with_cause(error)
    }
}
