//! Resolves an id or a title that a person typed to one item.

use roost_i18n::t;
use roost_protocol::{Error, Reference, Row};
use roost_store::Result;
use unicode_normalization::UnicodeNormalization;

use crate::Context;
use crate::record::{self, Record};

/// Finds an item by id, else by title. Jobs reuse their titles, so among several the one that
/// `suits` the command wins, if there is just one. Another machine's item is found by id alone, so that
/// another machine's titles cannot make a local script's reference ambiguous.
pub(crate) fn resolve(cx: Context, reference: &Reference, suits: impl Fn(&Row) -> bool) -> Result<Record> {
    let reference = roost_text::line(reference.as_str());
    if let Some(record) = record::by_id(cx, &reference.to_ascii_lowercase().into())? {
        return Ok(record);
    }
    // A title from a macOS file name has decomposed accents (NFD), while typed text has composed ones (NFC).
    let spellings = [reference.clone(), reference.nfc().collect(), reference.nfd().collect()];
    let mut matches =
        record::select(cx, "title COLLATE NOCASE IN (?, ?, ?) AND machine IS NULL ORDER BY seq DESC", spellings)?;
    let mut narrow = |keep: &dyn Fn(&Row) -> bool| {
        if matches.iter().any(|record| keep(&record.row)) {
            matches.retain(|record| keep(&record.row));
        }
    };
    narrow(&|row| row.title == reference);
    narrow(&suits);

    let reference = roost_text::shorten(&reference, crate::MAX_TITLE);
    if matches.len() > 1 {
        let mut ids: Vec<&str> = matches.iter().take(10).map(|record| record.row.id.local()).collect();
        ids.extend((matches.len() > ids.len()).then_some("…"));
        return Err(Error::invalid(t!("error-item-ambiguous", reference = reference, ids = ids.join(", "))).into());
    }
    Ok(matches.pop().ok_or_else(|| Error::not_found(t!("error-item-unknown", reference = reference)))?)
}

pub(crate) fn is_unclosed(row: &Row) -> bool {
    row.closed.is_none()
}
