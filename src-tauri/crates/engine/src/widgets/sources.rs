//! What a custom widget is bound to.

use roost_protocol::board::{Binding, Document, Widget};
use roost_protocol::custom::Manifest;
use roost_store::{Connection, Result};
use roost_widgets::records::{Record, Sources};

/// Skips static bindings, which the agent supplies itself, and computed ones, which derive from other bindings.
fn among<'a>(bindings: impl Iterator<Item = &'a Binding>) -> Sources {
    let outside = bindings.filter(|binding| !matches!(binding, Binding::Static { .. } | Binding::Computed { .. }));
    outside.filter_map(|binding| serde_json::to_string(binding).ok()).collect()
}

fn of_widget(card: &Widget) -> Sources {
    among(card.bindings.iter().flat_map(|all| all.values()))
}

pub(super) fn of_manifest(manifest: &Manifest) -> Sources {
    among(manifest.bindings.iter().map(|named| &named.binding))
}

/// Returns the sources of every instance of this custom widget on the board.
pub(super) fn on_board(doc: &Document, name: &str) -> Sources {
    doc.widgets().filter(|card| card.custom() == Some(name)).flat_map(of_widget).collect()
}

/// Returns whether the widget has unapproved sources. Its frame may ask for data before the page has stopped it.
pub(crate) fn await_approval(db: &Connection, card: &Widget) -> Result<bool> {
    let record = card.custom().map(|name| Record::find(db, name)).transpose()?.flatten();
    Ok(record.is_some_and(|record| !record.unapproved.is_disjoint(&of_widget(card))))
}
