//! Carries out the answer to a kanban card's row, at most once.
//!
//! The attempt is recorded before Hermes is run. If Roost exits in between, the next daemon does not run Hermes again,
//! but checks the board to see whether the command worked.

use std::ffi::OsStr;

use roost_i18n::t;
use roost_inbox::{Context, amending, conditions};
use roost_protocol::{Error, ItemId, Need, Outcome, Text};
use roost_store::Result;
use rusqlite::OptionalExtension;

use super::Board;
use super::commands::Order;
use crate::hermes::Profile;
use crate::hermes::survey::{PREFIX, verbatim};

pub struct Answer {
    item: ItemId,
    key: String,
    /// The stamp of the occurrence that was answered.
    stamp: String,
    board: Board,
    card: String,
    order: Order,
    author: String,
    /// The board's last event before Hermes was run, or `None` if it has not been run yet.
    begun_after: Option<i64>,
}

/// The result of carrying out an answer, and the kanban card's new ask and description if it can be read.
pub struct Ending {
    result: roost_protocol::Result<()>,
    card: Option<(Text, Text)>,
}

/// The oldest answer that can no longer be taken back and has not been carried out.
pub fn next(cx: Context, main: &Profile) -> Result<Option<Answer>> {
    let mut rows = conditions::raised(cx, PREFIX)?;
    rows.retain(|(_, row)| row.closed.as_ref().is_some_and(|closing| closing.outcome == Outcome::Answered));
    rows.sort_by_key(|(_, row)| row.closed.as_ref().map(|closing| closing.at));
    for (key, row) in rows {
        let (Some(Need::KanbanCard { profile, board, id }), Some(answer), None) =
            (row.need, row.answer, row.held_until)
        else {
            continue;
        };
        let begun = "SELECT after_event FROM card_answers WHERE item = ?";
        return Ok(Some(Answer {
            stamp: conditions::known(cx, &key)?.map(|(_, stamp)| stamp).unwrap_or_default(),
            board: Board { profile: main.sibling(&profile), name: board },
            order: Order::from_answer(answer, row.chosen.as_deref()),
            author: Some(cx.settings.user_name.clone()).filter(|name| !name.is_empty()).unwrap_or("user".to_owned()),
            begun_after: cx.db.query_row(begun, [&row.id], |found| found.get(0)).optional()?,
            item: row.id,
            card: id,
            key,
        }));
    }
    Ok(None)
}

impl Answer {
    /// Blocks while Hermes runs. `begin` must call [`Self::note_begun`] in a synced transaction.
    pub fn carry_out(&self, path: &OsStr, begin: impl FnOnce(i64) -> roost_protocol::Result<()>) -> Ending {
        let result = self.attempt(path, begin);
        Ending {
            result,
            card: self.board.card(&self.card).ok().map(|card| (card.ask(), card.description(&self.board))),
        }
    }

    fn attempt(
        &self,
        path: &OsStr,
        begin: impl FnOnce(i64) -> roost_protocol::Result<()>,
    ) -> roost_protocol::Result<()> {
        let Self { board, card, order, .. } = self;
        if let Some(event) = self.begun_after {
            return board
                .has_event_for(card, order, event)?
                .then_some(())
                .ok_or_else(|| Error::broken(t!("hermes-card-cut-off")));
        }
        if board.card(card)?.stamp() != self.stamp && !matches!(order, Order::Comment(_)) {
            return Err(Error::conflict(t!("hermes-card-changed")));
        }
        let event = board.last_event()?;
        begin(event)?;
        board.run_order(card, order, &self.author, event, path)
    }

    pub fn note_begun(&self, cx: Context, after_event: i64) -> Result<()> {
        cx.db.execute("INSERT INTO card_answers (item, after_event) VALUES (?, ?)", (&self.item, after_event))?;
        Ok(())
    }

    pub fn finish(&self, cx: Context, Ending { result, card }: &Ending) -> Result<()> {
        cx.db.execute("DELETE FROM card_answers WHERE item = ?", [&self.item])?;
        let (ask, description) = card.clone().unwrap_or_default();
        match (result, &self.order) {
            (Ok(()), Order::Comment(_)) => {
                conditions::reopen(cx, &self.item)?;
                amending::reword(cx, &self.item, &ask, &description)
            }
            (Ok(()), _) => conditions::clear(cx, &self.key, &Text::default()).map(drop),
            (Err(error), order) => {
                let failure = t!("hermes-card-failed", action = order.label(), cause = &error.message);
                let unsent = match order {
                    Order::Comment(text) => t!("hermes-card-unsent", comment = verbatim(text)),
                    _ => Text::default(),
                };
                amending::bring_back_with(cx, &self.item, &failure, &Text::paragraphs([ask, unsent, description]))
            }
        }
    }
}
