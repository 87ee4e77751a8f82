//! Reading JSON so that a refusal names the file and the place in it.

use roost_i18n::t;
use roost_protocol::{Error, Result, Text};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) fn too_large(file: impl Into<Text> + Copy, most: usize) -> Error {
    Error::invalid(t!("custom-too-large", file = file.into(), kilobytes = most / 1024))
}

pub(crate) fn invalid(file: impl Into<Text> + Copy, path: &str, rule: impl Into<Text>) -> Error {
    Error::invalid(t!("custom-invalid", file = file.into(), path = quoted(path), rule = rule.into().map(quoted)))
}

/// Shortens untrusted text to one line, for quoting in a message.
pub(crate) fn quoted(text: &str) -> String {
    roost_text::shorten(&roost_text::line(text), 200)
}

pub(crate) fn parse(file: impl Into<Text> + Copy, bytes: &[u8], most: usize) -> Result<Value> {
    if bytes.len() > most {
        return Err(too_large(file, most));
    }
    serde_json::from_str(&roost_text::decode(bytes))
        .map_err(|error| Error::invalid(t!("custom-not-json", file = file.into(), cause = error.to_string())))
}

pub(crate) fn read<T: DeserializeOwned>(file: impl Into<Text> + Copy, value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| match error.path().to_string().as_str() {
        "." => {
            Error::invalid(Text::join([file.into(), format!("{}.", quoted(&error.inner().to_string())).into()], ": "))
        }
        path => invalid(file, path, error.inner().to_string()),
    })
}
