//! Imports custom widgets from Boardstate's state folder.

use std::path::Path;

use roost_board::state;
use roost_inbox::Context;
use roost_protocol::Text;
use roost_protocol::board::Document;
use roost_widgets::{Files, WidgetFolders, state_key};

use crate::engine::Engine;

/// Imports widgets as pending approval, skipping names that are taken. Returns the errors.
pub(crate) fn import_widgets(engine: &Engine, state_folder: &Path) -> Vec<Text> {
    let (from, to) =
        (WidgetFolders::at(state_folder.join("dashboard").join("widgets")), WidgetFolders::of(&engine.home));
    let copy = |name: &String| {
        crate::widgets::requests::write_widget(engine, name, "user", || Ok((Files::default(), from.read(name)?)))
    };
    let new = from.names().into_iter().filter(|name| !to.has(name));
    new.filter_map(|name| copy(&name).err().map(|error| Text::join([name.into(), Text::of_error(error)], ": ")))
        .collect()
}

/// Copies state to the newly imported custom widgets, since Boardstate keys it by id and Roost by name and id.
pub(crate) fn adopt_state(cx: Context, before: &Document, after: &Document) -> roost_store::Result<()> {
    for widget in after.widgets().filter(|widget| before.widget(&widget.id).is_none()) {
        if let Some((name, saved)) = widget.custom().zip(state::get(cx.db, &widget.id)?) {
            state::set(cx.db, cx.now, &state_key(name, &widget.id), saved.blob)?;
        }
    }
    Ok(())
}
