//! Imports the original Dead Drop plugin's identity, binding and journal.

use roost_i18n::t;
use roost_inbox::Context;
use roost_mailbox::{Message, Outgoing, clean_text, is_worker_id};
use roost_protocol::dead_drop::{ExchangeOptions, Place, Terms};
use roost_protocol::{Error, Millis, Text};
use roost_store::Result;
use serde_json::Value;

use crate::journal::{Asker, Entry, Payload};
use crate::{announce, exchanges, mailboxes, received};

pub struct OldExchange {
    pub agent: String,
    pub place: Place,
    pub worker: String,
    /// `None` where the plugin has joined but was never given a scope.
    pub terms: Option<Terms>,
    pub wake_job_id: String,
    pub writes: Vec<OldWrite>,
    pub observed: Vec<Value>,
}

pub struct OldWrite {
    pub key: String,
    pub payload: Value,
    pub attempts: u32,
    pub result: Option<Value>,
    pub error: Option<String>,
    pub updated_at: Millis,
}

/// The exchange is imported paused and with waking off, since the plugin may still be running as the same worker.
pub fn adopt(cx: Context, old: &OldExchange) -> Result<()> {
    if !is_worker_id(&old.worker) {
        return Err(Error::invalid(t!("drop-bad-peer", peer = roost_text::line(&old.worker))).into());
    }
    let mut known = mailboxes::all(cx.db)?.into_iter();
    let id = match known.find(|known| known.worker == old.worker && mailboxes::is_same_place(&known.place, &old.place))
    {
        Some(known) => known.id,
        None => mailboxes::add(cx, &old.place, &old.worker, "")?,
    };
    mailboxes::mark_joined(cx, id, &old.worker)?;
    let Some(terms) = &old.terms else { return Ok(()) };
    exchanges::check_terms(terms, &old.worker)?;
    let options = ExchangeOptions { wake_job_id: old.wake_job_id.clone(), ..ExchangeOptions::default() };
    let exchange = exchanges::insert(cx, id, &old.agent, terms, &options)?;
    exchanges::bind(cx, exchange, &mailboxes::get(cx.db, id)?, terms)?;

    for message in old.observed.iter().filter_map(|message| serde_json::from_value::<Message>(message.clone()).ok()) {
        received::add(cx, exchange, &message)?;
        received::mark_read(cx.db, exchange, &message.id, "")?;
    }
    for write in &old.writes {
        // Fail rather than skip a write, since a skipped send would no longer count against the budget.
        let payload = payload(write).ok_or_else(|| Error::invalid(t!("drop-import-bad-write", key = &write.key)))?;
        if let (Payload::Ack(message), Some(_)) = (&payload, &write.result) {
            received::mark_acknowledged(cx, id, message)?;
        }
        let entry = Entry::new(exchange, payload, Asker::Agent, write.updated_at);
        let error = write.error.as_deref().map(roost_text::line).filter(|error| !error.is_empty());
        Entry { attempts: write.attempts, result: write.result.clone(), error: error.map(Text::from), ..entry }
            .save(cx)?;
    }
    announce(cx)
}

fn payload(write: &OldWrite) -> Option<Payload> {
    if let Some(message) = write.key.strip_prefix("ack-") {
        return Some(Payload::Ack(message.to_owned()));
    }
    let text = |field: &str| write.payload[field].as_str().map(str::to_owned);
    let reply_to = text("reply_to").or_else(|| text("replyTo"));
    let kind = text("kind").unwrap_or_else(|| if reply_to.is_some() { "answer" } else { "question" }.to_owned());
    // The plugin journals a body untrimmed, which would never match the trimmed copy in the mailbox.
    let body = text("body").map(|body| clean_text(&body, usize::MAX).unwrap_or(body))?;
    Some(Payload::Send(Outgoing { to: text("to")?, body, kind, request_id: write.key.clone(), reply_to }))
}
