//! Masks secrets that were written directly into connector definitions.

use roost_i18n::t;
use roost_protocol::Text;
use roost_text::masking::{MASK, address, is_secret_name, without_values};
use serde_json::Value;

/// Headers that never carry credentials.
const PLAIN_HEADERS: [&str; 3] = ["accept", "content-type", "user-agent"];

/// Returns the connectors file with its secrets masked. Fails if it is not JSON.
pub(super) fn connectors(bytes: &[u8], remarks: &mut Vec<Text>) -> Result<Vec<u8>, Text> {
    let mut file: Value = serde_json::from_str(&roost_text::decode(bytes)).map_err(|error| error.to_string())?;
    for connector in file.get_mut("connectors").and_then(Value::as_array_mut).into_iter().flatten() {
        let before = connector.clone();
        mask(connector);
        if *connector != before {
            remarks.push(t!("storage-export-masked", name = before["name"].as_str().unwrap_or_default()));
        }
    }
    Ok(format!("{file:#}\n").into_bytes())
}

fn mask(connector: &mut Value) {
    for (name, value) in connector.get_mut("headers").and_then(Value::as_object_mut).into_iter().flatten() {
        if !value.as_str().is_some_and(names_a_secret) && !PLAIN_HEADERS.contains(&name.to_lowercase().as_str()) {
            *value = MASK.into();
        }
    }
    // These are meant to be names of secrets, which are written in capitals.
    for value in connector.get_mut("env").and_then(Value::as_object_mut).into_iter().flat_map(|env| env.values_mut()) {
        let is_capital = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
        if !value.as_str().is_some_and(|name| name.chars().all(is_capital)) {
            *value = MASK.into();
        }
    }
    if let Some(Value::String(url)) = connector.get_mut("url") {
        *url = address(url);
    }
    let mut follows_a_sign = false;
    for argument in connector.get_mut("args").and_then(Value::as_array_mut).into_iter().flatten() {
        let Value::String(argument) = argument else { continue };
        let is_flag = argument.starts_with('-');
        let announces = is_flag && !argument.contains('=') && is_secret_name(argument);
        *argument = match address(argument) {
            _ if follows_a_sign && !is_flag => MASK.to_owned(),
            argument if names_a_secret(&argument) => argument,
            argument => without_values(&argument),
        };
        follows_a_sign = announces;
    }
}

fn names_a_secret(text: &str) -> bool {
    text.contains("${")
}
