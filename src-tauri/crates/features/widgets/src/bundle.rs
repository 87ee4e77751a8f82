//! A widget in one file, as Boardstate publishes them, and the widgets that come with Roost.

use std::collections::BTreeMap;

use roost_i18n::t;
use roost_protocol::custom::{MOST_BUNDLE_BYTES, Manifest};
use roost_protocol::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Files, json, manifest};

#[derive(Deserialize)]
#[serde(expecting = "an object with a manifest and files")]
struct Bundle {
    manifest: Manifest,
    files: BTreeMap<String, String>,
}

/// The widget's name and files. They are yet to be checked as a whole, by [`manifest::of`].
pub fn read(bytes: &[u8]) -> Result<(String, Files)> {
    let file = t!("custom-the-bundle");
    unpack(json::read(&file, json::parse(&file, bytes, MOST_BUNDLE_BYTES)?)?)
}

fn unpack(Bundle { manifest, files: texts }: Bundle) -> Result<(String, Files)> {
    manifest::check_name(&manifest.name)?;
    let mut files = Files::default();
    texts.into_iter().try_for_each(|(path, text)| files.set(&path, Some(text)))?;
    let mut written = serde_json::to_string_pretty(&manifest).map_err(Error::broken)? + "\n";
    if written.len() > manifest::MOST_BYTES {
        written = serde_json::to_string(&manifest).map_err(Error::broken)?;
    }
    files.set(manifest::FILE, Some(written))?;
    Ok((manifest.name, files))
}

/// A widget that shows its one binding, for an agent to build on.
pub fn starter(name: &str, title: Option<&str>) -> Result<Files> {
    let title = title.filter(|title| !title.trim().is_empty()).unwrap_or(name);
    let bundle = json!({
        "manifest": {
            "schemaVersion": 1,
            "name": name,
            "title": title,
            "entrypoint": "index.html",
            "bindings": [{ "id": "value", "source": "static", "value": title }],
            "capabilities": ["data:read"],
            "preferredSize": { "w": 6, "h": 4 },
        },
        "files": { "index.html": include_str!("../pages/starter.html"), "README.md": GUIDE },
    });
    Ok(unpack(json::read(manifest::FILE, bundle)?)?.1)
}

/// How to write a widget.
pub const GUIDE: &str = include_str!("../pages/guide.md");

pub(crate) fn example(name: &str) -> Result<Vec<u8>> {
    let (manifest, page) = match name {
        "tiles" => (include_str!("../pages/tiles/widget.json"), include_str!("../pages/tiles/index.html")),
        "countdown" => (include_str!("../pages/countdown/widget.json"), include_str!("../pages/countdown/index.html")),
        _ => return Err(Error::not_found(t!("custom-no-example", name = json::quoted(name)))),
    };
    let manifest: Value = serde_json::from_str(manifest).map_err(Error::broken)?;
    Ok(json!({ "manifest": manifest, "files": { "index.html": page } }).to_string().into_bytes())
}
