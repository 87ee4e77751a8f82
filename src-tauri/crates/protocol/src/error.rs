//! The one error type: a stable code for programs and a sentence for people.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Phrase, Text};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The request itself is wrong.
    Invalid,
    NotFound,
    /// The request is fine, but not in the item's present state.
    Conflict,
    /// The caller lacks the permission for this request.
    Forbidden,
    /// The data was written by a newer Roost.
    TooNew,
    /// Something outside the request failed: the disk, the database, another process.
    Broken,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    pub code: ErrorCode,
    pub message: Text,
    /// The underlying cause. Only the log shows this, through `{:#}`.
    #[serde(skip)]
    cause: Option<Box<str>>,
}

impl Error {
    pub fn new(code: ErrorCode, message: impl Into<Text>) -> Self {
        Self { code, message: message.into(), cause: None }
    }

    pub fn invalid(message: impl Into<Text>) -> Self {
        Self::new(ErrorCode::Invalid, message)
    }

    pub fn not_found(message: impl Into<Text>) -> Self {
        Self::new(ErrorCode::NotFound, message)
    }

    pub fn conflict(message: impl Into<Text>) -> Self {
        Self::new(ErrorCode::Conflict, message)
    }

    /// From a text, or from another error, whose chain of sources is kept.
    pub fn broken(error: impl Into<Box<dyn std::error::Error>>) -> Self {
        let error = error.into();
        let wrapped = error.downcast_ref::<std::io::Error>().and_then(|error| error.get_ref()?.downcast_ref::<Text>());
        let own = wrapped.or(error.downcast_ref()).or(error.downcast_ref::<Self>().map(|own| &own.message));
        let sources = std::iter::successors(error.source(), |source| source.source());
        let chain: Vec<String> = sources.map(ToString::to_string).collect();
        Self {
            cause: (!chain.is_empty()).then(|| chain.join(": ").into()),
            ..Self::new(ErrorCode::Broken, own.cloned().unwrap_or_else(|| error.to_string().into()))
        }
    }

    pub fn with_cause(self, cause: impl fmt::Debug) -> Self {
        Self { cause: Some(format!("{cause:?}").into()), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Some(cause) if formatter.alternate() => write!(formatter, "{} (cause: {cause})", self.message),
            _ => formatter.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

impl From<&Error> for Phrase {
    fn from(error: &Error) -> Self {
        (&error.message).into()
    }
}

#[cfg(test)]
mod tests {
    use super::Error;

    #[test]
    fn the_cause_reaches_the_log_and_nobody_else() {
        let error = Error::broken("The disk is full.").with_cause(778);
        assert_eq!(format!("{error:#}"), "The disk is full. (cause: 778)");
        assert_eq!(error.to_string(), "The disk is full.");
        assert!(!serde_json::to_string(&error).unwrap().contains("778"));
    }
}
