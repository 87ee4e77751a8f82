//! `widget.json`, and the check that some files make a widget.

use std::collections::HashSet;

use roost_i18n::t;
use roost_protocol::board::Binding;
use roost_protocol::custom::Manifest;
use roost_protocol::{Error, Result, Text};

use crate::{Files, files, json};

pub const FILE: &str = "widget.json";
pub(crate) const MOST_BYTES: usize = 32 * 1024;

fn is_word(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

/// A widget's name is also its folder's name, which rules out `..`.
pub fn check_name(name: &str) -> Result<()> {
    let is_met = is_word(name) && files::is_plain(name);
    is_met.then_some(()).ok_or_else(|| Error::invalid(t!("custom-bad-name", name = json::quoted(name))))
}

/// The manifest of the widget in the folder `name`.
pub fn of(name: &str, files: &Files) -> Result<Manifest> {
    check_name(name)?;
    files.check_limits()?;
    files.check_clashes()?;
    let bytes = files.get(FILE).ok_or_else(|| Error::invalid(t!("custom-no-manifest")))?;
    let mut manifest: Manifest = json::read(FILE, json::parse(FILE, bytes, MOST_BYTES)?)?;
    let require =
        |is_met: bool, path: &str, rule: Text| is_met.then_some(()).ok_or_else(|| json::invalid(FILE, path, rule));

    require(manifest.schema_version == 1, "schemaVersion", t!("custom-rule-version"))?;
    require(manifest.name == name, "name", t!("custom-rule-name", name = name))?;
    manifest.title = roost_text::line(&manifest.title);
    require((1..=80).contains(&manifest.title.encode_utf16().count()), "title", t!("custom-rule-title"))?;
    manifest.entrypoint = files::checked(&manifest.entrypoint).unwrap_or_default();
    let is_page = manifest.entrypoint.to_lowercase().ends_with(".html") && files.get(&manifest.entrypoint).is_some();
    require(is_page, "entrypoint", t!("custom-rule-entrypoint"))?;
    require(manifest.bindings.len() <= 32, "bindings", t!("custom-rule-bindings"))?;
    let mut ids = HashSet::new();
    for (place, named) in manifest.bindings.iter().enumerate() {
        require(
            is_word(&named.id) && ids.insert(&named.id),
            &format!("bindings[{place}].id"),
            t!("custom-rule-binding-id"),
        )?;
        let is_known = matches!(named.binding, Binding::Static { .. } | Binding::File { .. } | Binding::Rpc { .. });
        require(is_known, &format!("bindings[{place}].source"), t!("custom-rule-source"))?;
    }
    let fits = manifest.preferred_size.is_none_or(|size| (1..=12).contains(&size.w) && (1..=20).contains(&size.h));
    require(fits, "preferredSize", t!("custom-rule-size"))?;
    Ok(manifest)
}
