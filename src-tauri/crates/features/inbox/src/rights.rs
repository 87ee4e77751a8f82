//! Which items an agent may close, snooze or withdraw. It must not silence what watches it.

use roost_i18n::t;
use roost_protocol::machines::machine_of;
use roost_protocol::{Error, ErrorCode, Filer, NAMELESS_AGENT};
use roost_store::Result;
use rusqlite::params;

use crate::record::{self, REPORT, Record};
use crate::{Context, conditions};

/// An agent that calls, as far as its transport tells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Agent {
    pub key: String,
    /// That of the MCP server which a conversation gave it.
    pub token: Option<String>,
    /// Its own id for its session.
    pub session: Option<String>,
    pub is_started_by_roost: bool,
}

impl Agent {
    /// Hermes's profiles count as one agent, since its commands do not say which they come from.
    pub fn named(key: &str) -> Self {
        let key = roost_text::line(key.split(':').next().unwrap_or_default());
        let key = if key.is_empty() { NAMELESS_AGENT.to_owned() } else { key };
        Self { key, token: None, session: None, is_started_by_roost: false }
    }

    pub fn check_item(&self, cx: Context, id: &str) -> Result<()> {
        record::by_id(cx, id)?.map_or(Ok(()), |record| self.check(cx, &record))
    }

    pub(crate) fn check(&self, cx: Context, record: &Record) -> Result<()> {
        if self.is_concerned(cx, record)? || is_plain(cx, record)? {
            return Ok(());
        }
        Err(Error::new(ErrorCode::Forbidden, t!("error-agent-not-its-item", title = &record.row.title)).into())
    }

    /// Whether it filed the item, or is in a conversation about it.
    pub(crate) fn is_concerned(&self, cx: Context, Record { row, .. }: &Record) -> Result<bool> {
        let is_own = row.filed_by.agent() == Some(&self.key) && machine_of(&row.id).is_none();
        Ok(is_own || row.filed_by != Filer::Roost && self.converses_about(cx, &row.id)?)
    }

    /// One process serves all of an agent's conversations. Where a call names none of them, any that is running counts.
    fn converses_about(&self, cx: Context, id: &str) -> Result<bool> {
        let mut query = cx.db.prepare_cached(
            "SELECT 1 FROM conversations JOIN items ON id = item
             WHERE id = ?1 AND (session = ?2 OR working AND (token = ?3 OR ?4 AND ?3 IS NULL
                AND instr(session_of || ':', ?5 || ':') = 1
                AND NOT EXISTS (SELECT 1 FROM conversations WHERE session = ?2)))",
        )?;
        Ok(query.exists(params![id, self.session, self.token, self.is_started_by_roost, self.key])?)
    }
}

/// An item of the Inbox that offers no choice, that nothing waits on and that is no warning of Roost's.
pub(crate) fn is_plain(cx: Context, record: &Record) -> Result<bool> {
    let mut is_report = cx.db.prepare_cached("SELECT 1 FROM items WHERE seq = ? AND kind = ?")?;
    let is_bare = record.row.options.is_empty() && !record.is_awaited && record.row.filed_by != Filer::Roost;
    Ok(is_bare && is_report.exists(params![record.seq, REPORT])?)
}

/// An agent may put another's item away as it stands, but not what the item's filer has to say next.
pub(crate) fn note_snooze(cx: Context, seq: i64, yields: bool) -> Result<()> {
    cx.db.prepare_cached("UPDATE items SET snooze_yields = ? WHERE seq = ?")?.execute(params![yields, seq])?;
    Ok(())
}

/// For when the item is repeated, or something starts to wait on it.
pub(crate) fn end_yielding_snooze(cx: Context, seq: i64) -> Result<()> {
    let snoozed = record::select(cx, "seq = ? AND snooze_yields AND state = 'snoozed'", [seq])?;
    snoozed.iter().try_for_each(|record| conditions::bring_back(cx, &record.row.id))
}
