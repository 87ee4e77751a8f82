//! The journal's rows: one for each send and each acknowledgement.

use roost_inbox::Context;
use roost_mailbox::{Message, Outgoing};
use roost_protocol::dead_drop::{ExchangeId, MailboxId};
use roost_protocol::{ItemId, Millis, Text};
use roost_store::{Connection, Result};
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{announce, column};

pub const QUESTION: &str = "question";
pub const ANSWER: &str = "answer";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payload {
    Send(Outgoing),
    /// Acknowledges the message with this id.
    Ack(String),
}

/// Who receives the answer to a question.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asker {
    /// The agent, which finds the answer with the inbox tool.
    #[default]
    Agent,
    Conversation(ItemId),
    Person,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lease {
    pub until: Millis,
    /// The process that makes the call. Its lease ends with it.
    pub holder: Value,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Approval {
    Waiting,
    Given,
    Refused,
}

impl Approval {
    const NAMES: [(Self, &str); 3] = [(Self::Waiting, "waiting"), (Self::Given, "given"), (Self::Refused, "refused")];
}

#[derive(Clone)]
pub struct Entry {
    pub exchange: ExchangeId,
    pub key: String,
    pub payload: Payload,
    pub asker: Asker,
    pub approval: Option<Approval>,
    pub attempts: u32,
    pub lease: Option<Lease>,
    /// What the tool returns, once the write is confirmed.
    pub result: Option<Value>,
    pub error: Option<Text>,
    /// Whether the peer has acknowledged the message.
    pub acknowledged: bool,
    pub created_at: Millis,
    pub updated_at: Millis,
}

/// The keys are those of the original plugin. A send's key is also its request id in the mailbox.
impl Payload {
    pub fn question(to: String, body: String, request_id: &str) -> Self {
        let request_id = format!("hermes-{request_id}");
        Self::Send(Outgoing { to, body, kind: QUESTION.to_owned(), request_id, reply_to: None })
    }

    pub fn answer(to: String, body: String, question: &str) -> Self {
        let (request_id, reply_to) = (answer_key(question), Some(question.to_owned()));
        Self::Send(Outgoing { to, body, kind: ANSWER.to_owned(), request_id, reply_to })
    }

    pub fn key(&self) -> String {
        match self {
            Self::Send(outgoing) => outgoing.request_id.clone(),
            Self::Ack(message) => ack_key(message),
        }
    }
}

pub fn answer_key(question: &str) -> String {
    format!("hermes-answer-{}", &crate::sha256(question)[..40])
}

pub fn ack_key(message: &str) -> String {
    format!("ack-{message}")
}

pub(crate) fn ack_result(message: &str) -> Value {
    json!({ "acknowledged": true, "message_id": message })
}

/// Whether `message` is what `worker` sent, as the mailbox has it.
pub(crate) fn is_receipt(message: &Message, worker: &str, sent: &Outgoing) -> bool {
    let Outgoing { to, body, kind, request_id, reply_to } = sent;
    !message.id.is_empty()
        && (message.from.as_str(), &message.to, &message.body) == (worker, to, body)
        && (&message.kind, &message.request_id, &message.reply_to) == (kind, request_id, reply_to)
}

impl Entry {
    pub fn new(exchange: ExchangeId, payload: Payload, asker: Asker, now: Millis) -> Self {
        Self {
            exchange,
            key: payload.key(),
            payload,
            asker,
            approval: None,
            attempts: 0,
            lease: None,
            result: None,
            error: None,
            acknowledged: false,
            created_at: now,
            updated_at: now,
        }
    }

    pub fn outgoing(&self) -> Option<&Outgoing> {
        if let Payload::Send(outgoing) = &self.payload { Some(outgoing) } else { None }
    }

    /// A confirmed send's id in the mailbox.
    pub fn message_id(&self) -> Option<&str> {
        self.result.as_ref()?["id"].as_str()
    }

    /// Returns whether the write still has to be sent: it is not confirmed, not waiting for approval and not refused.
    pub fn is_outstanding(&self) -> bool {
        self.result.is_none() && self.approval.is_none_or(|approval| approval == Approval::Given)
    }

    pub(crate) fn save(&self, cx: Context) -> Result<()> {
        let approval = Approval::NAMES.iter().find(|(known, _)| Some(*known) == self.approval).map(|(_, name)| name);
        let mut replace = cx.db.prepare_cached(
            "REPLACE INTO drop_writes (exchange, key, is_send, payload, asker, approval, attempts, lease, result,
                error, error_phrase, acknowledged, created_at, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        replace.execute(params![
            self.exchange,
            self.key,
            self.outgoing().is_some(),
            serde_json::to_string(&self.payload)?,
            serde_json::to_string(&self.asker)?,
            approval,
            self.attempts,
            self.lease.as_ref().map(serde_json::to_string).transpose()?,
            self.result,
            self.error,
            self.error.as_ref().and_then(Text::phrase_json),
            self.acknowledged,
            self.created_at,
            self.updated_at,
        ])?;
        announce(cx)
    }
}

/// Oldest first.
fn select(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Entry>> {
    let mut query = db.prepare_cached(&format!("SELECT * FROM drop_writes WHERE {condition} ORDER BY created_at"))?;
    let entries = query.query_map(values, |row| {
        let approval = row.get_ref("approval")?.as_str_or_null()?;
        Ok(Entry {
            exchange: row.get("exchange")?,
            key: row.get("key")?,
            payload: column(row, "payload")?,
            asker: column(row, "asker")?,
            approval: Approval::NAMES.iter().find(|(_, name)| Some(*name) == approval).map(|(known, _)| *known),
            attempts: row.get("attempts")?,
            lease: column(row, "lease")?,
            result: column(row, "result")?,
            error: Text::from_columns(row, "error", "error_phrase")?,
            acknowledged: row.get("acknowledged")?,
            created_at: row.get("created_at")?,
            updated_at: row.get("updated_at")?,
        })
    })?;
    Ok(entries.collect::<rusqlite::Result<_>>()?)
}

pub fn of(db: &Connection, exchange: ExchangeId) -> Result<Vec<Entry>> {
    select(db, "exchange = ?", [exchange])
}

pub fn find(db: &Connection, exchange: ExchangeId, key: &str) -> Result<Option<Entry>> {
    Ok(select(db, "exchange = ? AND key = ?", params![exchange, key])?.pop())
}

/// The rows with this key in every exchange of a mailbox. They share one worker, and so one set of ids on the wire.
pub fn anywhere(db: &Connection, mailbox: MailboxId, key: &str) -> Result<Vec<Entry>> {
    select(db, "exchange IN (SELECT id FROM drop_exchanges WHERE mailbox = ?) AND key = ?", params![mailbox, key])
}

pub fn is_answered(db: &Connection, mailbox: MailboxId, question: &str) -> Result<bool> {
    Ok(anywhere(db, mailbox, &answer_key(question))?.iter().any(|entry| entry.result.is_some()))
}

/// The confirmed question that has this id in the mailbox.
pub fn question(db: &Connection, exchange: ExchangeId, id: &str) -> Result<Option<Entry>> {
    let condition = "exchange = ? AND result ->> 'id' = ? AND result ->> 'kind' = 'question'";
    Ok(select(db, condition, params![exchange, id])?.pop())
}
