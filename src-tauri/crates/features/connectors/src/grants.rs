//! The lifecycle of a grant. Many events reset it to a request, but only the person's answer grants it.

use chrono::{DateTime, SecondsFormat};
use roost_i18n::t;
use roost_inbox::Context;
use roost_inbox::approvals::{self, Approval, Verdict};
use roost_protocol::board::{Grant, GrantStatus};
use roost_protocol::{Choice, ConnectorTool, Error, FileItem, ItemId, Millis, Need, Terms, Text};
use roost_store::{Connection, Result, audit};

use crate::definitions::is_name;
use crate::record::Record;
use crate::{SYSTEM, USER, actions, gate, manifest};

const MOST_MINUTES: u32 = 366 * 24 * 60;

impl Record {
    pub fn status(&self) -> Option<GrantStatus> {
        self.grant.as_ref().map(|grant| grant.status)
    }

    fn need(&self) -> Need {
        Need::Grant { connector: self.name.clone() }
    }

    /// The open request for a grant.
    pub fn request(&self, cx: Context) -> Result<Option<ItemId>> {
        Ok(approvals::waiting(cx, &self.need())?.map(|(item, _)| item))
    }

    /// The names of the tools that the grant lists, whatever its status.
    pub fn listed(&self) -> Vec<String> {
        let ids = self.grant.iter().flat_map(|grant| &grant.tools).flatten();
        ids.map(|id| manifest::bare(&self.name, id).to_owned()).filter(|name| self.tool(name).is_some()).collect()
    }

    pub fn granted_to(&self, caller: &str) -> Vec<String> {
        let covers = |grant: &Grant| grant.status == GrantStatus::Granted && gate::covers(grant, caller);
        if self.grant.as_ref().is_some_and(covers) { self.listed() } else { Vec::new() }
    }

    fn grant_of(&self, status: GrantStatus, names: &[String]) -> Grant {
        let tools: Vec<_> = self.tools.iter().filter(|tool| names.contains(&tool.name)).collect();
        let Grant { methods, streams, description, .. } = self.grant.clone().unwrap_or_default();
        let ids = tools.iter().map(|tool| manifest::id(&self.name, &tool.name)).collect();
        let tools_hash = Some(manifest::hash(&self.name, tools));
        Grant { status, methods, streams, description, tools: Some(ids), tools_hash, ..Grant::default() }
    }

    fn log(&self, cx: Context, event: &str, decided_by: Option<&str>, text: &Text) -> Result<()> {
        let askers = Some(self.askers.join(", ")).filter(|askers| !askers.is_empty());
        let asked_by = Some(askers.as_deref().unwrap_or(SYSTEM));
        audit::write(
            cx.db,
            cx.now,
            audit::Entry { subject: &self.name, event, asked_by, decided_by, text: text.clone() },
        )
    }

    /// Ends the grant, and cancels the actions that have not started.
    fn end_grant(&mut self, cx: Context, status: GrantStatus, why: &Text) -> Result<()> {
        let all: Vec<_> = self.tools.iter().map(|tool| tool.name.clone()).collect();
        (self.grant, self.lapses_at) = (Some(self.grant_of(status, &all)), None);
        actions::cancel_all(cx, &self.name, why)
    }

    /// Files a new item, so that an answer given to an earlier one cannot apply to this.
    fn ask(&mut self, cx: Context, why: &Text) -> Result<ItemId> {
        let ticked: Vec<_> = self.terms.tools.iter().chain(&self.wanted).cloned().collect();
        let is_ticked =
            |tool: &&ConnectorTool| if ticked.is_empty() { tool.read_only } else { ticked.contains(&tool.name) };
        self.terms.tools = self.tools.iter().filter(is_ticked).map(|tool| tool.name.clone()).collect();
        self.terms.auto_run.retain(|name| self.terms.tools.contains(name));
        self.asked = true;
        self.save(cx)?;
        let item = FileItem {
            type_key: Some("decide".to_owned()),
            title: t!("connector-grant-title", name = &self.name),
            source: Some(self.askers.last().unwrap_or(&self.name).trim_start_matches("agent:").to_owned()),
            ask: Some(why.clone()),
            options: Choice::yes_or_no(t!("connector-grant"), t!("connector-refuse")),
            ..FileItem::default()
        };
        approvals::withdraw(cx, &self.need(), &t!("connector-approval-replaced"))?;
        approvals::ask(cx, Approval { need: self.need(), stamp: String::new(), item, expires_at: None })
    }

