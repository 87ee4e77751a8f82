//! The entries that Roost adds to a configuration, and how it recognises them later.

use serde_json::{Value, json};

use crate::document::{Document, Outcome};
use crate::shims;

const NAME: &str = "roost";
pub(super) const ENABLED: [&str; 2] = ["plugins", "enabled"];
pub(super) const DISABLED: [&str; 2] = ["plugins", "disabled"];
/// The Hermes plugins whose commands and hooks would clash with Roost's.
const ORIGINALS: [&str; 4] = ["desktop-inbox", "ball", "composer-modes", "dead-drop"];

pub enum Part {
    /// Events in the format of shell hooks, each with its entry.
    Hooks(Vec<(&'static str, Value)>),
    Server {
        under: &'static str,
        entry: Value,
    },
    /// The name in Hermes's list of plugins.
    Plugin,
}

impl Part {
    pub fn is_in(&self, document: &Document) -> bool {
        let found = self.find(document);
        match self {
            Self::Hooks(entries) => {
                found.len() == entries.len()
                    && entries.iter().all(|(event, entry)| document.list(&["hooks", event]).contains(entry))
            }
            // A server of this name that the person set up is left as it is.
            Self::Server { under, entry } => document.get(&[under, NAME]).is_some_and(|server| {
                found.is_empty()
                    || ["/command", "/args", "/env/ROOST_HOME"]
                        .iter()
                        .all(|key| server.pointer(key) == entry.pointer(key))
            }),
            Self::Plugin => !found.is_empty() && !document.list(&DISABLED).contains(&json!(NAME)),
        }
    }

    /// Returns the paths of the entries that any Roost installation has added.
    pub fn find(&self, document: &Document) -> Vec<Vec<String>> {
        let path = |steps: &[&str]| steps.iter().map(|step| (*step).to_owned()).collect::<Vec<_>>();
        let mut found = Vec::new();
        match self {
            Self::Hooks(_) => {
                for event in document.value["hooks"].as_object().into_iter().flat_map(|events| events.keys()) {
                    for group in (0..document.list(&["hooks", event]).len()).map(|group| group.to_string()) {
                        let handlers = document.list(&["hooks", event, &group, "hooks"]);
                        for (index, _) in handlers.iter().enumerate().filter(|(_, handler)| runs_shim(handler)) {
                            let whole = path(&["hooks", event, &group, "hooks", &index.to_string()]);
                            found.push(if handlers.len() == 1 { whole[..3].to_vec() } else { whole });
                        }
                    }
                }
            }
            Self::Server { under, .. } => {
                let server = &document.value[under][NAME];
                if server["args"][0] == "mcp" && server["env"]["ROOST_HOME"].is_string() {
                    found.push(path(&[under, NAME]));
                }
            }
            Self::Plugin => found.extend(position(document, ENABLED, NAME)),
        }
        found
    }

    pub fn add_to(&self, document: &mut Document) -> Outcome<()> {
        match self {
            Self::Hooks(entries) => {
                entries.iter().try_for_each(|(event, entry)| document.push(&["hooks", event], entry.clone()))
            }
            Self::Server { under, .. } if document.get(&[under, NAME]).is_some() => Ok(()),
            Self::Server { under, entry } => document.insert(&[under, NAME], entry.clone()),
            Self::Plugin => document.push(&ENABLED, json!(NAME)),
        }
    }

    /// Returns the paths of the maps and lists that [`Self::add_to`] may create.
    pub fn containers(&self) -> Vec<Vec<&'static str>> {
        match self {
            Self::Hooks(entries) => {
                entries.iter().map(|(event, _)| vec!["hooks", event]).chain([vec!["hooks"]]).collect()
            }
            Self::Server { under, .. } => vec![vec![under]],
            Self::Plugin => vec![vec!["plugins"], ENABLED.to_vec()],
        }
    }
}

fn runs_shim(handler: &Value) -> bool {
    handler["command"].as_str().is_some_and(|command| command.contains(shims::SHELL_NAME))
}

pub(super) fn position(document: &Document, list: [&str; 2], name: &str) -> Option<Vec<String>> {
    let index = document.list(&list).iter().position(|listed| listed == name)?;
    Some(vec![list[0].to_owned(), list[1].to_owned(), index.to_string()])
}

/// Returns the enabled plugins that Roost replaces. A name may be prefixed with a category.
pub(super) fn originals(document: &Document) -> Vec<String> {
    let enabled = document.list(&ENABLED).iter().filter(|name| !document.list(&DISABLED).contains(name));
    let is_original = |name: &&str| name.rsplit('/').next().is_some_and(|name| ORIGINALS.contains(&name));
    enabled.filter_map(Value::as_str).filter(is_original).map(str::to_owned).collect()
}
