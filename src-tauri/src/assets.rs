//! The page and all that it loads, embedded in the binary.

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
    include_str!("../../ui/styles/controls.css"),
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
    include_str!("../../ui/styles/keeping.css"),
    include_str!("../../ui/styles/custom.css"),
    include_str!("../../ui/styles/drop.css"),
    include_str!("../../ui/styles/machines.css"),
    include_str!("../../ui/styles/welcome.css"),
    include_str!("../../ui/styles/direction.css"),
);

pub const ICON: &[u8] = source!("icons/128x128.png");

pub static FILES: &[(&str, &[u8])] = &[
    ("/index.html", source!("ui/static/index.html")),
    ("/start.js", source!("ui/static/start.js")),
    ("/styles.css", STYLES.as_bytes()),
    ("/codicon.ttf", source!("ui/vendor/codicons/codicon.ttf")),
    ("/icon.png", ICON),
    ("/roost_ui.js", built!("roost_ui.js")),
    ("/roost_ui_bg.wasm", built!("roost_ui_bg.wasm")),
];