    fn reset_to_request(&mut self, cx: Context, event: &str, why: &Text) -> Result<()> {
        self.end_grant(cx, GrantStatus::Requested, why)?;
        self.terms.auto_run.clear();
        self.log(cx, event, None, why)?;
        self.ask(cx, why).map(drop)
    }

    fn settle(mut self, cx: Context) -> Result<()> {
        (self.asked, self.askers, self.wanted) = (false, Vec::new(), Vec::new());
        self.save(cx)
    }
}

/// Stores the tools that a connector has just listed. Any change, except to a description, ends its grant.
pub fn observe(cx: Context, name: &str, tools: Vec<ConnectorTool>) -> Result<()> {
    let Some(mut record) = Record::load(cx.db, name)? else {
        let mut query = cx.db.prepare_cached("SELECT entry FROM board_grants WHERE name = ?")?;
        let imported = query.query_row([name], |row| row.get::<_, String>(0)).ok();
        let grant = imported.and_then(|entry| serde_json::from_str(&entry).ok());
        let mut record = Record { name: name.to_owned(), tools, grant, ..Record::default() };
        record.wanted = record.listed();
        return record.reset_to_request(cx, "requested", &t!("connector-why-new", count = record.tools.len()));
    };
    if record.tools == tools {
        return Ok(());
    }
    let has_changed = manifest::hash(name, &record.tools) != manifest::hash(name, &tools);
    let before = std::mem::replace(&mut record.tools, tools);
    if !has_changed {
        return record.save(cx);
    }
    let shape =
        |tools: &[ConnectorTool], tool: &str| manifest::hash(name, tools.iter().find(|known| known.name == tool));
    let mut changed: Vec<_> = before.iter().chain(&record.tools).map(|tool| tool.name.as_str()).collect();
    changed.sort_unstable();
    changed.dedup();
    changed.retain(|tool| shape(&before, tool) != shape(&record.tools, tool));
    let why = t!("connector-why-changed", tools = changed.join(", "));
    record.reset_to_request(cx, "changed", &why)
}

/// Records an agent's request for tools. Returns the grant's new status, and the tool names that are unknown.
pub fn request(cx: Context, caller: &str, name: &str, tools: &[String]) -> Result<(GrantStatus, Vec<String>)> {
    let mut record = Record::get(cx.db, name)?;
    let (mut wanted, unknown): (Vec<_>, Vec<_>) = tools.iter().cloned().partition(|tool| record.tool(tool).is_some());
    let granted = record.granted_to(caller);
    let is_covered = wanted.iter().all(|tool| granted.contains(tool));
    let is_repeat = record.request(cx)?.is_some()
        && record.askers.iter().any(|asker| asker == caller)
        && wanted.iter().all(|tool| record.wanted.contains(tool));
    if wanted.is_empty() || is_covered || is_repeat {
        return Ok((record.status().unwrap_or_default(), unknown));
    }
    // The requested tools replace those that were ticked by default.
    if record.status() != Some(GrantStatus::Granted) && record.wanted.is_empty() {
        record.terms.tools.clear();
    }
    let why = t!("connector-why-requested", caller = caller.trim_start_matches("agent:"), tools = wanted.join(", "));
    record.askers.retain(|asker| asker != caller);
    record.askers.push(caller.to_owned());
    wanted.retain(|tool| !record.wanted.contains(tool));
    record.wanted.extend(wanted);
    record.reset_to_request(cx, "requested", &why)?;
    Ok((GrantStatus::Requested, unknown))
}

/// Asks about grants that an import or a replaced document has turned into requests, or dropped.
pub fn follow_board(cx: Context) -> Result<()> {
    for mut record in Record::all(cx.db)? {
        if !record.asked && record.status().unwrap_or_default() == GrantStatus::Requested {
            (record.wanted, record.terms.tools) = (record.listed(), Vec::new());
            record.reset_to_request(cx, "requested", &t!("connector-why-board"))?;
        }
    }
    Ok(())
}

/// Opens the grant form for the person. The current grant stays in force until they answer.
pub fn review(cx: Context, name: &str) -> Result<ItemId> {
    let mut record = Record::get(cx.db, name)?;
    match record.request(cx)? {
        Some(item) => Ok(item),
        None => {
            let item = record.ask(cx, &t!("connector-why-review"))?;
            roost_inbox::attention::mark_seen(cx, &item).map(|()| item)
        }
    }
}

