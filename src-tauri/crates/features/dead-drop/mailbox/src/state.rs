//! The mailbox's state and its operations. Each changes only its own fields, and keeps the rest as it was written.

use std::ops::Range;
use std::time::SystemTime;

use roost_i18n::t;

use crate::FailureKind::{Full, Invalid, Unreadable};
use crate::json::{Json, Part};
use crate::text::{owner_of, quoted};
use crate::{Agent, Failure, Message, Outgoing, Page, Result, records};

pub const EMPTY: &str = r#"{"version":1,"agents":{},"messages":[],"claims":[]}"#;
pub const MOST_MESSAGES: usize = 2_000;
pub const MOST_AGENTS: usize = 1_000;
const DEEPEST_REPLY: u32 = 4;
/// Other clients refuse a mailbox in which one of these keys is present and is not an array.
const OPTIONAL_ARRAYS: &str = "tasks skills decisions integrationChecks contracts reviewCycles checkpoints \
    skillImprovements notificationReceipts collaborationAgreements negotiations handoffs";

#[derive(Clone)]
pub struct State {
    pub tree: Json,
    /// Whether an operation has altered it since it was read.
    pub changed: bool,
}

fn malformed(key: &str) -> Failure {
    Unreadable.because(t!("mailbox-malformed", key = key))
}

