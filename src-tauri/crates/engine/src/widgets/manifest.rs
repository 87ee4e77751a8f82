//! Reads a widget's manifest, and validates its bindings against the Board's rules.

use roost_board::validate::{self, At};
use roost_protocol::Result;
use roost_protocol::custom::Manifest;
use roost_widgets::{Files, manifest};

pub(super) fn checked(name: &str, files: &Files) -> Result<Manifest> {
    let manifest = manifest::of(name, files)?;
    for (place, named) in manifest.bindings.iter().enumerate() {
        validate::binding(At::Top(&format!("{}: bindings[{place}]", manifest::FILE)), &named.binding)?;
    }
    Ok(manifest)
}
