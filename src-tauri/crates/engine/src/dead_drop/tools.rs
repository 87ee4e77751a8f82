//! Dead Drop's five tools: finds the exchange that a call belongs to, and runs the call.

use roost_conversations::transcript;
use roost_dead_drop::journal::Asker;
use roost_dead_drop::reading::{self, Run};
use roost_dead_drop::sending::Order;
use roost_dead_drop::{exchanges, permits, view, waking};
use roost_i18n::t;
use roost_inbox::{Context, listing};
use roost_protocol::dead_drop::{DropTool, Exchange, ExchangeId, ToolUser};
use roost_protocol::{Error, ErrorCode, ItemId, Result};
use roost_store::Durability::{Relaxed, Synced};
use serde_json::Value;

use super::links::with_timeout;
use super::mailboxes::{DeadDrop, record_read_failure};
use crate::daemon_socket::{self, wire::Message};
use crate::engine::Engine;

struct Scope {
    agent: String,
    exchange: Option<Exchange>,
    conversation: Option<ItemId>,
}

fn scope_of(cx: Context, user: &ToolUser) -> roost_store::Result<Scope> {
    let Some(token) = &user.conversation else {
        let agent = roost_vendors::key_of_mcp_client(&user.name);
        return Ok(Scope { exchange: exchanges::of_agent(cx, &agent)?, agent, conversation: None });
    };
    let item = transcript::item_with_token(cx.db, token)?;
    // Hermes shows every conversation's MCP server to all its sessions, so accept a token only during its turn.
    let row = listing::rows(cx, item.as_slice())?.pop().filter(|row| row.working);
    let row = row.ok_or_else(|| Error::new(ErrorCode::Forbidden, t!("drop-other-conversation")))?;
    let started_with = transcript::stored(cx.db, &row.id)?.and_then(|stored| stored.session_of);
    let agent = row.agent.or(started_with).unwrap_or_default();
    let exchange = match exchanges::woken_in(cx, &row.id)? {
        Some(woken) => Some(woken).filter(|woken| woken.agent == agent),
        None => exchanges::of_agent(cx, &agent)?,
    };
    Ok(Scope { agent, exchange, conversation: Some(row.id) })
}

/// Authorises a call. Returns its exchange, its unattended run if any, and who should receive an answer.
fn admit(cx: Context, user: &ToolUser, tool: &str) -> roost_store::Result<(ExchangeId, Option<Run>, Asker)> {
    let Scope { agent, exchange, conversation } = scope_of(cx, user)?;
    let exchange = exchange.ok_or_else(|| Error::new(ErrorCode::Forbidden, t!("drop-no-exchange", agent = &agent)))?;
    let (run, asker) = match conversation {
        Some(_) if conversation == exchange.wake_item => (Some(waking::run(cx.db, exchange.id)?), Asker::Agent),
        Some(item) => (None, Asker::Conversation(item)),
        None if roost_vendors::of_key(&agent).description().shares_mcp_server => {
            (permits::take(cx, &agent, tool)?, Asker::Agent)
        }
        None => (None, Asker::Agent),
    };
    run.iter().try_for_each(|run| permits::check_run(&exchange, run))?;
    Ok((exchange.id, run, asker))
}

/// Returns whether the token belongs to a conversation woken by Dead Drop, which gets only Dead Drop's tools.
pub fn is_woken(engine: &Engine, token: &str) -> Result<bool> {
    engine.read(|cx| match transcript::item_with_token(cx.db, token)? {
        Some(item) => Ok(exchanges::woken_in(cx, &item)?.is_some()),
        None => Ok(false),
    })
}

impl DeadDrop {
    /// Runs a tool in the daemon if there is one, since agents hide the keyring and ssh-agent from their MCP servers.
    pub async fn relay_tool(&self, user: ToolUser, tool: DropTool) -> Result<Value> {
        let message = Message::Drop { user: user.clone(), tool: tool.clone() };
        match daemon_socket::ask(&self.engine.home, message, || t!("drop-too-large"), || t!("drop-daemon-lost")).await?
        {
            Some(result) => Ok(result),
            None => self.use_tool(user, tool).await,
        }
    }

    pub async fn use_tool(&self, user: ToolUser, tool: DropTool) -> Result<Value> {
        if let DropTool::Status {} = tool {
            return self.read(move |cx| view::status(cx, scope_of(cx, &user)?.exchange.as_ref())).await;
        }
        let name = tool.name();
        let (exchange, run, asker) = self.write(Relaxed, move |cx| admit(cx, &user, name)).await?;
        let order = match tool {
            DropTool::Send { to, body, request_id, reply_to } => Order::Send { to, body, request_id, reply_to, asker },
            DropTool::Ack { message_id } => Order::Ack(message_id),
            DropTool::Retry { operation_key } => Order::Retry(operation_key),
            DropTool::Inbox { after } => return self.inbox(exchange, after, run).await,
            DropTool::Status {} => unreachable!("it is answered above"),
        };
        self.carry_out(exchange, order).await
    }

    async fn inbox(&self, exchange: ExchangeId, after: u64, run: Option<Run>) -> Result<Value> {
        let (_, mailbox) = self.write(Synced, move |cx| exchanges::require_active(cx, exchange)).await?;
        let page = with_timeout(async { self.link(&mailbox.place).await?.unread(&mailbox.worker, after).await }).await;
        let taken = self.write(Synced, move |cx| match page {
            Ok(page) => reading::take_page(cx, exchange, after, page, run.as_ref()).map(Ok),
            Err(failure) => record_read_failure(cx, &mailbox, failure).map(Err),
        });
        taken.await?
    }
}
