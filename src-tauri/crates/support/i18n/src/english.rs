//! The English originals, and which file holds which ids.

use std::sync::OnceLock;

use fluent_bundle::FluentArgs;

use crate::catalogue::{Bundle, bundle};

/// Each file, and the first words of its ids. The first file has all other ids.
static FILES: &[(&str, &[&str])] = &[
    (include_str!("../en/window.ftl"), &[]),
    (include_str!("../en/types.ftl"), &["type"]),
    (include_str!("../en/errors.ftl"), &["error"]),
    (include_str!("../en/modes.ftl"), &["gate", "mode"]),
    (include_str!("../en/ball.ftl"), &["ball"]),
    (include_str!("../en/connecting.ftl"), &["connect"]),
    (include_str!("../en/hermes.ftl"), &["hermes", "import"]),
    (include_str!("../en/webhook.ftl"), &["webhook", "run"]),
    (include_str!("../en/board.ftl"), &["board"]),
    (include_str!("../en/board-screen.ftl"), &["grid", "widget"]),
    (include_str!("../en/connectors.ftl"), &["connector"]),
    (include_str!("../en/custom.ftl"), &["custom"]),
    (include_str!("../en/mailbox.ftl"), &["mailbox"]),
    (include_str!("../en/drop.ftl"), &["drop"]),
    (include_str!("../en/delivery.ftl"), &["delivery"]),
    (include_str!("../en/remote.ftl"), &["remote"]),
    (include_str!("../en/keeping.ftl"), &["keep", "doctor"]),
    (include_str!("../en/welcome.ftl"), &["welcome"]),
];

// Parsed apart and on first use, so that `roost new` pays only for the few lines it needs.
static BUNDLES: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

pub fn english_sources() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(source, _)| *source)
}

pub(crate) fn message(id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let first_word = id.split('-').next()?;
    let file = FILES.iter().position(|(_, words)| words.contains(&first_word)).unwrap_or_default();
    let bundle = BUNDLES[file].get_or_init(|| bundle("en", FILES[file].0.to_owned()));
    Some(bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut Vec::new()).into_owned())
}
