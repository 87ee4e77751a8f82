//! What the webhook brings: items that are filed once however often they are sent, and review requests.

use roost_api::{ItemId, Millis, Row};
use roost_store::{Result, secrets};
use rusqlite::{OptionalExtension, params};

use crate::filing::Filing;
use crate::record::{self, Record};
use crate::{Context, conditions};

const DAY: Millis = 86_400_000;
/// Well beyond the few days in which GitHub can redeliver.
const GITHUB_MEMORY: Millis = 30 * DAY;

pub struct Delivery {
    /// The same for a retry.
    pub fingerprint: [u8; 32],
    pub content: Content,
}

pub enum Content {
    Item(Filing),
    ReviewRequested(PullRequest, Filing),
    /// With the reason.
    ReviewEnded(PullRequest, String),
}

pub struct PullRequest {
    /// Stays the same when its repository is renamed.
    pub key: String,
    /// The title of the item that asks for its review.
    pub title: String,
    /// GitHub's time of the event.
    pub as_of: Option<Millis>,
}

pub enum Receipt {
    /// With a ticket, if the item awaits an answer.
    Filed(Row, Option<String>),
    Duplicate(Option<Row>, Option<String>),
    AlreadyOpen(Row),
    Closed(Row),
    NothingToClose,
    /// A later event about the same pull request came first.
    Overtaken,
}

/// Takes several deliveries in one transaction, in order.
pub fn receive(cx: Context, deliveries: &[Delivery]) -> Result<Vec<Receipt>> {
    cx.db.prepare_cached("DELETE FROM deliveries WHERE kept_until <= ?")?.execute([cx.now])?;
    let receive_one = |Delivery { fingerprint, content }: &Delivery| match content {
        Content::Item(filing) => item(cx, fingerprint, filing),
        Content::ReviewRequested(pull, filing) => review(cx, fingerprint, pull, Ok(filing)),
        Content::ReviewEnded(pull, reason) => review(cx, fingerprint, pull, Err(reason)),
    };
    deliveries.iter().map(receive_one).collect()
}

fn item(cx: Context, fingerprint: &[u8], filing: &Filing) -> Result<Receipt> {
    let same = "id = (SELECT item FROM deliveries WHERE fingerprint = ?)";
    // Whoever puts a question again after it was settled wants a new answer, not yesterday's.
    let is_settled_question = |row: &Row| row.closed.is_some() && (row.question || !row.options.is_empty());
    if let Some(Record { row, .. }) = record::select(cx, same, [fingerprint])?.pop()
        && !is_settled_question(&row)
    {
        let ticket = ticket(cx, &row)?;
        return Ok(Receipt::Duplicate(Some(row), ticket));
    }
    let row = filing.store(cx)?;
    remember(cx, fingerprint, Some(&row.id), DAY)?;
    let ticket = ticket(cx, &row)?;
    Ok(Receipt::Filed(row, ticket))
}

fn remember(cx: Context, fingerprint: &[u8], item: Option<&str>, span: Millis) -> Result<()> {
    let mut insert =
        cx.db.prepare_cached("REPLACE INTO deliveries (fingerprint, item, kept_until) VALUES (?, ?, ?)")?;
    Ok(insert.execute(params![fingerprint, item, cx.now + span]).map(drop)?)
}

fn ticket(cx: Context, row: &Row) -> Result<Option<String>> {
    if !row.answerable || row.closed.is_some() {
        return Ok(None);
    }
    let mut issue = cx.db.prepare_cached(
        "INSERT INTO tickets (ticket, item) VALUES (?, ?) ON CONFLICT (item) DO UPDATE SET item = item RETURNING ticket",
    )?;
    Ok(issue.query_row([&secrets::random_token()?, &row.id], |row| row.get(0))?)
}

pub fn with_ticket(cx: Context, ticket: &str) -> Result<Option<Row>> {
    let found = record::select(cx, "id = (SELECT item FROM tickets WHERE ticket = ?)", [ticket])?;
    Ok(found.into_iter().next().map(|record| record.row))
}

/// `wanted` is the item to file, or the reason why no review is wanted any more.
fn review(
    cx: Context,
    fingerprint: &[u8],
    pull: &PullRequest,
    wanted: std::result::Result<&Filing, &str>,
) -> Result<Receipt> {
    let known = cx.db.query_row("SELECT item, as_of FROM pull_requests WHERE key = ?", [&pull.key], |row| {
        Ok((row.get::<_, Option<ItemId>>(0)?, row.get::<_, Option<Millis>>(1)?))
    });
    let (item, as_of) = known.optional()?.unwrap_or_default();
    // By title too, for an item that was imported.
    let unclosed = "(id = ? OR title = ? COLLATE NOCASE) AND state != 'done' AND kind IN ('report', 'condition')
        ORDER BY seq DESC LIMIT 1";
    let open = record::select(cx, unclosed, params![item, pull.title])?.pop().map(|record| record.row);

    if cx.db.prepare_cached("SELECT 1 FROM deliveries WHERE fingerprint = ?")?.exists([fingerprint])? {
        return Ok(open.filter(|_| wanted.is_ok()).map_or(Receipt::Duplicate(None, None), Receipt::AlreadyOpen));
    }
    if pull.as_of.zip(as_of).is_some_and(|(this, newest)| this < newest) {
        return Ok(Receipt::Overtaken);
    }
    let receipt = match (wanted, open) {
        (Ok(_), Some(open)) => Receipt::AlreadyOpen(open),
        (Ok(filing), None) => Receipt::Filed(filing.store(cx)?, None),
        (Err(reason), Some(open)) => conditions::close(cx, &open.id, reason).map(|()| Receipt::Closed(open))?,
        (Err(_), None) => Receipt::NothingToClose,
    };
    let item = match &receipt {
        Receipt::Filed(row, _) | Receipt::AlreadyOpen(row) | Receipt::Closed(row) => Some(row.id.clone()),
        _ => item,
    };
    remember(cx, fingerprint, None, GITHUB_MEMORY)?;
    cx.db.execute(
        "DELETE FROM pull_requests
         WHERE kept_until <= ? AND NOT EXISTS (SELECT 1 FROM items WHERE id = item AND state != 'done')",
        [cx.now],
    )?;
    cx.db.execute(
        "REPLACE INTO pull_requests (key, item, as_of, kept_until) VALUES (?, ?, ?, ?)",
        params![pull.key, item, pull.as_of.or(as_of), cx.now + GITHUB_MEMORY],
    )?;
    Ok(receipt)
}
