//! Changing what a condition's row says, where that is no new occurrence.

use roost_protocol::MAX_BODY_BYTES;
use roost_store::Result;
use roost_store::changes::{self, Topic};

use crate::fields::{MAX_ASK, SHOWN_ASK};
use crate::{Context, conditions, occurrences};

/// An empty `ask` or `body` leaves the one that is there.
pub fn reword(cx: Context, id: &str, ask: &str, body: &str) -> Result<()> {
    let ask = roost_text::shorten(&roost_text::line(ask), MAX_ASK);
    let body = roost_text::block(&body[..body.floor_char_boundary(MAX_BODY_BYTES)]);
    cx.db
        .execute("UPDATE items SET ask = ?1 WHERE id = ?2 AND ?1 != ''", [&roost_text::shorten(&ask, SHOWN_ASK), id])?;
    if !body.is_empty() {
        occurrences::set_latest_apart(cx, id, &body)?;
    }
    cx.db.execute(
        "UPDATE occurrences SET ask = ifnull(nullif(?, ''), ask), body = ifnull(nullif(?, ''), body)
         WHERE (item, number) = (SELECT seq, count FROM items WHERE id = ?)",
        [&ask, &body, id],
    )?;
    changes::record(cx.db, cx.now, Topic::Item, id)
}

/// Opens a closed row again with news that the person has to hear of.
pub fn bring_back_with(cx: Context, id: &str, ask: &str, body: &str) -> Result<()> {
    conditions::bring_back(cx, id)?;
    reword(cx, id, ask, body)
}
