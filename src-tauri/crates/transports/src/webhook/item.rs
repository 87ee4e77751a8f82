//! `POST /item`: either fields in the query string with the text as the body, or everything as JSON.

use hyper::body::Bytes;
use hyper::header;
use hyper::http::request::Parts;
use roost_engine::webhook::{Content, Delivery, Post, Receipt};
use roost_i18n::t;
use roost_protocol::FileItem;
use roost_protocol::{Caller, Choice, Text};
use serde::Deserialize;
use serde_json::json;

use super::body;
use super::reply::{Outcome, Refusal, invalid};
use super::routes::{Service, header_text, parameter};
use super::writer::fingerprint;

/// Reply notes are left out on purpose: an agent takes them as the person's own instructions.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    r#type: Option<String>,
    title: Option<String>,
    question: Option<String>,
    source: Option<String>,
    body: Option<String>,
    ask: Option<String>,
    key: Option<String>,
    options: Option<Vec<String>>,
    expires: Option<String>,
}

pub(super) async fn file(service: &Service, head: &Parts, bytes: &Bytes) -> Outcome {
    let address = Fields {
        r#type: parameter(head, "type"),
        title: parameter(head, "title"),
        source: parameter(head, "source"),
        ask: parameter(head, "ask"),
        key: parameter(head, "key"),
        ..Fields::default()
    };
    let says_json = header_text(head, header::CONTENT_TYPE).is_some_and(|kind| kind.to_lowercase().contains("json"));
    let retry_key = head.headers.get("idempotency-key").filter(|key| !key.is_empty()).cloned();
    let is_titled_in_address = address.title.is_some();
    let engine = service.daemon.core.engine.clone();
    let checked = body::digest(bytes, move |bytes| -> Result<Delivery, Refusal> {
        let item = item_from(address, says_json, body::text(bytes)?)?;
        let content = identity(&item);
        // Hash the content too, so that a key reused for different content still files a new item.
        let retry = retry_key.map(|key| fingerprint([key.as_bytes(), &content]));
        let post = Post {
            filing: roost_engine::inbox::check_filing(&engine, &Caller::WEBHOOK, item)?,
            retry,
            is_titled_in_address,
        };
        Ok(Delivery { fingerprint: content, content: Content::Item(post) })
    });
    let (mut fields, ticket) = match service.writer.deliver(checked.await??).await? {
        Receipt::Filed(row, ticket) => {
            (json!({ "id": row.id, "title": row.title, "type": row.type_key, "seed": null }), ticket)
        }
        Receipt::Duplicate(Some(row), ticket) => {
            (json!({ "duplicate": true, "id": row.id, "title": row.title }), ticket)
        }
        other => return Ok(super::github::describe(other)),
    };
    if let Some(ticket) = ticket {
        fields["answer_path"] = format!("/answer/{ticket}").into();
    }
    Ok(fields)
}

fn item_from(address: Fields, says_json: bool, text: String) -> Result<FileItem, Refusal> {
    let sent = match (&address.title, text.trim_start().starts_with('{')) {
        (None, false) if !says_json => return Err(invalid(t!("webhook-title-missing"))),
        (None, false) => return Err(invalid(t!("webhook-not-object"))),
        (None, true) => Some(
            serde_json::from_str(&text)
                .map_err(|error| invalid(t!("webhook-json", cause = roost_text::shorten(&error.to_string(), 300))))?,
        ),
        // With a title in the query string, JSON that is not in Roost's format becomes the item's text.
        (Some(_), true) if says_json => serde_json::from_str(&text).ok().filter(|sent: &Fields| sent.body.is_some()),
        (Some(_), _) => None,
    };
    let sent = sent.unwrap_or_else(|| Fields { body: Some(text), ..Fields::default() });
    let given = |value: Option<String>| value.filter(|value| !value.trim().is_empty());
    let (question, title) = match (given(sent.question), address.title.or(given(sent.title))) {
        (Some(question), None) => (true, question),
        (None, Some(title)) => (false, title),
        (Some(_), Some(_)) => return Err(invalid(t!("webhook-title-and-question"))),
        (None, None) => return Err(invalid(t!("webhook-title-missing"))),
    };
    Ok(FileItem {
        question,
        title: title.into(),
        type_key: address.r#type.or(given(sent.r#type)).or_else(|| (!question).then(|| "do".to_owned())),
        source: address.source.or(given(sent.source)).or_else(|| Some("webhook".to_owned())),
        ask: address.ask.or(given(sent.ask)).map(Text::from),
        key: address.key.or(given(sent.key)),
        options: Choice::labelled(sent.options.unwrap_or_default()),
        expires: given(sent.expires),
        body: sent.body.unwrap_or_default().into(),
        ..FileItem::default()
    })
}

/// Hashes the fields that make two posts duplicates.
fn identity(item: &FileItem) -> [u8; 32] {
    let FileItem { question, type_key, title, source, ask, key, options, body, .. } = item;
    let type_key = type_key.as_deref().unwrap_or_default().to_lowercase();
    let named = [Some(if *question { "question" } else { "item" }), source.as_deref(), ask.as_deref(), key.as_deref()];
    let texts = [type_key.as_str(), title, body].into_iter().chain(options.iter().map(|option| option.label.as_str()));
    fingerprint(named.map(Option::unwrap_or_default).into_iter().chain(texts).map(|text| text.trim().as_bytes()))
}