fn now() -> Json {
    Json::from(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

impl State {
    pub fn new(tree: Json, version: u64) -> Result<Self> {
        // One pass, since finding a key means reading all that comes before it.
        let is_array_key = |key: Part| OPTIONAL_ARRAYS.split_whitespace().any(|known| key.is(known));
        let misshapen = tree.whole().entries().find(|(key, value)| !value.is_array() && is_array_key(*key));
        if tree.at("version").as_u64() != Some(version) {
            Err(malformed("version"))
        } else if !tree.at("agents").is_object() {
            Err(malformed("agents"))
        } else if let Some(key) = ["messages", "claims"].into_iter().find(|key| !tree.at(key).is_array()) {
            Err(malformed(key))
        } else if let Some(key) = misshapen.and_then(|(key, _)| key.lossy()) {
            Err(malformed(&key))
        } else {
            Ok(Self { tree, changed: false })
        }
    }

    pub fn messages(&self) -> impl Iterator<Item = Part<'_>> {
        self.tree.at("messages").items()
    }

    pub fn agents(&self) -> Vec<Agent> {
        self.tree.at("agents").entries().filter_map(|(id, record)| records::agent(&id.lossy()?, record)).collect()
    }

    /// Returns a count that every change increases, so that two reads can be ordered.
    pub fn progress(&self) -> usize {
        let messages = self.messages().map(|message| 1 + message.at("acknowledgedBy").items().count());
        self.tree.at("agents").entries().count() + messages.sum::<usize>()
    }

    pub fn member(&self, worker: &str) -> Result<Agent> {
        let owner = owner_of(worker)?;
        let agent = records::agent(worker, self.tree.at("agents").at(worker)).filter(|agent| agent.owner == owner);
        agent.ok_or_else(|| Invalid.because(t!("mailbox-not-joined", worker = worker)))
    }

    pub fn inbox(&self, worker: &str, after: u64, limit: usize) -> Result<Page> {
        let is_later = |record: &Part| {
            let sequence = record.at("sequence");
            !sequence.is_null() && sequence.as_f64().is_none_or(|sequence| sequence > after as f64)
        };
        let mut unread = self.messages().filter(is_later).filter(|record| {
            records::is_addressed_to(*record, worker)
                && !record.at("from").is(worker)
                && !records::is_acknowledged_by(*record, worker)
        });
        let (messages, next_after) = records::page(unread.by_ref().take(limit), after)?;
        Ok(Page { messages, has_more: unread.next().is_some(), next_after })
    }

    pub fn join(&mut self, worker: &str, label: &str, task: &str) -> Result<Agent> {
        let agents = self.tree.at("agents");
        if agents.get(worker).is_none() {
            if agents.entries().count() >= MOST_AGENTS {
                return Err(Full.because(t!("mailbox-full-of-agents", most = MOST_AGENTS)));
            }
            let owner = owner_of(worker)?;
            let record = [("id", worker), ("owner", owner), ("label", label), ("task", task)];
            let agents = self.place_of(agents, "agents")?;
            self.tree.set(agents, worker, &Json::object(record.map(|(key, text)| (key, text.into()))));
            self.touch(worker);
        }
        self.member(worker)
    }

    pub fn send(&mut self, worker: &str, outgoing: &Outgoing, id: &str) -> Result<Message> {
        let sender = self.member(worker)?;
        if let Some(earlier) = self.messages().find(|record| records::has_key_of(*record, worker, outgoing)) {
            let same = records::message(earlier).filter(|_| records::has_content_of(earlier, outgoing));
            return same.ok_or_else(|| Invalid.because(t!("mailbox-request-used", id = quoted(&outgoing.request_id))));
        }
        if self.messages().count() >= MOST_MESSAGES {
            return Err(Full.because(t!("mailbox-full-of-messages", most = MOST_MESSAGES)));
        }
        let to = outgoing.to.as_str();
        let is_owner = || self.agents().iter().any(|agent| agent.owner.eq_ignore_ascii_case(to));
        if to != "team" && self.tree.at("agents").get(to).is_none() && !is_owner() {
            return Err(Invalid.because(t!("mailbox-not-joined", worker = quoted(to))));
        }
        let depth = outgoing.reply_to.as_deref().map_or(Ok(0), |parent| self.depth_below(worker, parent))?;
        let last = self.messages().filter_map(|record| record.at("sequence").as_u64()).last();
        let record = Json::object([
            ("id", id.into()),
            ("sequence", (last.unwrap_or(0) + 1).into()),
            ("from", worker.into()),
            ("owner", sender.owner.as_str().into()),
            ("to", to.into()),
            ("body", outgoing.body.as_str().into()),
            ("kind", outgoing.kind.as_str().into()),
            ("depth", u64::from(depth).into()),
            ("requestId", outgoing.request_id.as_str().into()),
            ("replyTo", records::reply_to(outgoing)),
            ("createdAt", now()),
            ("acknowledgedBy", Json::array([])),
        ]);
        let message = records::message(record.whole()).ok_or_else(|| malformed("sequence"))?;
        let messages = self.place_of(self.tree.at("messages"), "messages")?;
        self.tree.push(messages, &record);
        self.touch(worker);
        Ok(message)
    }

    fn depth_below(&self, worker: &str, parent: &str) -> Result<u32> {
        let found = self.messages().find(|record| record.at("id").is(parent));
        let own = found.filter(|record| records::is_addressed_to(*record, worker) || record.at("from").is(worker));
        match own.map(records::depth) {
            None => Err(no_message(parent)),
            Some(depth @ ..DEEPEST_REPLY) => Ok(depth + 1),
            Some(_) => Err(Invalid.because(t!("mailbox-thread-deep", most = DEEPEST_REPLY))),
        }
    }

    /// Unlike in the original Dead Drop, acknowledging a message again writes nothing.
    pub fn acknowledge(&mut self, worker: &str, id: &str) -> Result<()> {
        self.member(worker)?;
        let found = self.messages().find(|record| record.at("id").is(id));
        let record = found.filter(|record| records::is_addressed_to(*record, worker)).ok_or_else(|| no_message(id))?;
        if records::is_acknowledged_by(record, worker) {
            return Ok(());
        }
        let workers = record.at("acknowledgedBy");
        if workers.is_array() {
            let workers = self.place_of(workers, "acknowledgedBy")?;
            self.tree.push(workers, &worker.into());
        } else if workers.is_null() {
            let record = self.place_of(record, "messages")?;
            self.tree.set(record, "acknowledgedBy", &Json::array([worker.into()]));
        } else {
            return Err(Invalid.because(t!("mailbox-malformed", key = "acknowledgedBy")));
        }
        self.touch(worker);
        Ok(())
    }

    fn place_of(&self, part: Part, name: &str) -> Result<Range<usize>> {
        self.tree.place_of(part).ok_or_else(|| malformed(name))
    }

    fn touch(&mut self, worker: &str) {
        self.changed = true;
        let agent = Some(self.tree.at("agents").at(worker)).filter(|agent| agent.is_object());
        if let Some(agent) = agent.and_then(|agent| self.tree.place_of(agent)) {
            self.tree.set(agent, "seenAt", &now());
        }
    }
}

fn no_message(id: &str) -> Failure {
    Invalid.because(t!("mailbox-no-message", id = quoted(id)))
}
