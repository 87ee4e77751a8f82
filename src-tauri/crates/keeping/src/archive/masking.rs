//! Takes out of the connectors' definitions what was written there instead of being kept as a secret.

use roost_words::t;
use serde_json::Value;

const MASK: &str = "REDACTED";
const SIGNS: [&str; 8] = ["token", "secret", "password", "passwd", "key", "auth", "credential", "cookie"];
/// Headers that say nothing of who is calling.
const PLAIN_HEADERS: [&str; 3] = ["accept", "content-type", "user-agent"];

/// A file that is not JSON cannot be masked, and is an error.
pub(super) fn connectors(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Vec<u8>, String> {
    let mut file: Value = serde_json::from_str(&roost_text::decode(bytes)).map_err(|error| error.to_string())?;
    for connector in file.get_mut("connectors").and_then(Value::as_array_mut).into_iter().flatten() {
        let before = connector.clone();
        mask(connector);
        if *connector != before {
            remarks.push(t!("keep-export-masked", name = before["name"].as_str().unwrap_or_default()));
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
        let announces = is_flag && !argument.contains('=') && is_sign(argument);
        *argument = if follows_a_sign && !is_flag { MASK.to_owned() } else { without_values(&address(argument)) };
        follows_a_sign = announces;
    }
}

/// Cut after the first name that announces a secret, as in `--header=Authorization: X` or `host=db password=X`.
fn without_values(argument: &str) -> String {
    let mut end = 0;
    for part in argument.split_inclusive(['=', ':']) {
        end += part.len();
        // A host such as auth.example.org is no name.
        let is_name = part.ends_with(['=', ':']) && !part.starts_with("//");
        if is_name && is_sign(part) && !names_a_secret(argument) {
            return format!("{}{MASK}", &argument[..end]);
        }
    }
    argument.to_owned()
}

fn names_a_secret(text: &str) -> bool {
    text.contains("${")
}

fn is_sign(name: &str) -> bool {
    SIGNS.iter().any(|sign| name.to_lowercase().contains(sign))
}

/// A URL without its user, its password and its query. Any other text stays as it is.
fn address(text: &str) -> String {
    let Some((scheme, rest)) = text.split_once("://") else { return text.to_owned() };
    let (place, query) = rest.split_once('?').map_or((rest, String::new()), |(place, _)| (place, format!("?{MASK}")));
    match place.split('/').next().and_then(|authority| authority.rfind('@')) {
        Some(at) => format!("{scheme}://{MASK}{}{query}", &place[at..]),
        None => format!("{scheme}://{place}{query}"),
    }
}
