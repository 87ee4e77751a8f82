//! Full-text search over everything ever filed.

mod excerpts;
mod upkeep;
mod words;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub use excerpts::Excerpts;
use roost_i18n::t;
use roost_protocol::query::Query;
use roost_protocol::{Error, Found, ItemId};
use roost_store::Result;
use rusqlite::{params, params_from_iter};
pub use upkeep::{compact, rebuild, without_merging};
pub(crate) use upkeep::{has_unassigned_entries, renew};

use crate::Context;
use crate::filters::Condition;

/// Terms beyond these narrow nothing in practice, and only cost time.
const MOST_TERMS: usize = 32;
/// Once the filters have rejected this many matches, it is quicker to list the items that fit than to test each match.
const MOST_REJECTED: usize = 1_000;

/// Text in the form that the index takes.
pub(crate) struct Indexed {
    head: String,
    body: String,
}

impl Indexed {
    /// Indexes a request for permission. Its diff quotes a file, which an agent could reconstruct by searching,
    /// so the lines that a diff keeps or removes are left out.
    pub(crate) fn of_request<'a>(head: impl IntoIterator<Item = &'a str>, body: &str) -> Self {
        let mut in_diff = false;
        let is_sent = |line: &&str| {
            if line.starts_with("```") {
                in_diff = line.trim_start_matches('`') == "diff";
            }
            !in_diff || line.starts_with('+')
        };
        Self::new(head, &body.lines().filter(is_sent).collect::<Vec<_>>().join("\n"))
    }

    pub fn new<'a>(head: impl IntoIterator<Item = &'a str>, body: &str) -> Self {
        Self { head: words::split(&head.into_iter().collect::<Vec<_>>().join(" ")), body: words::split(body) }
    }

    /// Returns whether a search for these words would find this text.
    pub(crate) fn holds(&self, words: &str) -> bool {
        let is_in = |text: &str, (term, is_whole): &(String, bool)| words::find(text, term, *is_whole).is_some();
        let terms = terms(words);
        !terms.is_empty() && terms.iter().all(|term| is_in(&self.head, term) || is_in(&self.body, term))
    }
}

pub(crate) fn add(cx: Context, item: i64, text: &Indexed) -> Result<()> {
    add_occurrence(cx, item, None, text)
}

pub(crate) fn add_occurrence(cx: Context, item: i64, number: Option<u32>, text: &Indexed) -> Result<()> {
    cx.db.prepare_cached("INSERT INTO search_rows (item, occurrence) VALUES (?, ?)")?.execute(params![item, number])?;
    let row = cx.db.last_insert_rowid();
    cx.db
        .prepare_cached("INSERT INTO search (rowid, head, body) VALUES (?, ?, ?)")?
        .execute(params![row, text.head, text.body])?;
    Ok(())
}

pub(crate) fn remove(cx: Context, item: i64) -> Result<()> {
    remove_entries(cx, "DELETE FROM search_rows WHERE item = ? RETURNING row", [item])
}

pub(crate) fn remove_occurrences(cx: Context, item: i64, numbers: RangeInclusive<u32>) -> Result<()> {
    let statement = "DELETE FROM search_rows WHERE item = ? AND occurrence BETWEEN ? AND ? RETURNING row";
    remove_entries(cx, statement, params![item, numbers.start(), numbers.end()])
}

fn remove_entries(cx: Context, statement: &str, values: impl rusqlite::Params) -> Result<()> {
    let mut entries = cx.db.prepare_cached(statement)?;
    for row in entries.query_map(values, |row| row.get(0))?.collect::<rusqlite::Result<Vec<i64>>>()? {
        cx.db.prepare_cached("DELETE FROM search WHERE rowid = ?")?.execute([row])?;
    }
    Ok(())
}

/// Items that fit the query's filters and hold all its words. A word matches the start of one; quotes make a phrase.
pub fn search(cx: Context, text: &str, limit: usize) -> Result<Found> {
    if text.trim().is_empty() {
        return Err(Error::invalid(t!("error-search-blank")).into());
    }
    search_for(cx, &Query::parse(text), limit)
}

fn filtered(cx: Context, Condition { sql, values }: &Condition, limit: usize) -> Result<Found> {
    let mut query = cx.db.prepare(&format!("SELECT id FROM items WHERE {sql} ORDER BY seq DESC"))?;
    let mut ids = query.query_map(params_from_iter(values), |row| row.get(0))?;
    Ok(Found { ids: ids.by_ref().take(limit).collect::<rusqlite::Result<_>>()?, more: ids.next().is_some() })
}

pub(crate) fn search_for(cx: Context, Query { filters, words }: &Query, limit: usize) -> Result<Found> {
    let condition = Condition::of(filters, cx.now, None)?;
    if words.is_empty() {
        return filtered(cx, &condition, limit);
    }
    let mut ids: Vec<ItemId> = Vec::new();
    let mut found = HashSet::new();
    if let Some(record) = crate::record::by_id(cx, &words.as_str().into())? {
        found.insert(record.seq);
        ids.extend(condition.admit(cx, "seq", record.seq.into())?);
    }
    let Some(expression) = expression(words) else { return Ok(Found::default()) };
    let mut matches = cx.db.prepare_cached(
        "SELECT item FROM search JOIN search_rows ON row = search.rowid WHERE search MATCH ? ORDER BY search.rowid DESC",
    )?;
    let mut fitting: Option<HashSet<i64>> = None;
    for expression in [format!("head : ({expression})"), expression] {
        for seq in matches.query_map([expression], |row| row.get::<_, i64>(0))? {
            let seq = seq?;
            if fitting.is_none() && found.len() - ids.len() > MOST_REJECTED {
                fitting = Some(condition.all(cx)?);
            }
            if fitting.as_ref().is_some_and(|fitting| !fitting.contains(&seq)) || !found.insert(seq) {
                continue;
            }
            let Some(id) = condition.admit(cx, "seq", seq.into())? else { continue };
            if ids.len() == limit {
                return Ok(Found { ids, more: true });
            }
            ids.push(id);
        }
    }
    Ok(Found { ids, more: false })
}

/// Each word or phrase in the form that the index takes, and whether it must match whole.
fn terms(text: &str) -> Vec<(String, bool)> {
    let terms = text.split(['"', '“', '”']).enumerate().flat_map(|(index, part)| {
        let quoted = index % 2 == 1;
        part.split(move |c: char| !quoted && c.is_whitespace()).map(words::split).map(move |words| (words, quoted))
    });
    let with_wholeness = |(words, quoted): (String, bool)| {
        // A single letter is not used as a prefix, since it would match too many words.
        let is_whole = quoted || words.rsplit(' ').next().is_some_and(|last| last.chars().count() < 2);
        (words, is_whole)
    };
    terms.filter(|(words, _)| !words.is_empty()).take(MOST_TERMS).map(with_wholeness).collect()
}

/// An FTS5 query. Splitting leaves no quote or operator in a term, so typed text stays text.
fn expression(text: &str) -> Option<String> {
    let phrase = |(words, is_whole): (String, bool)| format!("\"{words}\"{}", if is_whole { "" } else { "*" });
    let phrases: Vec<String> = terms(text).into_iter().map(phrase).collect();
    (!phrases.is_empty()).then(|| phrases.join(" AND "))
}
