//! What the mailbox accepts as text, as a name and as an id.

use roost_i18n::{Text, t};

use crate::FailureKind::{Invalid, Unknown};
use crate::{Outgoing, Result};

const KINDS: [&str; 5] = ["question", "review_request", "answer", "update", "handoff"];

/// Trims as JavaScript does. The limit counts UTF-16 units before trimming, and an empty result is an error.
pub fn clean_text(text: &str, most_units: usize) -> Result<String> {
    if text.encode_utf16().nth(most_units).is_some() {
        return Err(Invalid.because(t!("mailbox-text-long", most = most_units)));
    }
    match text.trim_matches(|c: char| c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')) {
        "" => Err(Invalid.because(t!("mailbox-text-empty"))),
        trimmed => Ok(trimmed.to_owned()),
    }
}

pub(crate) fn clean_field(name: &str, text: &str, most_units: usize) -> Result<String> {
    clean_text(text, most_units).map_err(|failure| Invalid.because(Text::join([name.into(), failure.message], ": ")))
}

pub(crate) fn clean_outgoing(outgoing: &Outgoing) -> Result<Outgoing> {
    if !KINDS.contains(&outgoing.kind.as_str()) {
        return Err(Invalid.because(t!("mailbox-kind", kinds = KINDS.join(", "))));
    }
    Ok(Outgoing {
        to: clean_field("to", &outgoing.to, 150)?,
        body: clean_field("body", &outgoing.body, 4_000)?,
        kind: outgoing.kind.clone(),
        request_id: clean_field("request_id", &outgoing.request_id, 120)?,
        reply_to: outgoing.reply_to.clone(),
    })
}

pub fn new_worker_id(owner: &str) -> Result<String> {
    Ok(format!("{}/{}", checked_login(owner)?, new_uuid()?))
}

pub fn is_worker_id(text: &str) -> bool {
    text.split_once('/').is_some_and(|(owner, uuid)| {
        let is_uuid = uuid.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && uuid.split('-').all(is_hex);
        is_uuid && is_made_of(owner, "-")
    })
}

pub(crate) fn owner_of(worker: &str) -> Result<&str> {
    let parts = worker.split_once('/').filter(|_| is_worker_id(worker));
    parts.map(|(owner, _)| owner).ok_or_else(|| Invalid.because(t!("mailbox-worker-id")))
}

pub(crate) fn checked_login(login: &str) -> Result<&str> {
    // The login must be short enough for its worker id to fit a message's `to`.
    let fits = login.len() <= 150 - "/00000000-0000-0000-0000-000000000000".len();
    if fits && is_made_of(login, "-") && !login.starts_with('-') && !login.ends_with('-') {
        return Ok(login);
    }
    Err(Invalid.because(t!("mailbox-login", login = quoted(login))))
}

pub(crate) fn checked_repository(repository: &str) -> Result<&str> {
    let is_part = |part| is_made_of(part, "_.-") && part != "." && part != "..";
    match repository.split_once('/') {
        Some((owner, name)) if is_part(owner) && is_part(name) => Ok(repository),
        _ => Err(Invalid.because(t!("mailbox-repository"))),
    }
}

fn is_made_of(text: &str, others: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c))
}

/// Lower case only.
pub(crate) fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

pub(crate) fn new_uuid() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Unknown.because(error.to_string()))?;
    bytes[6] = bytes[6] & 0x0f | 0x40;
    bytes[8] = bytes[8] & 0x3f | 0x80;
    Ok([0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex::encode(&bytes[part])).join("-"))
}

/// Shortens untrusted text to one line, for quoting in an error.
pub(crate) fn quoted(text: &str) -> String {
    roost_text::shorten(&roost_text::line(text), 400)
}
