//! The inbox's requests, each with the transaction that it needs.

use roost_conversations::transcript;
use roost_i18n::t;
use roost_inbox::filing::Filing;
use roost_inbox::{attention, listing, search, settling, undo, when};
use roost_protocol::*;
use roost_store::Durability::{Relaxed, Synced};
use roost_vendors::catalog;

use crate::{Agent, Caller, Engine, Role};

impl Engine {
    /// The item that an agent means when it names none. Some agents show every session's MCP
    /// server to all their sessions, so a token counts only while its own turn is running.
    pub fn item_of_conversation(&self, token: Option<&str>) -> Result<ItemId> {
        let rows = self.read(|cx| {
            let item = token.map(|token| transcript::item_with_token(cx.db, token)).transpose()?.flatten();
            listing::rows(cx, item.as_slice())
        })?;
        rows.into_iter()
            .find(|row| row.working)
            .map(|row| row.id)
            .ok_or_else(|| Error::invalid(t!("error-no-conversation")))
    }

    /// The key of the agent that this conversation is with.
    pub fn agent_of_conversation(&self, token: &str) -> Option<String> {
        let query =
            "SELECT coalesce(items.agent, session_of) FROM conversations JOIN items ON items.id = item WHERE token = ?";
        self.database.read(|db| Ok(db.prepare_cached(query)?.query_row([token], |row| row.get(0))?)).ok()
    }

    /// Who an MCP client is: the agent of the conversation that gave it this server, else the one that it is called.
    pub fn client(&self, token: Option<String>, name: &str) -> Caller {
        let key = token.as_deref().and_then(|token| self.agent_of_conversation(token));
        let started = roost_process::started_by(&self.home);
        let agent = Agent::named(&key.or(started.clone()).unwrap_or_else(|| roost_vendors::key_of_mcp_client(name)));
        Agent { token, is_started_by_roost: started.is_some(), ..agent }.into()
    }

    /// Who runs this process.
    pub fn command_line(&self) -> Caller {
        Caller::of_command_line(&self.home)
    }

    /// Every filing from outside passes here, before the write lock is taken.
    pub fn check_filing(&self, role: Role, item: FileItem) -> Result<Filing> {
        let mut item = role.confine(item)?;
        item.agent = item.agent.map(|key| roost_text::line(&key).to_lowercase()).filter(|key| !key.is_empty());
        if let Some(key) = &item.agent {
            let known = catalog::check_key(key, &self.settings().settings);
            known.map_err(|known| Error::invalid(t!("error-agent-unknown", key = key, known = known)))?;
        }
        Filing::check(item, self.now(), &self.settings().settings)
    }

    pub(crate) fn file(&self, caller: &Caller, item: FileItem) -> Result<Row> {
        let filing = self.check_filing(caller.role, item)?.by(caller.filer());
        self.write(Synced, |cx| filing.store(cx))
    }

    pub(crate) fn act(&self, caller: &Caller, act: &Act) -> Result<Vec<Row>> {
        self.write(Synced, |cx| {
            settling::act_as(cx, caller.role.actor(), caller.agent.as_ref(), &act.items, &act.action)
        })
    }

    pub(crate) fn answer(&self, role: Role, answer: &Answer) -> Result<Row> {
        self.write(Synced, |cx| settling::answer(cx, role.actor(), &answer.item, &answer.text))
    }

    pub(crate) fn send_now(&self, id: &str) -> Result<Row> {
        self.write(Synced, |cx| settling::send_now(cx, id))
    }

    /// The outcome was synced when it was given; only the note of its delivery is new.
    pub(crate) fn collect(&self, reference: &str) -> Result<Row> {
        match self.read(|cx| settling::peek(cx, reference))? {
            (row, true) => self.write(Relaxed, |cx| settling::collect(cx, &row.id)),
            (row, false) => Ok(row),
        }
    }

    pub(crate) fn undo(&self, item: Option<&str>) -> Result<Undone> {
        self.write(Synced, |cx| undo::undo(cx, item))
    }

    pub(crate) fn mark_seen(&self, id: &str) -> Result<()> {
        self.write(Relaxed, |cx| attention::mark_seen(cx, id))
    }

    pub(crate) fn outline(&self, wanted: &GetOutline) -> Result<Outline> {
        self.read(|cx| listing::outline(cx, wanted))
    }

    pub(crate) fn rows(&self, ids: &[ItemId]) -> Result<Vec<Row>> {
        self.read(|cx| listing::rows(cx, ids))
    }

    pub(crate) fn show(&self, wanted: &Show) -> Result<Detail> {
        self.read(|cx| listing::show(cx, &wanted.item, wanted.occurrence))
    }

    pub(crate) fn search(&self, wanted: &Search) -> Result<Found> {
        self.read(|cx| search::search(cx, &wanted.words, wanted.limit))
    }

    pub(crate) fn snooze_choices(&self) -> Result<Vec<SnoozeChoice>> {
        when::choices(&when::local(self.now()), &self.settings().settings)
    }

    pub(crate) fn parse_when(&self, phrase: &str) -> Result<Millis> {
        let now = self.now();
        Ok(when::parse_local(phrase, now, &self.settings().settings)?.at(now))
    }
}
