//! What another machine says of an item, made safe to store and to show.

use roost_i18n::t;
use roost_protocol::machines::qualified;
use roost_protocol::{Error, Filer, HOLD, ItemId, MAX_BODY_BYTES, Millis, Need, Occurrence, Result, Row, Section};
use serde_json::Value;

use super::{LONGEST_TEXT, Mirrored};
use crate::MAX_TITLE;
use crate::fields::{MAX_ASK, MAX_OPTIONS, SHOWN_ASK};
use crate::record::{CHAT, CONDITION, PERMISSION, QUESTION, REPORT};
use crate::search::Indexed;
use crate::when::CENTURY;

#[derive(Debug, Clone)]
pub struct Origin {
    pub machine: String,
    /// What has to be added to its clock to get ours.
    pub skew: Millis,
}

/// Only [`Origin::check`] makes one, so nothing is stored unchecked.
pub struct Checked {
    pub(super) item: Mirrored,
    pub(super) indexed: Indexed,
}

impl Checked {
    pub fn id(&self) -> &ItemId {
        &self.item.row.id
    }
}

pub(super) fn line(text: &mut String, most: usize) {
    *text = roost_text::line(&text[..text.floor_char_boundary(most * 40)]);
    if text.len() > most {
        *text = roost_text::shorten(text, most);
    }
}

/// Says whether it had to be cut.
fn block(text: &mut String, most: usize) -> bool {
    let is_long = text.len() > most;
    *text = roost_text::block(&text[..text.floor_char_boundary(most)]);
    is_long
}

/// Through JSON, so that every text of every kind of need is covered.
fn need(need: Need) -> Option<Need> {
    let mut json = serde_json::to_value(need).ok()?;
    let fields = json.as_object_mut().into_iter().flat_map(|kind| kind.values_mut()).filter_map(Value::as_object_mut);
    for field in fields.flat_map(|fields| fields.values_mut()) {
        if let Value::String(text) = field {
            block(text, 4 * MAX_ASK);
        }
    }
    serde_json::from_value(json).ok()
}

impl Origin {
    /// Whatever the machine sends, the result names one of its own items.
    pub fn id(&self, own: &str) -> Result<ItemId> {
        let is_plain =
            (1..=32).contains(&own.len()) && own.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        is_plain.then(|| qualified(own, &self.machine)).ok_or_else(|| self.nonsense())
    }

    pub fn nonsense(&self) -> Error {
        Error::broken(t!("remote-nonsense", machine = &self.machine))
    }

    /// A moment that has been, by our clock.
    pub fn past(&self, at: Millis, now: Millis) -> Millis {
        at.saturating_add(self.skew).clamp(0, now)
    }

    pub fn row(&self, row: &mut Row, now: Millis) -> Result<()> {
        row.id = self.id(&row.id)?;
        row.parent = row.parent.as_deref().map(|parent| self.id(parent)).transpose()?;
        row.options.truncate(MAX_OPTIONS);
        let names = [&mut row.title, &mut row.source, &mut row.type_key].into_iter().chain(&mut row.options);
        names.chain(&mut row.key).chain(&mut row.agent).for_each(|text| line(text, MAX_TITLE));
        line(&mut row.ask, SHOWN_ASK);
        row.closed.iter_mut().flat_map(|closing| &mut closing.agent).for_each(|agent| line(agent, MAX_TITLE));
        if let Filer::Agent(agent) = &mut row.filed_by {
            line(agent, MAX_TITLE);
        }
        let reason = row.closed.as_mut().and_then(|closing| closing.reason.as_mut());
        let remarks = reason.into_iter().chain(&mut row.snooze_note).chain(&mut row.last_reply).chain(&mut row.cwd);
        remarks.for_each(|text| line(text, MAX_ASK));
        row.answer.iter_mut().for_each(|text| _ = block(text, LONGEST_TEXT));
        row.need = row.need.take().and_then(need);
        row.count = row.count.clamp(1, u32::MAX / 2);

        let closed_at = row.closed.as_mut().map(|closing| &mut closing.at);
        for at in [&mut row.created_at, &mut row.active_at].into_iter().chain(closed_at).chain(&mut row.collected_at) {
            *at = self.past(*at, now);
        }
        let within = |at: Option<Millis>, span| at.map(|at| at.saturating_add(self.skew).clamp(0, now + span));
        row.wake_at = within(row.wake_at, 2 * CENTURY).filter(|_| row.closed.is_none());
        row.expires_at = within(row.expires_at, 2 * CENTURY);
        row.held_until = within(row.held_until, HOLD);
        row.section = match row.section {
            _ if row.closed.is_some() => Section::Done,
            _ if row.wake_at.is_some() => Section::Snoozed,
            Section::Done | Section::Snoozed => Section::Inbox,
            section => section,
        };
        Ok(())
    }

    pub fn occurrence(&self, shown: &mut Occurrence, now: Millis) {
        shown.number = shown.number.clamp(1, u32::MAX / 2);
        shown.at = self.past(shown.at, now);
        line(&mut shown.title, MAX_TITLE);
        line(&mut shown.source, MAX_TITLE);
        line(&mut shown.ask, MAX_ASK);
        block(&mut shown.reply_notes, 2 * MAX_BODY_BYTES);
        block(&mut shown.body, 2 * MAX_BODY_BYTES);
    }

    /// This takes a while for a long body, so it happens before the write lock is taken.
    pub fn check(&self, mut item: Mirrored, now: Millis) -> Result<Checked> {
        self.row(&mut item.row, now)?;
        let row = &item.row;
        if ![QUESTION, PERMISSION, REPORT, CONDITION, CHAT].contains(&item.kind.as_str()) {
            item.kind = if row.section == Section::NeedsYou { CONDITION } else { REPORT }.to_owned();
        }
        item.seen_at = item.seen_at.map(|at| self.past(at, now));
        let (mut body, mut ask) = ("", "");
        if let Some(shown) = &mut item.occurrence {
            for text in [&mut shown.body, &mut shown.reply_notes].into_iter().filter(|text| text.len() > LONGEST_TEXT) {
                item.partial |= block(text, LONGEST_TEXT);
            }
            self.occurrence(shown, now);
            shown.number = if matches!(&*item.kind, QUESTION | PERMISSION) { 1 } else { row.count };
            if item.partial {
                shown.body += &format!("\n\n{}", t!("remote-partial", machine = &self.machine));
            }
            (body, ask) = (&shown.body, &shown.ask);
        }
        let head = [&row.title, &row.source, &self.machine].into_iter().chain(&row.key).chain(&row.options);
        let head = head.chain(&row.answer).map(String::as_str).chain([ask]);
        let indexed = if row.parent.is_some() { Indexed::of_request(head, body) } else { Indexed::new(head, body) };
        Ok(Checked { indexed, item })
    }
}
