//! Outgoing messages that wait for the person.

use roost_i18n::t;
use roost_inbox::Context;
use roost_inbox::approvals::{self, Verdict};
use roost_protocol::dead_drop::{Exchange, ExchangeId};
use roost_protocol::{Choice, FileItem, Need, Text};
use roost_store::Result;
use roost_text::fenced;

use crate::journal::{self, Approval, Entry};
use crate::{SOURCE, exchanges, owner, received};

pub(crate) fn need(entry: &Entry) -> Need {
    Need::Letter { exchange: entry.exchange, key: entry.key.clone() }
}

pub(crate) fn ask(cx: Context, exchange: &Exchange, entry: &Entry) -> Result<()> {
    let Some(outgoing) = entry.outgoing() else { return Ok(()) };
    let asked = outgoing.reply_to.as_ref().map(|id| received::find(cx.db, exchange.id, id)).transpose()?.flatten();
    let mut parts = vec![t!("drop-approval-to", worker = &outgoing.to), fenced("", &outgoing.body).into()];
    parts.extend(
        asked.into_iter().flat_map(|asked| [t!("drop-approval-answers"), fenced("", &asked.message.body).into()]),
    );
    parts.extend([t!("drop-scope-is"), fenced("", &exchange.terms.scope).into()]);
    let item = FileItem {
        type_key: Some("decide".to_owned()),
        title: t!("drop-approval-title", peer = owner(&outgoing.to)),
        source: Some(SOURCE.to_owned()),
        ask: Some(t!("drop-approval-ask", body = &outgoing.body)),
        options: Choice::yes_or_no(t!("drop-approval-yes"), t!("drop-approval-no")),
        body: Text::paragraphs(parts),
        ..FileItem::default()
    };
    let (stamp, expires_at) = (crate::sha256(&outgoing.body), Some(exchange.terms.deadline));
    approvals::ask(cx, approvals::Approval { need: need(entry), stamp, item, expires_at }).map(drop)
}

pub fn decide(cx: Context, exchange: ExchangeId, key: &str, verdict: Verdict) -> Result<()> {
    let waiting = journal::find(cx.db, exchange, key)?.filter(|entry| entry.approval == Some(Approval::Waiting));
    let Some(mut entry) = waiting else { return Ok(()) };
    let (event, refusal) = match verdict {
        Verdict::Yes => ("approved", None),
        Verdict::No => ("denied", Some(t!("drop-refused"))),
        Verdict::Dismissed => ("dismissed", Some(t!("drop-dismissed"))),
        Verdict::Expired => ("expired", Some(t!("drop-unapproved"))),
    };
    entry.approval = Some(if refusal.is_some() { Approval::Refused } else { Approval::Given });
    (entry.error, entry.updated_at) = (refusal, cx.now);
    entry.save(cx)?;
    exchanges::log(cx, exchange, event, if verdict == Verdict::Expired { "timer" } else { "operator" }, key)
}