pub fn set_terms(cx: Context, item: &ItemId, mut terms: Terms) -> Result<()> {
    let is_asked_there = |record: &Record| record.request(cx).is_ok_and(|open| open.as_ref() == Some(item));
    let record = Record::all(cx.db)?.into_iter().find(is_asked_there);
    let record = record.ok_or_else(|| Error::conflict(t!("connector-request-gone")))?;
    if terms.minutes.is_some_and(|minutes| !(1..=MOST_MINUTES).contains(&minutes)) {
        return Err(Error::invalid(t!("connector-rule-minutes", most = MOST_MINUTES)).into());
    }
    let names = terms.agents.iter().map(|agent| agent.trim_start_matches("agent:"));
    let agents: Option<Vec<_>> = names.map(|name| is_name(name).then(|| format!("agent:{name}"))).collect();
    terms.agents = agents.ok_or_else(|| Error::invalid(t!("connector-rule-name")))?;
    terms.agents.sort();
    terms.agents.dedup();
    Record { terms, ..record }.save(cx)
}

/// Applies the person's answer to the request, once it can no longer be undone.
pub fn decide(cx: Context, name: &str, verdict: Verdict) -> Result<()> {
    let Some(mut record) = Record::load(cx.db, name)? else { return Ok(()) };
    let Terms { tools, auto_run, minutes, agents } = record.terms.clone();
    match verdict {
        Verdict::Yes if tools.iter().any(|tool| record.tool(tool).is_some()) => {}
        Verdict::Yes | Verdict::No => return end(cx, record, "refused", &t!("connector-did-refuse")),
        Verdict::Dismissed | Verdict::Expired => {
            return record.log(cx, "dismissed", Some(USER), &t!("connector-did-dismiss"));
        }
    }
    let is_auto =
        |tool: &&ConnectorTool| !tool.read_only && tools.contains(&tool.name) && auto_run.contains(&tool.name);
    let auto: Vec<_> = record.tools.iter().filter(is_auto).map(|tool| manifest::id(name, &tool.name)).collect();
    record.lapses_at = minutes.map(|minutes| cx.now + Millis::from(minutes) * 60_000);
    let text = [
        Some(t!("connector-did-grant", tools = tools.join(", "))),
        (!auto.is_empty()).then(|| t!("connector-terms-auto", tools = auto.join(", "))),
        (!agents.is_empty()).then(|| t!("connector-terms-agents", agents = agents.join(", "))),
        minutes.map(|minutes| t!("connector-terms-minutes", minutes = minutes)),
    ];
    record.grant = Some(Grant {
        auto_confirm: Some(auto).filter(|auto| !auto.is_empty()),
        expires_at: record.lapses_at.and_then(moment),
        agents: Some(agents).filter(|agents| !agents.is_empty()),
        granted_by: Some(USER.to_owned()),
        granted_at: moment(cx.now),
        ..record.grant_of(GrantStatus::Granted, &tools)
    });
    record.log(cx, "granted", Some(USER), &Text::join(text.into_iter().flatten(), " "))?;
    record.settle(cx)
}

pub fn revoke(cx: Context, name: &str) -> Result<()> {
    end(cx, Record::get(cx.db, name)?, "revoked", &t!("connector-did-revoke"))
}

fn end(cx: Context, mut record: Record, event: &str, text: &Text) -> Result<()> {
    approvals::withdraw(cx, &record.need(), text)?;
    record.end_grant(cx, GrantStatus::Revoked, text)?;
    record.log(cx, event, Some(USER), text)?;
    Record { terms: Terms::default(), ..record }.settle(cx)
}

/// Forgets connectors that are no longer defined, so that a later one of the same name inherits nothing.
pub fn keep_only(cx: Context, is_defined: impl Fn(&str) -> bool) -> Result<()> {
    for record in Record::all(cx.db)?.into_iter().filter(|record| !is_defined(&record.name)) {
        let why = t!("connector-did-remove");
        approvals::withdraw(cx, &record.need(), &why)?;
        actions::cancel_all(cx, &record.name, &why)?;
        record.log(cx, "removed", Some(USER), &why)?;
        record.delete(cx)?;
    }
    Ok(())
}

pub fn next_due(db: &Connection) -> Result<Option<Millis>> {
    Ok(db.prepare_cached("SELECT min(due_at) FROM connectors")?.query_row([], |row| row.get(0))?)
}

pub fn catch_up(cx: Context) -> Result<()> {
    for mut record in Record::due(cx.db, Some(cx.now))? {
        record.reset_to_request(cx, "lapsed", &t!("connector-why-lapsed"))?;
    }
    Ok(())
}

pub fn moment(at: Millis) -> Option<String> {
    Some(DateTime::from_timestamp_millis(at)?.to_rfc3339_opts(SecondsFormat::Millis, true))
}
