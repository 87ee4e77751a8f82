//! Converts the plugins' settings to Roost's, which have the same names.

use std::path::PathBuf;

use roost_protocol::{Result, SettingValue};
use roost_store::{Home, expand_home};
use serde_json::Value;

use roost_vendors::hermes::Profile;
use roost_vendors::hermes::files::{self, plain};

const INBOX: &str = "desktop-inbox";
const TEXTS: [&str; 7] =
    ["user_name", "reply_style", "empty_title", "empty_message", "inbox_dir", "github_login", "github_review_notes"];
const NUMBERS: [&str; 5] = ["done_days", "morning_hour", "evening_hour", "settle_after_minutes", "webhook_port"];
const BALL_NUMBERS: [&str; 4] = ["stale_days", "working_timeout_min", "promise_grace_min", "llm_judge_timeout"];

/// A setting, or a custom type with its fields.
pub struct Setting {
    /// Such as `["done_days"]` or `["types", "review"]`.
    pub name: Vec<String>,
    /// Each value, with its full key path.
    pub values: Vec<(Vec<String>, SettingValue)>,
}

impl Setting {
    /// Merges the profiles' lists of watched jobs, since Roost has one list for all. Returns `None` if a profile
    /// watches every job. Other settings are returned unchanged.
    pub fn for_all_of(mut self, profiles: &[Profile]) -> Option<Self> {
        if let [(_, SettingValue::List(all))] = &mut self.values[..] {
            for profile in profiles {
                let listed = Configuration::of(profile).ok()?.text(INBOX, "watched_jobs").map(list);
                match listed {
                    Some(SettingValue::List(names)) if !names.is_empty() => all.extend(names),
                    _ if profile.has_no_jobs() => {}
                    _ => return None,
                }
            }
            all.sort();
            all.dedup();
        }
        Some(self)
    }

    /// Returns whether `config.toml` sets this setting, to any value.
    pub fn is_set_in(&self, home: &Home) -> Result<bool> {
        let path = home.config();
        let text = files::text(&path)?.unwrap_or_default();
        let document = toml_edit::Document::parse(text).map_err(|error| files::unreadable(&path, error.message()))?;
        let found = self.name.iter().try_fold(document.as_item(), |item, name| {
            Some(item.as_table_like()?.iter().find(|(key, _)| key.to_lowercase() == *name)?.1)
        });
        Ok(found.is_some())
    }
}

pub struct Configuration {
    pub profile: Profile,
    entries: Value,
}

impl Configuration {
    pub fn of(profile: &Profile) -> Result<Self> {
        Ok(Self { entries: files::config(&profile.home)?["plugins"]["entries"].clone(), profile: profile.clone() })
    }

    fn text(&self, plugin: &str, key: &str) -> Option<String> {
        Some(plain(&self.entries[plugin]["settings"][key]).trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub(super) fn inbox_folder(&self) -> PathBuf {
        self.text(INBOX, "inbox_dir").map_or_else(|| self.profile.home.join("inbox"), |folder| expand_home(&folder))
    }

    /// Returns a webhook secret from `variable` in `.env`, or else from the setting `key`.
    pub fn secret(&self, key: &str, variable: &str) -> Option<String> {
        let variables = files::text(&self.profile.home.join(".env")).ok().flatten().unwrap_or_default();
        files::variable(&variables, variable).or_else(|| self.text(INBOX, key))
    }

    /// A value of the wrong kind is passed on as text, so that Roost's own check says what is wrong with it.
    pub fn settings(&self) -> Vec<Setting> {
        let number = |text: String| text.parse().map_or(SettingValue::Text(text), SettingValue::Number);
        let switch = |text: String| files::truth(&text).map_or(SettingValue::Text(text), SettingValue::Switch);
        let mut found = Vec::new();
        let mut take = |plugin: &str, keys: &[&str], read: &dyn Fn(String) -> SettingValue| {
            found.extend(keys.iter().filter_map(|key| Some((key.to_string(), read(self.text(plugin, key)?)))));
        };
        take(INBOX, &TEXTS, &SettingValue::Text);
        take(INBOX, &NUMBERS, &number);
        take(INBOX, &["webhook_enabled"], &switch);
        take(INBOX, &["watched_jobs"], &list);
        take("ball", &["language", "board_in_groups"], &SettingValue::Text);
        take("ball", &BALL_NUMBERS, &number);
        take("ball", &["llm_judge"], &switch);
        found.retain(|(_, value)| *value != SettingValue::List(Vec::new()));
        let single = |(key, value): (String, _)| Setting { name: vec![key.clone()], values: vec![(vec![key], value)] };
        found.into_iter().map(single).collect()
    }

    pub fn types(&self) -> Vec<Setting> {
        let written = self.text(INBOX, "types").and_then(|json| serde_json::from_str(&json).ok());
        let types: Vec<(String, Value)> = match written {
            Some(Value::Object(types)) => types.into_iter().collect(),
            Some(Value::Array(types)) => types.into_iter().map(|fields| (plain(&fields["key"]), fields)).collect(),
            _ => Vec::new(),
        };
        let custom = |(key, fields): (String, Value)| {
            let name = vec!["types".to_owned(), key.trim().to_lowercase()];
            // Always write `label`: even an empty one defines the type, and keeps Roost's default.
            let given =
                ["label", "emoji", "icon", "how"].into_iter().filter(|at| *at == "label" || !fields[at].is_null());
            let path = |field: &str| [name.clone(), vec![field.to_owned()]].concat();
            Setting {
                values: given.map(|field| (path(field), SettingValue::Text(plain(&fields[field])))).collect(),
                name,
            }
        };
        types.into_iter().map(custom).collect()
    }
}

fn list(text: String) -> SettingValue {
    SettingValue::List(match serde_json::from_str::<Vec<Value>>(&text) {
        Ok(names) => names.iter().map(plain).collect(),
        Err(_) => text.split(',').map(|name| name.trim().to_owned()).collect(),
    })
}
