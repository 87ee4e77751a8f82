//! Changes the text of a condition's row without adding an occurrence.

use roost_protocol::{ItemId, Text};
use roost_store::Result;
use roost_store::changes::{self, Topic};

use crate::fields::{MAX_ASK, SHOWN_ASK, fit_body, fit_line};
use crate::{Context, conditions, occurrences};

/// An empty `ask` or `body` keeps the current one.
pub fn reword(cx: Context, id: &ItemId, ask: &Text, body: &Text) -> Result<()> {
    let ask = ask.map(|ask| fit_line(ask, MAX_ASK));
    let body = body.map(|body| roost_text::block(&fit_body(body)));
    let latest = "(item, number) = (SELECT seq, count FROM items WHERE id = ?)";
    if !ask.is_empty() {
        let shown = ask.map(|ask| roost_text::shorten(ask, SHOWN_ASK));
        cx.db.execute("UPDATE items SET ask = ?, ask_phrase = ? WHERE id = ?", (&shown, shown.phrase_json(), id))?;
        let update = format!("UPDATE occurrences SET ask = ?, ask_phrase = ? WHERE {latest}");
        cx.db.execute(&update, (&ask, ask.phrase_json(), id))?;
    }
    if !body.is_empty() {
        occurrences::unshare_latest_body(cx, id, &body)?;
        let update = format!("UPDATE occurrences SET body = ?, body_phrase = ? WHERE {latest}");
        cx.db.execute(&update, (&body, body.phrase_json(), id))?;
    }
    changes::record(cx.db, cx.now, Topic::Item, id)
}

/// Reopens a closed row with new text, and notifies the person.
pub fn bring_back_with(cx: Context, id: &ItemId, ask: &Text, body: &Text) -> Result<()> {
    conditions::bring_back(cx, id)?;
    reword(cx, id, ask, body)
}
