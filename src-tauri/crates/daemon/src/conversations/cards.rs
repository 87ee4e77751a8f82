//! The actions on a conversation's lines: pressing a card's button, and repeating a blocked request in Agent mode.

use roost_conversations::machine::Start;
use roost_conversations::transcript;
use roost_i18n::t;
use roost_inbox::Context;
use roost_modes::cards;
use roost_protocol::*;

use super::records::{self, set_mode};

/// Applies the choice. Returns the card's updated line and the turn to start.
pub(super) fn use_card(
    cx: Context,
    UseCard { item, line, choice }: UseCard,
) -> roost_store::Result<(Line, Option<Start>)> {
    let stale = || Error::conflict(t!("mode-card-stale"));
    let mut newest = transcript::newest(cx.db, &item, "card", u32::MAX)?.ok_or_else(stale)?;
    let is_live = newest.number == line && !records::row(cx, &item)?.working;
    let (Entry::Card(card @ Card { chosen: None, .. }), true) = (&mut newest.entry, is_live) else {
        return Err(stale().into());
    };
    let message = cards::message(&card.kind, &choice)?;
    // "Fixed" starts the clean-up, which is the last turn in Debug, so later turns use Agent.
    set_mode(cx, &item, if choice == CardChoice::Fixed { Mode::Agent } else { message.mode })?;
    card.chosen = Some(choice);
    transcript::save(cx.db, &item, &newest)?;
    Ok((newest, records::say(cx, &item, message)?))
}

pub(super) fn repeat_in_agent_mode(cx: Context, item: &ItemId, line: u32) -> roost_store::Result<Option<Start>> {
    let Some(Line { entry: Entry::Person(message), .. }) = transcript::newest(cx.db, item, "person", line)? else {
        return Ok(None);
    };
    set_mode(cx, item, Mode::Agent)?;
    records::say(cx, item, Message { mode: Mode::Agent, ..message })
}
