//! Custom widgets' part in bringing over a board from Boardstate's own folder.

use std::path::Path;

use roost_board::state;
use roost_inbox::Context;
use roost_protocol::Text;
use roost_protocol::board::Document;
use roost_widgets::{Files, WidgetFolders, state_key};

use crate::engine::Engine;

/// They arrive pending, and a name that is taken is left alone. Gives what could not be read.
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

/// Boardstate keeps state by id alone. This hands it to the custom widgets that have just arrived.
pub(crate) fn adopt_state(cx: Context, before: &Document, after: &Document) -> roost_store::Result<()> {
    for widget in after.widgets().filter(|widget| before.widget(&widget.id).is_none()) {
        if let Some((name, saved)) = widget.custom().zip(state::get(cx.db, &widget.id)?) {
            state::set(cx.db, cx.now, &state_key(name, &widget.id), saved.blob)?;
        }
    }
    Ok(())
}
