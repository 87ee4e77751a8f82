//! Codicons, by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use leptos::prelude::*;

use crate::app::app;

static GLYPHS: LazyLock<BTreeMap<&str, char>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (name, code) = line.split_once(' ')?;
        Some((name, char::from_u32(u32::from_str_radix(code, 16).ok()?)?))
    };
    include_str!("../../vendor/codicons/codepoints.txt").lines().filter_map(entry).collect()
});

pub fn icon_names() -> impl Iterator<Item = &'static str> {
    GLYPHS.keys().copied()
}

/// The glyph is drawn by the style sheet, so that it is no part of the page's text.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <span class="icon" aria-hidden="true" data-glyph=GLYPHS.get(name).map(char::to_string)></span> }
}

/// A type's codicon, or its emoji where it names none that exists.
#[component]
pub fn TypeIcon(type_key: String) -> impl IntoView {
    let app = app();
    let glyph = move || match app.item_type(&type_key) {
        Some(item_type) => GLYPHS.get(item_type.icon.as_str()).map_or(item_type.emoji, char::to_string),
        None => GLYPHS
            .get(if type_key == roost_protocol::CHAT_TYPE { "comment-discussion" } else { "pin" })
            .map(char::to_string)
            .unwrap_or_default(),
    };
    view! { <span class="icon type-icon" aria-hidden="true" data-glyph=glyph></span> }
}
