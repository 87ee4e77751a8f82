//! Exchanges: authorising one, and the gate that every use of it passes.

use roost_i18n::t;
use roost_inbox::Context;
use roost_mailbox::is_worker_id;
use roost_protocol::dead_drop::*;
use roost_protocol::{Error, ErrorCode, ItemId, Millis, Text};
use roost_store::{Result, audit};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::{alarms, announce, column, mailboxes};

const MOST_FOLDERS: usize = 20;

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub place: Place,
    pub worker: String,
    pub terms: Terms,
}

/// Newest first.
pub fn all(cx: Context) -> Result<Vec<Exchange>> {
    let mut query = cx.db.prepare_cached(
        "SELECT e.*, place, worker,
            (SELECT count(*) FROM drop_writes WHERE exchange = e.id AND is_send) AS sent,
            (SELECT count(*) FROM drop_writes
             WHERE exchange = e.id AND result IS NULL AND approval IS NOT 'refused') AS unsettled
         FROM drop_exchanges e JOIN drop_mailboxes m ON m.id = mailbox ORDER BY e.id DESC",
    )?;
    let exchanges = query.query_map([], |row| {
        let now = Binding { place: column(row, "place")?, worker: row.get("worker")?, terms: column(row, "terms")? };
        let (bound, active): (Option<Binding>, bool) = (column(row, "binding")?, row.get("active")?);
        let state = match &bound {
            Some(bound) if *bound != now => ExchangeState::Blocked,
            _ if now.terms.deadline <= cx.now => ExchangeState::Expired,
            _ if active => ExchangeState::Active,
            _ => ExchangeState::Paused,
        };
        Ok(Exchange {
            id: row.get("id")?,
            mailbox: row.get("mailbox")?,
            agent: row.get("agent")?,
            has_scheduler: false,
            terms: now.terms,
            options: column(row, "conduct")?,
            active,
            state,
            bound: bound.is_some(),
            sent: row.get("sent")?,
            unsettled: row.get("unsettled")?,
            wake_item: row.get("wake_item")?,
            created_at: row.get("created_at")?,
        })
    })?;
    Ok(exchanges.collect::<rusqlite::Result<_>>()?)
}

pub fn get(cx: Context, id: ExchangeId) -> Result<Exchange> {
    let found = all(cx)?.into_iter().find(|exchange| exchange.id == id);
    Ok(found.ok_or_else(|| Error::not_found(t!("drop-no-such-exchange", id = id)))?)
}

/// The agent's active exchange, or else its latest.
pub fn of_agent(cx: Context, agent: &str) -> Result<Option<Exchange>> {
    Ok(all(cx)?.into_iter().filter(|exchange| exchange.agent == agent).min_by_key(|exchange| !exchange.active))
}

/// The exchange whose unattended turns take place in this conversation.
pub fn woken_in(cx: Context, item: &ItemId) -> Result<Option<Exchange>> {
    Ok(all(cx)?.into_iter().find(|exchange| exchange.wake_item.as_ref() == Some(item)))
}

/// Call this before every read and write, including retries. The first use stores the exchange's binding.
pub fn require_active(cx: Context, id: ExchangeId) -> Result<(Exchange, Mailbox)> {
    let exchange = get(cx, id)?;
    let refusal = match exchange.state {
        ExchangeState::Active => None,
        ExchangeState::Paused => Some(t!("drop-paused")),
        ExchangeState::Expired => Some(t!("drop-expired")),
        ExchangeState::Blocked => Some(t!("drop-blocked")),
    };
    if let Some(refusal) = refusal {
        return Err(Error::new(ErrorCode::Forbidden, refusal).into());
    }
    let mailbox = mailboxes::get(cx.db, exchange.mailbox)?;
    if !exchange.bound {
        bind(cx, id, &mailbox, &exchange.terms)?;
    }
    Ok((exchange, mailbox))
}

pub(crate) fn bind(cx: Context, id: ExchangeId, mailbox: &Mailbox, terms: &Terms) -> Result<()> {
    let binding = Binding { place: mailbox.place.clone(), worker: mailbox.worker.clone(), terms: terms.clone() };
    cx.db
        .execute("UPDATE drop_exchanges SET binding = ? WHERE id = ?", params![serde_json::to_string(&binding)?, id])?;
    announce(cx)
}

/// Validates the terms, but not that the deadline is in the future or that the peers have joined.
pub(crate) fn check_terms(terms: &Terms, own_worker: &str) -> roost_protocol::Result<()> {
    let Terms { peers, scope, max_messages, max_attempts, .. } = terms;
    let is_repeated = |(place, peer): (usize, &String)| peers[..place].contains(peer);
    let problem = if !(1..=MOST_PEERS).contains(&peers.len()) || peers.iter().enumerate().any(is_repeated) {
        t!("drop-bad-peer-count", most = MOST_PEERS)
    } else if let Some(peer) = peers.iter().find(|peer| !is_worker_id(peer) || *peer == own_worker) {
        t!("drop-bad-peer", peer = roost_text::line(peer))
    } else if scope.trim().is_empty() || scope.chars().count() > LONGEST_SCOPE {
        t!("drop-bad-scope", most = LONGEST_SCOPE)
    } else if !(1..=MOST_MESSAGES).contains(max_messages) {
        t!("drop-bad-budget", most = MOST_MESSAGES)
    } else if !(1..=MOST_ATTEMPTS).contains(max_attempts) {
        t!("drop-bad-attempts", most = MOST_ATTEMPTS)
    } else {
        return Ok(());
    };
    Err(Error::invalid(problem))
}

