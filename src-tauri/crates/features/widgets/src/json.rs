//! Reading JSON so that a refusal names the file and the place in it.

use roost_i18n::t;
use roost_protocol::{Error, Result};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) fn too_large(file: &str, most: usize) -> Error {
    Error::invalid(t!("custom-too-large", file = file, kilobytes = most / 1024))
}

pub(crate) fn invalid(file: &str, path: &str, rule: &str) -> Error {
    Error::invalid(t!("custom-invalid", file = file, path = quoted(path), rule = quoted(rule)))
}

/// Someone else's words, fit for a message.
pub(crate) fn quoted(text: &str) -> String {
    roost_text::shorten(&roost_text::line(text), 200)
}

pub(crate) fn parse(file: &str, bytes: &[u8], most: usize) -> Result<Value> {
    if bytes.len() > most {
        return Err(too_large(file, most));
    }
    serde_json::from_str(&roost_text::decode(bytes))
        .map_err(|error| Error::invalid(t!("custom-not-json", file = file, cause = error.to_string())))
}

pub(crate) fn read<T: DeserializeOwned>(file: &str, value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| match error.path().to_string().as_str() {
        "." => Error::invalid(format!("{file}: {}.", quoted(&error.inner().to_string()))),
        path => invalid(file, path, &error.inner().to_string()),
    })
}
