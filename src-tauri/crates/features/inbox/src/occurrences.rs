//! Storing each filing of an item. A body that repeats unchanged is stored and indexed once, with its latest filing.

use roost_protocol::Millis;
use roost_store::Result;
use rusqlite::{OptionalExtension, params};

use crate::Context;
use crate::search::{self, Indexed};

pub(crate) struct Texts<'a> {
    pub title: &'a str,
    pub source: &'a str,
    pub ask: Option<&'a str>,
    pub key: Option<&'a str>,
    pub reply_notes: &'a str,
    pub body: &'a str,
    pub indexed: &'a Indexed,
}

pub(crate) fn add(cx: Context, item: i64, number: u32, texts: &Texts) -> Result<()> {
    let mut insert = cx.db.prepare_cached(
        "INSERT INTO occurrences (item, number, at, title, source, ask, reply_notes, body, as_next)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let Texts { title, source, ask, key, reply_notes, body, indexed } = *texts;
    let Some((at, old_title, old_source, old_ask)) = with_same_body(cx, item, number - 1, texts)? else {
        insert.execute(params![item, number, cx.now, title, source, ask, reply_notes, body, false])?;
        return search::add_occurrence(cx, item, Some(number), indexed);
    };
    // The row that holds the body takes the new number. Emptying it would leave a hole in its page.
    cx.db
        .prepare_cached(
            "UPDATE occurrences SET number = ?2, at = ?3, title = ?4, source = ?5, ask = ?6
             WHERE item = ?1 AND number = ?2 - 1",
        )?
        .execute(params![item, number, cx.now, title, source, ask])?;
    insert.execute(params![item, number - 1, at, old_title, old_source, old_ask, "", "", true])?;
    search::remove_occurrences(cx, item, number - 1..=number - 1)?;
    if (old_title.as_str(), old_source.as_str(), old_ask.as_deref()) != (title, source, ask) {
        let head = [old_title.as_str(), old_source.as_str()].into_iter().chain(old_ask.as_deref()).chain(key);
        search::add_occurrence(cx, item, Some(number - 1), &Indexed::new(head, ""))?;
    }
    search::add_occurrence(cx, item, Some(number), indexed)
}

/// When an occurrence was filed, and its title, source and ask.
type Head = (Millis, String, String, Option<String>);

fn with_same_body(cx: Context, item: i64, number: u32, texts: &Texts) -> Result<Option<Head>> {
    if number == 0 {
        return Ok(None);
    }
    let mut query = cx.db.prepare_cached(
        "SELECT at, title, source, ask FROM occurrences WHERE item = ? AND number = ? AND reply_notes = ? AND body = ?",
    )?;
    Ok(query.query_row(params![item, number, texts.reply_notes, texts.body], |row| row.try_into()).optional()?)
}

/// Before the latest occurrence gets another body, gives the present one to the occurrences that share it.
pub(crate) fn set_latest_apart(cx: Context, id: &str, new_body: &str) -> Result<()> {
    cx.db.execute(
        "UPDATE occurrences SET as_next = 0, reply_notes = latest.reply_notes, body = latest.body
         FROM items JOIN occurrences latest ON latest.item = seq AND latest.number = count
         WHERE id = ? AND latest.body != ? AND occurrences.item = seq AND occurrences.number = count - 1
            AND occurrences.as_next",
        [id, new_body],
    )?;
    Ok(())
}
