//! Reads agents' and messages' records, which may be malformed, since anyone with access can write them.

use roost_i18n::t;

use crate::FailureKind::Unreadable;
use crate::json::{Json, Part};
use crate::state::MOST_AGENTS;
use crate::{Agent, Message, Outgoing, Result};

pub const LONGEST_PAGE: usize = 100;

fn text(record: Part, key: &str) -> String {
    record.at(key).lossy().unwrap_or_default()
}

fn time(record: Part, key: &str) -> i64 {
    record.at(key).as_f64().unwrap_or_default() as i64
}

pub fn agent(id: &str, record: Part) -> Option<Agent> {
    Some(Agent {
        id: id.to_owned(),
        owner: record.at("owner").lossy()?,
        label: text(record, "label"),
        task: text(record, "task"),
        seen_at: time(record, "seenAt"),
    })
}

/// Returns `None` if the record lacks a field that delivery needs.
pub fn message(record: Part) -> Option<Message> {
    Some(Message {
        id: record.at("id").lossy()?,
        sequence: record.at("sequence").as_u64()?,
        from: record.at("from").lossy()?,
        owner: text(record, "owner"),
        to: record.at("to").lossy()?,
        body: record.at("body").lossy()?,
        kind: text(record, "kind"),
        depth: depth(record),
        request_id: text(record, "requestId"),
        reply_to: record.at("replyTo").lossy(),
        created_at: time(record, "createdAt"),
        acknowledged_by: record.at("acknowledgedBy").items().filter_map(Part::lossy).take(MOST_AGENTS).collect(),
    })
}

pub fn depth(record: Part) -> u32 {
    record.at("depth").as_f64().unwrap_or_default() as u32
}

pub fn is_addressed_to(record: Part, worker: &str) -> bool {
    let owner = worker.split('/').next().unwrap_or_default();
    record.at("to").as_str().is_some_and(|to| to == worker || to == "team" || to.eq_ignore_ascii_case(owner))
}

pub fn is_acknowledged_by(record: Part, worker: &str) -> bool {
    record.at("acknowledgedBy").items().any(|id| id.is(worker))
}

pub fn has_key_of(record: Part, worker: &str, outgoing: &Outgoing) -> bool {
    record.at("requestId").is(&outgoing.request_id) && record.at("from").is(worker)
}

pub fn has_content_of(record: Part, outgoing: &Outgoing) -> bool {
    let same_text = record.at("to").is(&outgoing.to) && record.at("body").is(&outgoing.body);
    same_text && record.at("kind").is(&outgoing.kind) && record.at("replyTo") == reply_to(outgoing).whole()
}

pub fn reply_to(outgoing: &Outgoing) -> Json {
    outgoing.reply_to.as_deref().map_or_else(Json::null, Json::from)
}

/// Returns a page's messages and its last sequence number. The numbers must rise, or a cursor could skip messages.
pub fn page<'a>(records: impl IntoIterator<Item = Part<'a>>, after: u64) -> Result<(Vec<Message>, u64)> {
    let (mut messages, mut last) = (Vec::new(), after);
    for record in records {
        let sequence = record.at("sequence").as_u64().filter(|sequence| *sequence > last);
        last = sequence.ok_or_else(|| Unreadable.because(t!("mailbox-out-of-order", after = last)))?;
        messages.extend(message(record));
    }
    Ok((messages, last))
}
