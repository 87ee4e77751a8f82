//! Looks messages up in the page's language.

use std::sync::OnceLock;

use roost_i18n::{Catalogue, ENGLISH};

static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();

/// The language cannot change afterwards, so choosing another reloads the page.
pub fn use_catalogue(catalogue: Catalogue) {
    _ = CATALOGUE.set(catalogue);
}

pub fn catalogue() -> &'static Catalogue {
    CATALOGUE.get().unwrap_or(&ENGLISH)
}

/// As `roost_i18n::t!`, but it always gives a `String`, and by default in the page's language.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)*; $catalogue:expr) => {
        roost_i18n::t!($id $(, $name = $value)*; $catalogue)
    };
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        roost_i18n::t!($id $(, $name = $value)*; $crate::messages::catalogue())
    };
}
