//! The mailboxes that Roost has joined, and what it last saw of them.

use roost_i18n::t;
use roost_inbox::Context;
use roost_mailbox::{Agent, is_worker_id};
use roost_protocol::dead_drop::{Mailbox, MailboxId, Peer, Place, Transport};
use roost_protocol::{Error, Text};
use roost_store::{Connection, Result};
use rusqlite::params;

use crate::{announce, column};

pub fn all(db: &Connection) -> Result<Vec<Mailbox>> {
    let mut query = db.prepare_cached("SELECT * FROM drop_mailboxes ORDER BY id")?;
    let mailboxes = query.query_map([], |row| {
        Ok(Mailbox {
            id: row.get("id")?,
            place: column(row, "place")?,
            worker: row.get("worker")?,
            joined: row.get("joined")?,
            peers: column(row, "peers")?,
            refreshed_at: row.get("refreshed_at")?,
            stale: Text::from_columns(row, "stale", "stale_phrase")?,
            percent_full: row.get("percent_full")?,
        })
    })?;
    Ok(mailboxes.collect::<rusqlite::Result<_>>()?)
}

pub fn get(db: &Connection, id: MailboxId) -> Result<Mailbox> {
    let found = all(db)?.into_iter().find(|mailbox| mailbox.id == id);
    Ok(found.ok_or_else(|| Error::not_found(t!("drop-no-such-mailbox")))?)
}

/// GitHub's names ignore case.
pub fn is_same_place(one: &Place, other: &Place) -> bool {
    let is_git = one.transport == Transport::Git;
    let same_name = if is_git { one.name == other.name } else { one.name.eq_ignore_ascii_case(&other.name) };
    same_name && (one.transport, &one.via) == (other.transport, &other.via)
}

pub fn at(db: &Connection, place: &Place) -> Result<Option<Mailbox>> {
    Ok(all(db)?.into_iter().find(|mailbox| is_same_place(&mailbox.place, place)))
}

pub fn add(cx: Context, place: &Place, worker: &str, task: &str) -> Result<MailboxId> {
    let insert = "INSERT INTO drop_mailboxes (place, worker, task) VALUES (?, ?, ?)";
    cx.db.execute(insert, params![serde_json::to_string(place)?, worker, task])?;
    let id = cx.db.last_insert_rowid();
    announce(cx).map(|()| id)
}

/// Returns the task description that the worker joins with, which a resumed connection must repeat.
pub fn task(db: &Connection, id: MailboxId) -> Result<String> {
    Ok(db.query_row("SELECT task FROM drop_mailboxes WHERE id = ?", [id], |row| row.get(0))?)
}

pub fn mark_joined(cx: Context, id: MailboxId, worker: &str) -> Result<()> {
    cx.db.execute("UPDATE drop_mailboxes SET joined = 1, worker = ? WHERE id = ?", params![worker, id])?;
    announce(cx)
}

pub fn mark_stale(cx: Context, id: MailboxId, cause: &Text) -> Result<()> {
    let update = "UPDATE drop_mailboxes SET stale = ?1, stale_phrase = ?3 WHERE id = ?2 AND stale IS NOT ?1";
    if cx.db.execute(update, params![cause, id, cause.phrase_json()])? > 0 { announce(cx) } else { Ok(()) }
}

pub(crate) fn note_seen(cx: Context, mailbox: &Mailbox, agents: &[Agent], percent_full: Option<u8>) -> Result<()> {
    let others = agents.iter().filter(|agent| agent.id != mailbox.worker && is_worker_id(&agent.id));
    let peer = |agent: &Agent| Peer {
        worker: agent.id.clone(),
        owner: crate::owner(&agent.id).to_owned(),
        label: roost_text::shorten(&roost_text::line(&agent.label), 80),
        task: roost_text::shorten(&roost_text::line(&agent.task), 300),
        seen_at: agent.seen_at,
    };
    let mut peers: Vec<Peer> = others.map(peer).collect();
    peers.sort_by_key(|peer| std::cmp::Reverse(peer.seen_at));
    cx.db.execute(
        "UPDATE drop_mailboxes SET peers = ?, percent_full = ?, refreshed_at = ?, stale = NULL, stale_phrase = NULL
         WHERE id = ?",
        params![serde_json::to_string(&peers)?, percent_full, cx.now, mailbox.id],
    )?;
    announce(cx)
}
