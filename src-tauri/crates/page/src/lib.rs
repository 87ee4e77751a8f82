//! The page and all that it loads, as files to serve.
//!
//! This is a crate of its own because building it needs the wasm target, which installing `roost` alone must not.

macro_rules! source {
    ($path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../", $path))
    };
}

const STYLES: &str = concat!(
    include_str!("../../../../ui/styles/tokens.css"),
    include_str!("../../../../ui/styles/base.css"),
    include_str!("../../../../ui/styles/controls.css"),
    include_str!("../../../../ui/styles/list.css"),
    include_str!("../../../../ui/styles/reader.css"),
    include_str!("../../../../ui/styles/markdown.css"),
    include_str!("../../../../ui/styles/conversation.css"),
    include_str!("../../../../ui/styles/composer.css"),
    include_str!("../../../../ui/styles/modes.css"),
    include_str!("../../../../ui/styles/dialogs.css"),
    include_str!("../../../../ui/styles/settings.css"),
    include_str!("../../../../ui/styles/connectors.css"),
    include_str!("../../../../ui/styles/board.css"),
    include_str!("../../../../ui/styles/board-widgets.css"),
    include_str!("../../../../ui/styles/board-sheets.css"),
    include_str!("../../../../ui/styles/storage.css"),
    include_str!("../../../../ui/styles/custom.css"),
    include_str!("../../../../ui/styles/drop.css"),
    include_str!("../../../../ui/styles/machines.css"),
    include_str!("../../../../ui/styles/welcome.css"),
    include_str!("../../../../ui/styles/direction.css"),
);

pub const ICON: &[u8] = source!("icons/128x128.png");

macro_rules! with_built {
    ($($name:literal),*) => {
        &[
            ("/index.html", source!("ui/static/index.html")),
            ("/start.js", source!("ui/static/start.js")),
            ("/styles.css", STYLES.as_bytes()),
            ("/codicon.ttf", source!("ui/vendor/codicons/codicon.ttf")),
            ("/icon.png", ICON),
            $((concat!("/", $name), include_bytes!(concat!(env!("OUT_DIR"), "/", $name))),)*
        ]
    };
}

/// The build script calls `with_built!` there, with the names of the wasm's parts and bindings.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
