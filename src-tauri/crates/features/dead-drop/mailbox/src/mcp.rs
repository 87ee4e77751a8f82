//! The mailbox through an outside Dead Drop MCP server, whose every answer is checked.

mod session;

use roost_i18n::t;
use serde_json::{Value, json};

use self::session::Session;
use crate::FailureKind::{Invalid, Unknown};
use crate::json::{Json, Part};
use crate::records::{self, LONGEST_PAGE};
use crate::state::MOST_MESSAGES;
use crate::text::{checked_repository, is_worker_id, owner_of};
use crate::{Agent, Failure, Message, Observation, Outgoing, Page, Result};

pub struct Server {
    command: Vec<String>,
    repository: String,
    session: Option<Session>,
}

fn garbled() -> Failure {
    Unknown.because(t!("mailbox-mcp-garbled"))
}

fn agent(record: Part) -> Option<Agent> {
    records::agent(&record.at("id").as_str()?, record)
}

impl Server {
    pub fn new(command: Vec<String>, repository: &str) -> Result<Self> {
        if command.first().is_none_or(|program| program.trim().is_empty()) {
            return Err(Invalid.because(t!("mailbox-mcp-command")));
        }
        Ok(Self { command, repository: checked_repository(repository)?.to_owned(), session: None })
    }

    /// If the call fails or is cancelled, the server is stopped, and the next call starts another.
    async fn call(&mut self, tool: &'static str, arguments: Value) -> Result<Json> {
        let session = match self.session.take().filter(Session::is_open) {
            Some(session) => session,
            None => Session::open(&self.command, &self.repository).await?,
        };
        let answer = session.call(tool, arguments).await?;
        self.session = Some(session);
        session::result_of(answer)
    }

    /// Returns the 100 most recently seen agents.
    pub async fn agents(&mut self) -> Result<Vec<Agent>> {
        match self.call("team_status", json!({})).await?.at("agents") {
            agents if agents.is_array() => Ok(agents.items().filter_map(agent).collect()),
            agents if agents.is_object() => Ok(agents.entries().filter_map(|(_, record)| agent(record)).collect()),
            _ => Err(garbled()),
        }
    }

    pub async fn join(&mut self, label: &str, task: &str) -> Result<Agent> {
        let record = self.call("join_team", json!({ "label": label, "task": task })).await?;
        agent(record.whole()).filter(|agent| is_worker_id(&agent.id)).ok_or_else(garbled)
    }

    /// The server cannot join with a given id, so the worker must have joined before.
    pub async fn resume(&mut self, worker: &str, label: String, task: String) -> Result<Agent> {
        self.inbox(worker, 0, 1, true).await?;
        let unlisted = Agent { id: worker.to_owned(), owner: owner_of(worker)?.to_owned(), label, task, seen_at: 0 };
        Ok(self.agents().await?.into_iter().find(|agent| agent.id == worker).unwrap_or(unlisted))
    }

    pub async fn inbox(&mut self, worker: &str, after: u64, limit: usize, unread_only: bool) -> Result<Page> {
        owner_of(worker)?;
        let arguments = json!({ "agent_id": worker, "after": after, "limit": limit, "unread_only": unread_only });
        let page = self.call("check_inbox", arguments).await?;
        let all = page.at("messages");
        let has_more = page.at("hasMore").as_bool().filter(|_| all.is_array()).ok_or_else(garbled)?;
        let (messages, next_after) = records::page(all.items().take(limit), after)?;
        Ok(Page { messages, has_more: (has_more && next_after > after) || all.items().count() > limit, next_after })
    }

    pub async fn all_pages(&mut self, worker: &str, after: u64, unread_only: bool) -> Result<Page> {
        let mut all = Page { messages: Vec::new(), has_more: true, next_after: after };
        for _ in 0..MOST_MESSAGES {
            let page = self.inbox(worker, all.next_after, LONGEST_PAGE, unread_only).await?;
            all.messages.extend(page.messages);
            (all.has_more, all.next_after) = (page.has_more, page.next_after);
            if !all.has_more || all.messages.len() >= MOST_MESSAGES {
                break;
            }
        }
        Ok(all)
    }

    pub async fn observe(&mut self, worker: &str) -> Result<Observation> {
        let messages = self.all_pages(worker, 0, false).await?.messages;
        Ok(Observation { agents: self.agents().await?, messages, percent_full: None })
    }

    pub async fn send(&mut self, worker: &str, outgoing: &Outgoing) -> Result<Message> {
        owner_of(worker)?;
        let Outgoing { to, body, kind, request_id, reply_to } = outgoing;
        let mut arguments =
            json!({ "agent_id": worker, "to": to, "body": body, "request_id": request_id, "kind": kind });
        if let Some(parent) = reply_to {
            arguments["reply_to"] = json!(parent);
        }
        let receipt = self.call("send_message", arguments).await?;
        let matches = records::has_key_of(receipt.whole(), worker, outgoing)
            && records::has_content_of(receipt.whole(), outgoing);
        records::message(receipt.whole()).filter(|_| matches).ok_or_else(garbled)
    }

    pub async fn acknowledge(&mut self, worker: &str, id: &str) -> Result<()> {
        owner_of(worker)?;
        let receipt = self.call("acknowledge_message", json!({ "agent_id": worker, "message_id": id })).await?;
        let matches = receipt.at("acknowledged").as_bool() == Some(true) && receipt.at("message_id").is(id);
        matches.then_some(()).ok_or_else(garbled)
    }
}
