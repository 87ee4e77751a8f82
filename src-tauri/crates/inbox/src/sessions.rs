//! From an agent's own id for a session to the item that it is about.

use roost_api::ItemId;
use roost_store::Result;
use rusqlite::OptionalExtension;

use crate::Context;

pub fn item_of(cx: Context, session: &str) -> Result<Option<ItemId>> {
    Ok(cx.db.query_row("SELECT item FROM conversations WHERE session = ?", [session], |row| row.get(0)).optional()?)
}
