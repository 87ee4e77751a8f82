//! What follows from who started a turn, or from whom a conversation belongs to. The rest of a turn knows nothing
//! of Dead Drop.

use roost_conversations::machine::Starter;
use roost_dead_drop::fence::Fence;
use roost_dead_drop::{exchanges, waking};
use roost_i18n::t;
use roost_inbox::{Context, conditions, conversing};
use roost_protocol::{ItemId, Millis, Reach, Text, conversation_server};
use roost_store::Result;

/// Limits for all turns of a conversation, which are narrower than any mode.
pub struct Confinement {
    /// What its hooks hold each call to, as JSON.
    pub fence: String,
    /// What the model is told in place of the usual briefing.
    pub briefing: String,
}

pub fn confinement(cx: Context, item: &ItemId) -> Result<Option<Confinement>> {
    let Some(exchange) = exchanges::woken_in(cx, item)? else { return Ok(None) };
    let folders = exchange.options.folders.iter().map(Into::into).collect();
    let fence = Fence { server: conversation_server(item), folders };
    Ok(Some(Confinement {
        briefing: waking::briefing(&exchange, &fence.server),
        fence: serde_json::to_string(&fence)?,
    }))
}

/// Only a hook that sees every call can keep an agent within the fence.
pub fn why_not_confined(reach: Reach, label: &str) -> Option<Text> {
    match reach {
        Reach::Hook => None,
        Reach::Off => Some(t!("drop-no-wake-off")),
        Reach::Unconnected => Some(t!("drop-no-wake-connect", agent = label)),
        _ => Some(t!("drop-no-wake", agent = label)),
    }
}

/// Has the conversation's starter try again, and says whether it has one besides the person.
pub fn retry_unattended(cx: Context, item: &ItemId) -> Result<bool> {
    let Some(exchange) = exchanges::woken_in(cx, item)? else { return Ok(false) };
    waking::start_over(cx, exchange.id).map(|()| true)
}

/// Records the end of a turn that nobody watched, and says whether it was one. If it ran its course, it goes to Done
/// without a word. What it left open gets rows of its own.
pub fn end_unattended(
    cx: Context,
    starter: Starter,
    item: &ItemId,
    began: Millis,
    failure: Option<&Text>,
) -> Result<bool> {
    match starter {
        Starter::Person => return Ok(false),
        Starter::DeadDrop(exchange) => waking::end(cx, exchange, began)?,
    }
    conversing::stop_working(cx, item, began, failure)?;
    if failure.is_none() {
        conditions::close(cx, item, &t!("drop-closed-unattended"))?;
    }
    Ok(true)
}
