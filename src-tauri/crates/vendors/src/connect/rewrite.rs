//! Rewrites one configuration file to add or remove Roost's entries.

use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use similar::{DiffTag, DiffableStr, TextDiff};

use super::parts::{self, DISABLED, ENABLED, Part};
use super::places::Config;
use crate::document::{Document, Outcome};

/// The data needed to undo a connection. It stores only the changed lines, since the others may contain API keys.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Receipt {
    pub made_file: bool,
    /// The hash of the text that was written.
    digest: String,
    /// Each change in that text: its first line, its number of lines, and the text that it replaced.
    former_lines: Vec<(usize, usize, String)>,
    /// The maps and lists that were there before, and stay even if empty.
    kept: Vec<Vec<String>>,
    switched_off: Vec<String>,
    /// Whether Roost's own plugin was listed as disabled.
    was_disabled: bool,
}

fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// Adds Roost's entries, and disables the plugins in `switch_off`. Those disabled by an earlier connection stay off.
pub(super) fn connected(
    config: &Config,
    current: &Document,
    earlier: &Receipt,
    switch_off: &[String],
) -> Outcome<(Document, Receipt)> {
    let base = disconnected(config, current, earlier)?;
    let mut document = base.clone();
    config.parts.iter().try_for_each(|part| part.add_to(&mut document))?;

    let still_on = parts::originals(current);
    let mut switched_off = parts::originals(&base);
    switched_off.retain(|name| switch_off.contains(name) || !still_on.contains(name));
    for name in &switched_off {
        take_out(&mut document, ENABLED, name)?;
    }
    let was_disabled = matches!(config.parts[0], Part::Plugin) && take_out(&mut document, DISABLED, "roost")?;

    let containers = config.parts.iter().flat_map(Part::containers).filter(|path| base.get(path).is_some());
    let kept = containers.map(|path| path.into_iter().map(str::to_owned).collect()).collect();
    let diff = TextDiff::from_lines(&document.text, &base.text);
    let mut line = 0;
    let mut former_lines = Vec::new();
    for (tag, written, former) in diff.ops().iter().map(|change| change.as_tag_tuple()) {
        if tag != DiffTag::Equal {
            former_lines.push((line, written.len(), diff.new_slices()[former].concat()));
        }
        line += written.len();
    }
    let digest = digest(&document.text);
    let receipt = Receipt { made_file: earlier.made_file, digest, former_lines, kept, switched_off, was_disabled };
    Ok((document, receipt))
}

fn take_out(document: &mut Document, list: [&str; 2], name: &str) -> Outcome<bool> {
    let mut was_listed = false;
    while let Some(path) = parts::position(document, list, name) {
        document.remove(&path)?;
        was_listed = true;
    }
    Ok(was_listed)
}

pub(super) fn disconnected(config: &Config, current: &Document, receipt: &Receipt) -> Outcome<Document> {
    if receipt.digest == digest(&current.text) {
        return Document::parse(config.format, restore(&current.text, &receipt.former_lines));
    }
    let mut document = current.clone();
    let off = receipt.switched_off.iter().map(|name| (ENABLED, name.as_str()));
    for (list, name) in off.chain(receipt.was_disabled.then_some((DISABLED, "roost"))) {
        if parts::position(&document, list, name).is_none() {
            document.push(&list, json!(name))?;
        }
    }
    while let Some(mut path) = config.parts.iter().find_map(|part| part.find(&document).pop()) {
        let holds_only_one = |path: &[String]| {
            let length = document.get(path).and_then(|value| Some(value.as_object()?.len()));
            length.unwrap_or(document.list(path).len()) == 1
        };
        while let [parent @ .., _] = path.as_slice()
            && !parent.is_empty()
            && holds_only_one(parent)
            && !receipt.kept.iter().any(|kept| kept == parent)
        {
            path.pop();
        }
        document.remove(&path)?;
    }
    Ok(document)
}

fn restore(text: &str, former_lines: &[(usize, usize, String)]) -> String {
    let mut lines = text.tokenize_lines();
    for (first, count, former) in former_lines.iter().rev() {
        let end = first.saturating_add(*count).min(lines.len());
        lines.splice(end.min(*first)..end, [former.as_str()]);
    }
    lines.concat()
}