/// Inserts the exchange as paused.
pub(crate) fn insert(
    cx: Context,
    mailbox: MailboxId,
    agent: &str,
    terms: &Terms,
    options: &ExchangeOptions,
) -> Result<i64> {
    cx.db.execute(
        "INSERT INTO drop_exchanges (mailbox, agent, terms, conduct, active, created_at) VALUES (?, ?, ?, ?, 0, ?)",
        params![mailbox, agent, serde_json::to_string(terms)?, serde_json::to_string(options)?, cx.now],
    )?;
    Ok(cx.db.last_insert_rowid())
}

pub fn authorize(cx: Context, wanted: Authorize) -> Result<ExchangeId> {
    let Authorize { replacing, mailbox, agent, mut terms, approve } = wanted;
    let mailbox = mailboxes::get(cx.db, mailbox)?;
    terms.scope = roost_text::block(&terms.scope);
    check_terms(&terms, &mailbox.worker)?;
    let has_joined = |peer: &&String| mailbox.joined && mailbox.peers.iter().any(|known| known.worker == **peer);
    if let Some(peer) = terms.peers.iter().find(|peer| !has_joined(peer)) {
        return Err(Error::invalid(t!("drop-peer-not-joined", peer = peer)).into());
    }
    if terms.deadline <= cx.now {
        return Err(Error::invalid(t!("drop-bad-deadline")).into());
    }
    if let Some(unused) = replacing {
        if get(cx, unused)?.bound {
            return Err(Error::conflict(t!("drop-bound")).into());
        }
        set_active(cx, unused, false, "operator")?;
        cx.db.execute("DELETE FROM drop_received WHERE exchange = ?", [unused])?;
        cx.db.execute("DELETE FROM drop_exchanges WHERE id = ?", [unused])?;
    }
    let id = insert(cx, mailbox.id, &agent, &terms, &ExchangeOptions { approve, ..ExchangeOptions::default() })?;
    log(cx, id, "authorised", "operator", &serde_json::to_string(&terms)?)?;
    set_active(cx, id, true, "operator").map(|()| id)
}

/// Switching one on pauses the agent's other exchange.
pub fn set_active(cx: Context, id: ExchangeId, active: bool, by: &str) -> Result<()> {
    let exchange = get(cx, id)?;
    if exchange.active == active {
        return Ok(());
    }
    if active && exchange.state == ExchangeState::Expired {
        return Err(Error::conflict(t!("drop-expired")).into());
    }
    for other in all(cx)?.into_iter().filter(|other| active && other.active) {
        let shares_a_peer = other.terms.peers.iter().any(|peer| exchange.terms.peers.contains(peer));
        if other.agent == exchange.agent {
            set_active(cx, other.id, false, by)?;
        } else if other.mailbox == exchange.mailbox && shares_a_peer && other.state == ExchangeState::Active {
            return Err(Error::conflict(t!("drop-peer-taken", agent = other.agent)).into());
        }
    }
    cx.db.execute("UPDATE drop_exchanges SET active = ? WHERE id = ?", params![active, id])?;
    log(cx, id, if active { "activated" } else { "paused" }, by, "")?;
    alarms::review_exchanges(cx)?;
    announce(cx)
}

/// The caller has already made the folders' paths absolute.
pub fn set_options(cx: Context, id: ExchangeId, mut options: ExchangeOptions) -> Result<()> {
    options.wake_job_id = options.wake_job_id.trim().to_owned();
    let before = get(cx, id)?;
    // Turning waking on also turns approval on: a woken agent can see its memory, and nobody watches what it sends.
    options.approve |= options.wake && !before.options.wake;
    if options.folders.len() > MOST_FOLDERS {
        return Err(Error::invalid(t!("drop-bad-folder-count", most = MOST_FOLDERS)).into());
    }
    let options = serde_json::to_string(&options)?;
    cx.db.execute("UPDATE drop_exchanges SET conduct = ? WHERE id = ?", params![options, id])?;
    // With other folders, a turn may be able to answer what an earlier one could not.
    crate::waking::start_over(cx, id)?;
    log(cx, id, "changed", "operator", &options)
}

/// Pauses every exchange and cancels waking and approvals, for when a restore may have rolled the journal back.
pub fn disarm(cx: Context, why: &Text) -> Result<()> {
    let unapprove = "UPDATE drop_writes SET approval = 'refused', error = ?, error_phrase = ?
        WHERE approval NOT NULL AND result IS NULL";
    cx.db.execute(unapprove, (why, why.phrase_json()))?;
    cx.db.execute_batch(
        "UPDATE drop_exchanges SET active = 0, conduct = json_remove(conduct, '$.wake'); DELETE FROM drop_passes;",
    )?;
    alarms::review_exchanges(cx)
}

/// Returns the earliest deadline of the active exchanges.
pub fn next_deadline(exchanges: &[Exchange]) -> Option<Millis> {
    let running = exchanges.iter().filter(|exchange| exchange.state == ExchangeState::Active);
    running.map(|exchange| exchange.terms.deadline).min()
}

pub(crate) fn log(cx: Context, id: ExchangeId, event: &str, by: &str, text: &str) -> Result<()> {
    let subject = format!("{} {id}", crate::SOURCE);
    audit::write(
        cx.db,
        cx.now,
        audit::Entry { subject: &subject, event, asked_by: None, decided_by: Some(by), text: text.into() },
    )
}
