//! Approvals and grants. A document can request them, but can never approve or grant anything itself.

use roost_protocol::board::{Approval, ApprovalStatus, Document, Grant, GrantStatus};
use roost_store::{Connection, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

const APPROVALS: &str = "board_approvals";
const GRANTS: &str = "board_grants";

/// Keeps the decisions of `present` in the document that replaces it, and turns all other entries into requests.
pub(crate) fn keep_decisions(new: &mut Document, present: &Document, actor: &str) {
    for (name, entry) in &mut new.widgets_registry {
        *entry = present.widgets_registry.get(name).cloned().unwrap_or_else(|| pending(actor));
    }
    for (name, grant) in &mut new.capabilities_registry {
        let known = present.capabilities_registry.get(name).filter(|known| scope(known) == scope(grant));
        *grant = known.cloned().unwrap_or_else(|| requested(grant.clone()));
    }
}

/// Turns every approval and grant of an imported document into a request.
pub(crate) fn reset_to_requests(doc: &mut Document, actor: &str) {
    doc.widgets_registry.values_mut().for_each(|entry| *entry = pending(&entry.created_by));
    ask_for_missing(doc, actor);
    doc.capabilities_registry.values_mut().for_each(|grant| *grant = requested(grant.clone()));
}

/// Adds a pending approval for each custom widget on the board that has no entry.
pub(crate) fn ask_for_missing(doc: &mut Document, actor: &str) {
    for name in doc.tabs.iter().flat_map(|tab| &tab.widgets).filter_map(|widget| widget.custom()) {
        doc.widgets_registry.entry(name.to_owned()).or_insert_with(|| pending(actor));
    }
}

fn pending(actor: &str) -> Approval {
    Approval { status: ApprovalStatus::Pending, created_by: actor.to_owned(), approved_by: None, approved_at: None }
}

fn requested(Grant { methods, streams, tools, tools_hash, description, .. }: Grant) -> Grant {
    Grant { status: GrantStatus::Requested, methods, streams, tools, tools_hash, description, ..Grant::default() }
}

/// Returns everything that a grant allows, for comparing two grants.
fn scope(grant: &Grant) -> impl PartialEq {
    let Grant { methods, streams, tools, tools_hash, auto_confirm, expires_at, agents, .. } = grant;
    (methods, streams, tools, tools_hash, auto_confirm, expires_at, agents)
}

pub(crate) fn load(db: &Connection, doc: &mut Document) -> Result<()> {
    doc.widgets_registry = entries(db, APPROVALS)?;
    doc.capabilities_registry = entries(db, GRANTS)?;
    Ok(())
}

pub(crate) fn save(db: &Connection, before: &Document, after: &Document) -> Result<()> {
    if !before.widgets_registry.iter().eq(&after.widgets_registry) {
        rewrite(db, APPROVALS, &after.widgets_registry)?;
    }
    if !before.capabilities_registry.iter().eq(&after.capabilities_registry) {
        rewrite(db, GRANTS, &after.capabilities_registry)?;
    }
    Ok(())
}

fn entries<T: DeserializeOwned, All: FromIterator<(String, T)>>(db: &Connection, table: &'static str) -> Result<All> {
    let mut query = db.prepare_cached(&format!("SELECT name, entry FROM {table} ORDER BY rowid"))?;
    let rows = query.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
    rows.map(|row| {
        let (name, entry) = row?;
        Ok((name, serde_json::from_str(&entry)?))
    })
    .collect()
}

fn rewrite<'a>(
    db: &Connection,
    table: &'static str,
    entries: impl IntoIterator<Item = (&'a String, impl Serialize)>,
) -> Result<()> {
    db.execute(&format!("DELETE FROM {table}"), [])?;
    for (name, entry) in entries {
        let mut insert = db.prepare_cached(&format!("INSERT INTO {table} (name, entry) VALUES (?, ?)"))?;
        insert.execute([name, &serde_json::to_string(&entry)?])?;
    }
    Ok(())
}
