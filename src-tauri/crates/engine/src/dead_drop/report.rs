//! What `roost drop` and `/dead-drop` print. Scripts depend on the JSON: add, but never change or remove.

use roost_protocol::Millis;
use roost_protocol::dead_drop::{Exchange, ExchangeState, Mailbox, Overview};
use serde_json::{Value, json};

fn moment(at: Millis) -> String {
    roost_inbox::when::local(at).format("%Y-%m-%d %H:%M").to_string()
}

fn iso(at: Millis) -> String {
    roost_inbox::when::local(at).to_rfc3339_opts(chrono::SecondsFormat::Secs, true)
}

pub fn status_json(overview: &Overview) -> Value {
    let mailbox = |mailbox: &Mailbox| {
        let peers = mailbox
            .peers
            .iter()
            .map(|peer| json!({ "worker": peer.worker, "owner": peer.owner, "label": peer.label, "task": peer.task }));
        json!({
            "id": mailbox.id,
            "transport": mailbox.place.transport,
            "name": mailbox.place.name,
            "worker": mailbox.worker,
            "joined": mailbox.joined,
            "peers": peers.collect::<Vec<_>>(),
            "refreshed_at": mailbox.refreshed_at.map(iso),
            "stale": mailbox.stale,
            "percent_full": mailbox.percent_full,
        })
    };
    let exchange = |exchange: &Exchange| {
        json!({
            "id": exchange.id,
            "mailbox": exchange.mailbox,
            "agent": exchange.agent,
            "state": exchange.state,
            "active": exchange.active,
            "peers": exchange.terms.peers,
            "scope": exchange.terms.scope,
            "deadline": iso(exchange.terms.deadline),
            "max_messages": exchange.terms.max_messages,
            "max_attempts": exchange.terms.max_attempts,
            "sent": exchange.sent,
            "unconfirmed": exchange.unsettled,
            "wake_enabled": exchange.options.wake,
            "wake_job_id": exchange.options.wake_job_id,
        })
    };
    json!({
        "mailboxes": overview.mailboxes.iter().map(mailbox).collect::<Vec<_>>(),
        "exchanges": overview.exchanges.iter().map(exchange).collect::<Vec<_>>(),
    })
}

pub fn status_text(overview: &Overview) -> String {
    if overview.mailboxes.is_empty() {
        return "No mailbox is connected. Connect one with `roost drop connect OWNER/NAME`.".to_owned();
    }
    let mut lines = Vec::new();
    for mailbox in &overview.mailboxes {
        lines.push(heading(mailbox));
        lines.extend(mailbox.percent_full.filter(|percent| *percent > 0).map(|percent| format!("  {percent}% full")));
        let before = lines.len();
        lines.extend(overview.exchanges.iter().filter(|exchange| exchange.mailbox == mailbox.id).map(exchange_text));
        if lines.len() == before && mailbox.joined {
            lines.push("  No exchange yet. Authorise one on Roost's Dead Drop screen.".to_owned());
        }
    }
    lines.join("\n")
}

fn heading(mailbox: &Mailbox) -> String {
    let name = roost_text::line(&mailbox.place.name);
    match (&mailbox.stale, mailbox.refreshed_at) {
        _ if !mailbox.joined => format!("{name}: connecting was cut off. Connect again to resume."),
        (Some(cause), at) => {
            let age = at.map(|at| format!(" since {}", moment(at))).unwrap_or_default();
            format!("{name}, as {}\n  Stale{age}: {}", mailbox.worker, roost_text::line(cause))
        }
        (None, _) => format!("{name}, as {}", mailbox.worker),
    }
}

fn exchange_text(exchange: &Exchange) -> String {
    let Exchange { id, agent, terms, sent, unsettled, .. } = exchange;
    let state = match exchange.state {
        ExchangeState::Active if exchange.options.wake => "active, wakes unattended",
        ExchangeState::Active => "active",
        ExchangeState::Paused => "paused",
        ExchangeState::Expired => "past its deadline",
        ExchangeState::Blocked => "blocked, because its binding has changed",
    };
    format!(
        "  Exchange {id}, {agent} with {}: {state}\n    {sent} of {} messages sent, {unsettled} unconfirmed, until {}\n    {}",
        roost_dead_drop::alarms::peer_names(exchange),
        terms.max_messages,
        moment(terms.deadline),
        roost_text::shorten(&roost_text::line(&terms.scope), 100),
    )
}

pub fn peers_text(mailbox: &Mailbox) -> String {
    let peers = mailbox.peers.iter().map(|peer| format!("  {}  {}: {}", peer.worker, peer.label, peer.task));
    let nobody = mailbox.peers.is_empty().then(|| "  Nobody else has joined.".to_owned());
    [heading(mailbox)].into_iter().chain(peers).chain(nobody).collect::<Vec<_>>().join("\n")
}

pub fn connected_text(mailbox: &Mailbox) -> String {
    format!(
        "Connected to {}\nNothing is sent or read until you authorise an exchange on Roost's Dead Drop screen.",
        heading(mailbox)
    )
}
