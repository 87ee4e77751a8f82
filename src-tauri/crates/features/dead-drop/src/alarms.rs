//! Raises an item for each Dead Drop problem that needs the person, and closes it when its cause is gone.

use roost_i18n::t;
use roost_inbox::Context;
use roost_inbox::conditions::{self, Condition};
use roost_mailbox::{Failure, FailureKind, Message};
use roost_protocol::dead_drop::{Exchange, ExchangeState, Mailbox, MailboxId, NEARLY_FULL};
use roost_protocol::{FileItem, Millis, Need, Text};
use roost_store::Result;
use roost_text::fenced;

use crate::journal::{self, Entry};
use crate::{SOURCE, exchanges, mailboxes, owner, received, waking};

/// A cron job that has not answered a question within this time is assumed never to answer it.
const JOB_TIMEOUT: Millis = 30 * 60_000;
/// Anyone who can write to a mailbox can ask, so at most this many question rows are open for each mailbox.
const MOST_QUESTIONS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
}

fn raise(cx: Context, key: String, stamp: &str, item: FileItem) -> Result<()> {
    let item = FileItem { source: Some(SOURCE.to_owned()), type_key: Some("do".to_owned()), ..item };
    conditions::raise(cx, Condition { key, stamp: stamp.to_owned(), need: Need::Mail, item }).map(drop)
}

fn item(title: Text, ask: Text, body: Text) -> FileItem {
    FileItem { title, ask: Some(ask), body, ..FileItem::default() }
}

pub fn peer_names(exchange: &Exchange) -> String {
    let mut owners: Vec<&str> = exchange.terms.peers.iter().map(|peer| owner(peer)).collect();
    owners.sort_unstable();
    owners.dedup();
    owners.join(", ")
}

/// Raises an item for each active exchange with a spent budget, a passed deadline or a broken binding.
pub fn review_exchanges(cx: Context) -> Result<()> {
    for exchange in exchanges::all(cx)? {
        let (key, peers, most) =
            (format!("drop:exchange:{}", exchange.id), peer_names(&exchange), exchange.terms.max_messages);
        let (stamp, title, ask) = match exchange.state {
            _ if !exchange.active => {
                conditions::clear(cx, &key, &t!("drop-closed-paused"))?;
                continue;
            }
            ExchangeState::Blocked => ("blocked", t!("drop-item-blocked", peers = peers), t!("drop-blocked")),
            ExchangeState::Expired => {
                ("deadline", t!("drop-item-deadline", peers = peers), t!("drop-item-deadline-ask"))
            }
            _ if exchange.sent >= most => {
                ("budget", t!("drop-item-budget", peers = peers), t!("drop-item-budget-ask", count = most))
            }
            _ => {
                conditions::clear(cx, &key, &t!("drop-closed-works"))?;
                continue;
            }
        };
        raise(
            cx,
            key,
            stamp,
            item(title, ask, Text::paragraphs([t!("drop-scope-is"), fenced("", &exchange.terms.scope).into()])),
        )?;
    }
    Ok(())
}

pub(crate) fn review_write(cx: Context, exchange: &Exchange, entry: &Entry) -> Result<()> {
    let key = format!("drop:write:{}:{}", entry.exchange, entry.key);
    if entry.result.is_some() {
        return conditions::clear(cx, &key, &t!("drop-closed-landed")).map(drop);
    }
    if entry.attempts < exchange.terms.max_attempts || entry.lease.is_some() {
        return Ok(());
    }
    let cause = entry.error.clone().unwrap_or_else(|| t!("drop-cut-off"));
    let (title, text) = match entry.outgoing() {
        Some(sent) => (t!("drop-item-unsent", peer = owner(&sent.to)), &sent.body),
        None => (t!("drop-item-unacknowledged"), &entry.key),
    };
    let body = Text::paragraphs([
        t!("drop-exhausted", count = entry.attempts),
        fenced("", &cause).into(),
        fenced("", text).into(),
    ]);
    raise(cx, key, "", item(title, cause, body))
}

fn fault_key(mailbox: MailboxId, access: Access) -> String {
    format!("drop:fault:{mailbox}:{}", if access == Access::Read { "read" } else { "write" })
}

/// Raises or clears a mailbox's fault. Only a write clears a write fault, since a token may be read-only.
pub fn note_outcome(cx: Context, mailbox: &Mailbox, access: Access, failure: Option<&Failure>) -> Result<()> {
    let Some(failure) = failure else {
        conditions::clear(cx, &fault_key(mailbox.id, Access::Read), &t!("drop-closed-works"))?;
        return conditions::clear(cx, &fault_key(mailbox.id, access), &t!("drop-closed-works")).map(drop);
    };
    let name = &mailbox.place.name;
    // A read has no arguments that could be invalid, so the mailbox has moved or no longer knows this worker.
    let is_lost = (failure.kind, access) == (FailureKind::Invalid, Access::Read);
    let (stamp, title) = match if is_lost { FailureKind::Unreadable } else { failure.kind } {
        FailureKind::Credential => ("credential", t!("drop-item-credential", mailbox = name)),
        FailureKind::Public => ("public", t!("drop-item-public", mailbox = name)),
        FailureKind::Unreadable | FailureKind::NotInitialized => {
            ("unreadable", t!("drop-item-unreadable", mailbox = name))
        }
        FailureKind::Full => ("full", t!("drop-item-full", mailbox = name)),
        FailureKind::Invalid | FailureKind::RateLimited { .. } | FailureKind::Unknown => return Ok(()),
    };
    let other = fault_key(mailbox.id, if access == Access::Read { Access::Write } else { Access::Read });
    if conditions::known(cx, &other)?.is_some_and(|(_, same)| same == stamp) {
        return Ok(());
    }
    raise(
        cx,
        fault_key(mailbox.id, access),
        stamp,
        item(title, failure.message.clone(), fenced("", &failure.message).into()),
    )
}

