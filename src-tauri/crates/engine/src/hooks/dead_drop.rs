//! Dead Drop in a hook: the fence of a woken turn, the rule for unattended runs, and `/dead-drop`.

use std::sync::Arc;

use roost_conversations::transcript;
use roost_dead_drop::fence::{Fence, Tools};
use roost_dead_drop::reading::Run;
use roost_dead_drop::{exchanges, permits};
use roost_i18n::t;
use roost_inbox::Context;
use roost_protocol::dead_drop::{ConnectMailbox, DropTool, GetOverview};
use roost_protocol::{CONVERSATION_SERVER_PREFIX, Caller, Error, ErrorCode, Result, Text, conversation_server};
use roost_vendors::{Answer, Presence};
use serde_json::Value;

use super::invocation::Invocation;
use crate::dead_drop::{DeadDrop, Wanted, choose_place, connected_text, status_text};

/// Checks a call against the fence of a turn that Dead Drop woke. Returns `None` in any other turn.
pub(super) fn fence(hook: &Invocation, tool: &str, input: &Value) -> Option<std::result::Result<(), Text>> {
    let written = hook.markers().fence(&hook.origin.session).filter(|_| hook.is_own)?;
    let vendors = roost_vendors::ALL.map(|vendor| vendor.description());
    let readers = vendors.iter().flat_map(|vendor| vendor.file_readers).copied().collect();
    let loaders = vendors.iter().flat_map(|vendor| vendor.tool_loaders).copied().collect();
    Some(serde_json::from_str::<Fence>(&written).unwrap_or_default().check(tool, input, &Tools { readers, loaders }))
}

pub(super) fn admit(hook: &Invocation, tool: &str) -> Answer {
    // A tool without a server name belongs to the original Hermes plugin.
    let Some((server, tool)) = DropTool::within(tool).filter(|(server, _)| !server.is_empty()) else {
        return Answer::Nothing;
    };
    if hook.is_own && server.starts_with(CONVERSATION_SERVER_PREFIX) || tool == (DropTool::Status {}).name() {
        return Answer::Nothing;
    }
    let job = permits::run_of_job(&hook.origin.session).filter(|_| hook.vendor.description().has_scheduler);
    if hook.origin.presence == Presence::Unattended && job.is_none() {
        return Answer::Block(t!("drop-not-the-job").into());
    }
    let checked =
        hook.with_engine_briefly(move |hook, engine| Ok(engine.write_quickly(|cx| leave_permit(cx, hook, tool, job))));
    match checked {
        Some(Ok(())) => Answer::Nothing,
        Some(Err(error)) => Answer::Block(error.to_string()),
        None => Answer::Block(t!("drop-hook-failed").into()),
    }
}

/// Checks a call to the MCP server that `roost connect` registered, and leaves a permit if that server is shared.
fn leave_permit(cx: Context, hook: &Invocation, tool: &str, job: Option<Run>) -> roost_store::Result<()> {
    // That server would not know which conversation is to get the answer.
    if let Some(item) = transcript::item_with_session(cx.db, &hook.origin.session)?.filter(|_| hook.is_own) {
        return Err(Error::conflict(t!("drop-own-server", server = conversation_server(&item))).into());
    }
    if !hook.vendor.description().shares_mcp_server {
        return Ok(());
    }
    let (key, profile) = (hook.vendor.key(), hook.origin.profile.to_lowercase());
    let agent = if profile.is_empty() { key.to_owned() } else { format!("{key}:{profile}") };
    if let Some((exchange, job)) = exchanges::of_agent(cx, &agent)?.zip(job.as_ref()) {
        permits::check_run(&exchange, job)?;
    }
    permits::leave(cx, &agent, tool, job.as_ref())
}

pub(super) fn command(hook: &Invocation, arguments: &str) -> Result<String> {
    if hook.is_own || hook.origin.presence != Presence::Interactive {
        return Err(Error::new(ErrorCode::Forbidden, t!("error-agent-forbidden")));
    }
    if hook.origin.is_group {
        return Ok(t!("drop-not-in-groups").into());
    }
    let mut words: Vec<&str> = arguments.split_whitespace().collect();
    let initialize = words.iter().position(|word| *word == "--initialize").map(|place| words.remove(place)).is_some();
    let dead_drop = DeadDrop::new(Arc::new(hook.open()?));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::broken)?;
    runtime.block_on(async {
        let overview = dead_drop.call(&Caller::SCRIPT, GetOverview {}).await?;
        match words[..] {
            [] | ["status"] if !initialize => Ok(status_text(&overview)),
            ["connect"] | ["connect", _] => {
                let wanted = Wanted { name: words.get(1).map(|name| (*name).to_owned()), ..Wanted::default() };
                let place = choose_place(wanted, &overview.mailboxes)?;
                let mailbox =
                    dead_drop.call(&Caller::SCRIPT, ConnectMailbox { place, initialize, ..Default::default() }).await?;
                Ok(connected_text(&mailbox))
            }
            _ => Ok(t!("drop-usage").into()),
        }
    })
}
