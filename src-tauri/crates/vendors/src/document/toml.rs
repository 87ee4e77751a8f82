//! TOML's values, and the two changes that Codex's file needs.

use serde_json::Value;
use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::{Outcome, line_ending};

pub(super) fn value(text: &str) -> Outcome<Value> {
    let document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!("{} at line {}", error.message().trim(), before.matches('\n').count() + 1)
    })?;
    Ok(of_item(document.as_item()))
}

fn of_item(item: &Item) -> Value {
    if let Some(table) = item.as_table_like() {
        return Value::Object(table.iter().map(|(key, item)| (key.to_owned(), of_item(item))).collect());
    }
    match item.clone().into_value() {
        Ok(toml_edit::Value::Array(list)) => list.into_iter().map(|value| of_item(&value.into())).collect(),
        Ok(toml_edit::Value::String(text)) => text.into_value().into(),
        Ok(other) => other.decorated("", "").to_string().into(),
        Err(_) => Value::Null,
    }
}

fn to_item(value: &Value) -> Item {
    match value {
        Value::Object(map) => {
            let mut table: Table = map.iter().map(|(key, value)| (key.as_str(), to_item(value))).collect();
            table.set_implicit(true);
            table.into()
        }
        Value::Array(list) => toml_edit::value(list.iter().filter_map(Value::as_str).collect::<toml_edit::Array>()),
        other => toml_edit::value(other.as_str().unwrap_or_default()),
    }
}

pub(super) fn insert(text: &str, path: &[&str], key: &str, value: &Value) -> Option<String> {
    change(text, path, |table| drop(table.insert(key, to_item(value))))
}

pub(super) fn remove(text: &str, path: &[&str], key: &str) -> Option<String> {
    change(text, path, |table| drop(table.remove(key)))
}

fn change(text: &str, path: &[&str], edit: impl FnOnce(&mut dyn TableLike)) -> Option<String> {
    let mut document: DocumentMut = text.replace("\r\n", "\n").parse().ok()?;
    let item = path.iter().try_fold(document.as_item_mut(), |item, key| item.get_mut(key))?;
    edit(item.as_table_like_mut()?);
    // An empty implicit table would not be written at all, so give it a header.
    if let Some(table) = item.as_table_mut().filter(|table| table.is_empty() && !path.is_empty()) {
        table.set_implicit(false);
    }
    Some(document.to_string().replace('\n', line_ending(text)))
}