pub(crate) fn review_room(cx: Context, mailbox: &Mailbox, percent_full: Option<u8>) -> Result<()> {
    let key = format!("drop:room:{}", mailbox.id);
    match percent_full {
        Some(percent) if percent >= NEARLY_FULL => {
            let title = t!("drop-item-filling", mailbox = &mailbox.place.name);
            raise(
                cx,
                key,
                "",
                item(title, t!("drop-item-filling-ask", percent = percent), t!("drop-item-filling-body")),
            )
        }
        _ => conditions::clear(cx, &key, &t!("drop-closed-room")).map(drop),
    }
}

fn question_prefix(mailbox: MailboxId) -> String {
    format!("drop:question:{mailbox}:")
}

pub(crate) fn answered(cx: Context, mailbox: MailboxId, question: &str) -> Result<()> {
    conditions::clear(cx, &(question_prefix(mailbox) + question), &t!("drop-closed-answered")).map(drop)
}

/// `waiting` are the questions to this worker that it has not acknowledged.
pub(crate) fn review_questions(
    cx: Context,
    mailbox: &Mailbox,
    waiting: Vec<&Message>,
    is_acknowledged: impl Fn(&str) -> bool,
) -> Result<()> {
    let (prefix, mut rows) = (question_prefix(mailbox.id), 0);
    for (key, row) in conditions::raised(cx, &prefix)? {
        match &key[prefix.len()..] {
            id if is_acknowledged(id) => answered(cx, mailbox.id, id)?,
            _ => rows += usize::from(row.closed.is_none()),
        }
    }
    let exchanges = exchanges::all(cx)?;
    for question in waiting {
        let key = format!("{prefix}{}", question.id);
        // The question needs no item if its answer is sent, is on its way, or has had an item of its own.
        let is_seen_to = |answer: &Entry| {
            let exchange = exchanges.iter().find(|exchange| exchange.id == answer.exchange);
            !answer.is_outstanding()
                || exchange
                    .is_some_and(|one| one.state == ExchangeState::Active || answer.attempts >= one.terms.max_attempts)
        };
        let has_answer =
            journal::anywhere(cx.db, mailbox.id, &journal::answer_key(&question.id))?.iter().any(is_seen_to);
        if rows >= MOST_QUESTIONS || has_answer || conditions::known(cx, &key)?.is_some() {
            continue;
        }
        let covering =
            exchanges.iter().filter(|one| one.mailbox == mailbox.id && one.terms.peers.contains(&question.from));
        let exchange = covering.min_by_key(|exchange| exchange.state != ExchangeState::Active);
        let reason = match question.to == mailbox.worker {
            true => why_unhandled(cx, exchange, question)?,
            false => Some(t!("drop-why-login")),
        };
        let Some(reason) = reason else { continue };
        let asked = roost_text::shorten(&question.body, 2 * roost_protocol::dead_drop::LONGEST_LETTER);
        let from = roost_text::line(&question.from);
        let body =
            Text::paragraphs([reason, t!("drop-item-question-body"), fenced("", &format!("{from}\n\n{asked}")).into()]);
        let reply_notes = "A teammate's agent asked this through Dead Drop. If the user wants it answered, read it with \
            dead_drop_inbox, answer with dead_drop_send and its id as reply_to, and then call dead_drop_ack.";
        let row = item(t!("drop-item-question", peer = owner(&from)), asked.into(), body);
        let agent = exchange.map(|exchange| exchange.agent.clone());
        raise(cx, key, "", FileItem { agent, reply_notes: reply_notes.to_owned(), ..row })?;
        rows += 1;
    }
    Ok(())
}

/// Runs [`review_questions`] on the stored questions, for a mailbox that is no longer polled.
pub fn review_left_questions(cx: Context, mailbox: MailboxId) -> Result<()> {
    let mut left = Vec::new();
    for exchange in exchanges::all(cx)?.iter().filter(|exchange| exchange.mailbox == mailbox) {
        left.extend(
            received::open(cx.db, exchange.id)?.into_iter().map(|got| got.message).filter(received::is_question),
        );
    }
    review_questions(cx, &mailboxes::get(cx.db, mailbox)?, left.iter().collect(), |_| false)
}

fn why_unhandled(cx: Context, exchange: Option<&Exchange>, question: &Message) -> Result<Option<Text>> {
    let Some(exchange) = exchange else { return Ok(Some(t!("drop-why-stranger"))) };
    let got = received::find(cx.db, exchange.id, &question.id)?;
    Ok(Some(match (exchange.state, got) {
        (ExchangeState::Paused, _) => t!("drop-paused"),
        (ExchangeState::Expired, _) => t!("drop-expired"),
        (ExchangeState::Blocked, _) => t!("drop-blocked"),
        (_, None) => t!("drop-why-too-long"),
        (_, Some(got)) if got.acknowledged => return Ok(None),
        _ if exchange.sent >= exchange.terms.max_messages => t!("drop-why-budget"),
        _ if !exchange.options.wake => t!("drop-why-no-wake"),
        (_, Some(got)) if !exchange.options.wake_job_id.is_empty() => match got.arrived_at + JOB_TIMEOUT <= cx.now {
            true => t!("drop-why-job"),
            false => return Ok(None),
        },
        (_, Some(got)) if waking::is_being_handled(cx, exchange, &got)? => return Ok(None),
        _ => t!("drop-why-declined"),
    }))
}
