//! Every string that Roost shows, looked up in Fluent catalogues.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

type Bundle = FluentBundle<FluentResource>;

// Parsed apart and on first use, so that `roost new` pays only for the few lines it needs.
static TYPES: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/types.ftl")));
static ERRORS: LazyLock<Bundle> = LazyLock::new(|| bundle(include_str!("../en/errors.ftl")));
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
        _ => &WINDOW,
    };
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

/// Looks a message up: `t!("toast-done", count = 3)`.
#[macro_export]
macro_rules! t {
    ($id:literal) => {
        $crate::message($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::message($id, Some(&arguments))
    }};
}
