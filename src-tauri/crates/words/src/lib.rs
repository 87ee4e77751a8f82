//! Every string that Roost shows, looked up in Fluent catalogues.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

type Bundle = FluentBundle<FluentResource>;

// Parsed apart and on first use, so that `roost new` pays only for the few lines it needs.
static TYPES: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/types.ftl")));
static ERRORS: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/errors.ftl")));
static MODES: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/modes.ftl")));
static BALL: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/ball.ftl")));
static CHINESE_BALL: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../zh/ball.ftl")));
static HOSTS: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/hosts.ftl")));
static HERMES: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/hermes.ftl")));
static WEBHOOK: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/webhook.ftl")));
static BOARD: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/board.ftl")));
static BOARD_SCREEN: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/board-screen.ftl")));
static CONNECTORS: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/connectors.ftl")));
static CUSTOM: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/custom.ftl")));
static WINDOW: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/window.ftl")));

fn bundle(source: &str) -> Bundle {
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Isolation marks would end up in terminals and in text that people copy.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}

/// The message with this id, or the id itself where the catalogue lacks it.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    let bundle = match id.split('-').next() {
        Some("type") => &TYPES,
        Some("error") => &ERRORS,
        Some("gate" | "mode") => &MODES,
        Some("ball") => &BALL,
        Some("connect") => &HOSTS,
        Some("hermes" | "import") => &HERMES,
        Some("webhook" | "run") => &WEBHOOK,
        Some("board") => &BOARD,
        Some("grid" | "widget") => &BOARD_SCREEN,
        Some("connector") => &CONNECTORS,
        Some("custom") => &CUSTOM,
        _ => &WINDOW,
    };
    look_up(bundle, id, arguments).unwrap_or_else(|| id.to_owned())
}

/// The same in Chinese, which there is for what `/ball` answers.
pub fn chinese_message(id: &str, arguments: Option<&FluentArgs>) -> String {
    look_up(&CHINESE_BALL, id, arguments).unwrap_or_else(|| message(id, arguments))
}

fn look_up(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    Some(bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut Vec::new()).into_owned())
}

/// Looks a message up: `t!("toast-done", count = 3)`, or `t!("ball-help"; in_chinese)`.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)*; $in_chinese:expr) => {{
        #[allow(unused_mut, reason = "a message may have no arguments")]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        (if $in_chinese { $crate::chinese_message } else { $crate::message })($id, Some(&arguments))
    }};
    ($id:literal) => {
        $crate::message($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::message($id, Some(&arguments))
    }};
}
