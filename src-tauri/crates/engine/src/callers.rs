//! Works out who is calling from a process's environment or an MCP client's token.

use roost_conversations::transcript;
use roost_i18n::t;
use roost_inbox::listing;
use roost_protocol::{AgentIdentity, Caller, Error, ErrorCode, ItemId, PersonId, Result};
use roost_store::Home;
use roost_vendors::environment::Sign;

use crate::engine::Engine;

fn without_profile(key: &str) -> String {
    roost_text::line(key.split(':').next().unwrap_or_default())
}

/// Returns the caller that runs this process: an agent if the environment shows one, otherwise a script.
pub fn command_line(home: &Home) -> Caller {
    let Some(sign) = Sign::find() else { return Caller::SCRIPT };
    let started = roost_process::started_by(home);
    Caller::agent(AgentIdentity {
        key: without_profile(started.as_deref().unwrap_or(sign.agent)),
        session: sign.session,
        is_started_by_roost: started.is_some(),
        ..AgentIdentity::default()
    })
}

/// Identifies an MCP client by its conversation's token, else by Roost's environment marker, else by its name.
pub fn mcp_client(engine: &Engine, token: Option<String>, name: &str) -> Caller {
    let of_conversation = token.as_deref().and_then(|token| agent_of_conversation(engine, token));
    let started = roost_process::started_by(&engine.home);
    let is_started_by_roost = started.is_some();
    let key = without_profile(&of_conversation.or(started).unwrap_or_else(|| roost_vendors::key_of_mcp_client(name)));
    Caller::agent(AgentIdentity { key, token, is_started_by_roost, ..AgentIdentity::default() })
}

/// Returns the item that an agent means when it names none. Some agents show every session's MCP server to all their
/// sessions, so a token is valid only while its conversation has a turn running.
pub fn item_of_conversation(engine: &Engine, token: Option<&str>) -> Result<ItemId> {
    let rows = engine.read(|cx| {
        let item = token.map(|token| transcript::item_with_token(cx.db, token)).transpose()?.flatten();
        listing::rows(cx, item.as_slice())
    })?;
    rows.into_iter()
        .find(|row| row.working)
        .map(|row| row.id)
        .ok_or_else(|| Error::invalid(t!("error-no-conversation")))
}

/// Returns the key of the agent in the conversation that has this token.
pub fn agent_of_conversation(engine: &Engine, token: &str) -> Option<String> {
    let query =
        "SELECT coalesce(items.agent, session_of) FROM conversations JOIN items ON items.id = item WHERE token = ?";
    engine.database.read(|db| Ok(db.prepare_cached(query)?.query_row([token], |row| row.get(0))?)).ok()
}

/// Returns the item whose conversation has this agent session id.
pub fn item_with_session(engine: &Engine, session: &str) -> Result<Option<ItemId>> {
    engine.read(|cx| transcript::item_with_session(cx.db, session))
}

/// How the Board's history and connectors' grants name a caller: `agent:NAME` for an agent, and otherwise `user`.
pub fn author(caller: &Caller) -> String {
    let Some(agent) = caller.as_agent() else { return "user".to_owned() };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    let words = agent.name.as_deref().unwrap_or_default().split(|c| !is_plain(c)).filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>().join("-") {
        name if name.is_empty() => "agent:agent".to_owned(),
        name => format!("agent:{name:.64}"),
    }
}

/// Returns the person who is calling, or a `Forbidden` error if the caller is not a person.
pub fn person(caller: &Caller) -> Result<PersonId> {
    caller.as_person().ok_or_else(|| Error::new(ErrorCode::Forbidden, t!("error-forbidden")))
}
