//! Every string that Roost shows, looked up in Fluent catalogues.
//!
//! `t!` is English in every process, since scripts and agents read what those store and print.
//! Only the page speaks another language throughout.

mod catalogue;
mod english;
mod language;

use std::sync::OnceLock;

pub use catalogue::{Catalogue, ENGLISH, NumberWriter, for_ball};
pub use english::english_sources;
pub use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;

static SPOKEN: OnceLock<Catalogue> = OnceLock::new();

/// Makes `t!` use this catalogue from now on. For the page alone.
pub fn speak(catalogue: Catalogue) {
    let _ = SPOKEN.set(catalogue);
}

/// The message with this id, or the id itself where the catalogue lacks it.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    SPOKEN.get().unwrap_or(&ENGLISH).message(id, arguments)
}

/// Looks a message up: `t!("toast-done", count = 3)`, or `t!("ball-help"; catalogue)`.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)*; $catalogue:expr) => {{
        #[allow(unused_mut, reason = "a message may have no arguments")]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $catalogue.message($id, Some(&arguments))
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
