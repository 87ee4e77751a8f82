//! The page and all that it loads, embedded in the binary.

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Wry};

macro_rules! source {
    ($path:literal) => {
        include_bytes!(concat!("../../", $path))
    };
}

macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

const STYLES: &str = concat!(
    include_str!("../../ui/styles/tokens.css"),
    include_str!("../../ui/styles/base.css"),
    include_str!("../../ui/styles/list.css"),
    include_str!("../../ui/styles/reader.css"),
    include_str!("../../ui/styles/markdown.css"),
    include_str!("../../ui/styles/conversation.css"),
    include_str!("../../ui/styles/composer.css"),
    include_str!("../../ui/styles/modes.css"),
    include_str!("../../ui/styles/dialogs.css"),
    include_str!("../../ui/styles/settings.css"),
    include_str!("../../ui/styles/connectors.css"),
    include_str!("../../ui/styles/board.css"),
    include_str!("../../ui/styles/board-widgets.css"),
    include_str!("../../ui/styles/board-sheets.css"),
    include_str!("../../ui/styles/custom.css"),
);

pub const ICON: &[u8] = source!("icons/128x128.png");

static FILES: [(&str, &[u8]); 7] = [
    ("/index.html", source!("ui/static/index.html")),
    ("/start.js", source!("ui/static/start.js")),
    ("/styles.css", STYLES.as_bytes()),
    ("/codicon.ttf", source!("ui/vendor/codicons/codicon.ttf")),
    ("/icon.png", ICON),
    ("/roost_ui.js", built!("roost_ui.js")),
    ("/roost_ui_bg.wasm", built!("roost_ui_bg.wasm")),
];

pub struct FrontEnd;

impl Assets<Wry> for FrontEnd {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        FILES.iter().find(|(path, _)| *path == key.as_ref()).map(|(_, bytes)| Cow::Borrowed(*bytes))
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(FILES.iter().map(|(path, bytes)| (Cow::Borrowed(*path), Cow::Borrowed(*bytes))))
    }

    /// The page has no inline script to allow.
    fn csp_hashes(&self, _page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}
