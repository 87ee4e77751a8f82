//! Items that had a life elsewhere. They keep their times and their state, and notify nobody.

use roost_i18n::t;
use roost_protocol::{Actor, Closing, FileItem, ItemId, MAX_BODY_BYTES, Millis, Outcome};
use roost_store::Result;
use rusqlite::params;

use crate::fields::MAX_ASK;
use crate::filing::Filing;
use crate::standing::{Standing, State};
use crate::{Context, MAX_TITLE, record};

#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    Open,
    Snoozed { until: Millis, note: String },
    Done,
}

pub struct Past {
    pub created_at: Millis,
    /// For one that is done, this is also when it was closed.
    pub active_at: Millis,
    pub unread: bool,
    pub place: Place,
}

/// Texts that are too long are shortened.
pub fn bring(cx: Context, mut item: FileItem, past: Past) -> Result<ItemId> {
    let fit = |text: &str, most: usize| {
        roost_text::shorten(&roost_text::line(text).chars().take(4 * most).collect::<String>(), most)
    };
    item.title =
        Some(fit(&item.title, MAX_TITLE)).filter(|title| !title.is_empty()).unwrap_or_else(|| t!("row-untitled"));
    item.source = item.source.map(|source| fit(&source, MAX_TITLE));
    item.ask = item.ask.map(|ask| fit(&ask, MAX_ASK));
    for text in [&mut item.body, &mut item.reply_notes] {
        text.truncate(text.floor_char_boundary(MAX_BODY_BYTES));
    }
    let then = Context { now: past.created_at.min(cx.now), ..cx };
    let id = Filing::check(item, then.now, cx.settings)?.store(then)?.id;

    let active_at = past.active_at.clamp(then.now, cx.now);
    let (state, note) = match past.place {
        Place::Open => (State::Open, String::new()),
        Place::Snoozed { until, note } => (if until > cx.now { State::Snoozed { until } } else { State::Open }, note),
        Place::Done => {
            let reason = Some(t!("import-was-done"));
            (
                State::Closed(Closing {
                    at: active_at,
                    by: Actor::Roost,
                    outcome: Outcome::Done,
                    reason,
                    agent: None,
                    person: None,
                }),
                String::new(),
            )
        }
    };
    if let Some(record) = record::by_id(cx, &id)? {
        let snooze_note = Some(fit(&note, 2_000)).filter(|note| !note.is_empty());
        record.save(cx, &Standing { state, snooze_note, ..record.standing.clone() })?;
    }
    cx.db
        .prepare_cached("UPDATE items SET active_at = ?1, seen_at = iif(?2, NULL, ?1), alert = NULL WHERE id = ?3")?
        .execute(params![active_at, past.unread, id])?;
    Ok(id)
}
