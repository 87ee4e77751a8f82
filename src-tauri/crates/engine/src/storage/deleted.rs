//! The list of deleted items. It is a file beside the database, so that a restore cannot undo a deletion.
//!
//! A line holds an item's id and creation time. If only old repeats were deleted, it also holds the number of the last
//! one and the time before which they were filed.

use std::io::{self, Write};
use std::path::PathBuf;

use roost_inbox::thinning::{self, OldRepeats};
use roost_inbox::{Context, deleting, search};
use roost_protocol::{ItemId, Millis, Result};
use roost_store::{Database, Durability, Home, files, private, settings, unreadable, unwritable};

fn path(home: &Home) -> PathBuf {
    home.path().join("deleted.txt")
}

pub(super) struct Entry {
    id: ItemId,
    created_at: Millis,
    repeats: Option<(u32, Millis)>,
}

impl Entry {
    /// Returns `None` if there is no such item.
    pub fn of(cx: Context, id: &ItemId, repeats: Option<&OldRepeats>) -> roost_store::Result<Option<Self>> {
        let repeats = repeats.map(|old| (old.last, old.before));
        Ok(deleting::created_at(cx, id)?.map(|created_at| Self { id: id.to_owned(), created_at, repeats }))
    }

    fn line(&self) -> String {
        let repeats = self.repeats.map(|(last, before)| format!(" {last} {before}")).unwrap_or_default();
        format!("{} {}{repeats};\n", self.id, self.created_at)
    }

    /// Rejects a line without its semicolon: it was truncated, and could be misread as deleting the whole item.
    fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.strip_suffix(';')?.split(' ').collect();
        let (id, created_at, repeats) = match words[..] {
            [id, created_at] => (id, created_at, None),
            [id, created_at, last, before] => (id, created_at, Some((last.parse().ok()?, before.parse().ok()?))),
            _ => return None,
        };
        Some(Self { id: id.into(), created_at: created_at.parse().ok()?, repeats })
    }

    /// Returns whether the database contains the deleted item again or, for an entry about repeats, those repeats.
    fn is_back(&self, cx: Context) -> roost_store::Result<bool> {
        let Some((last, _)) = self.repeats else { return self.is_in(cx) };
        let old = "SELECT 1 FROM occurrences JOIN items ON seq = item WHERE id = ?1 AND number <= ?2";
        Ok(self.is_in(cx)? && cx.db.prepare_cached(old)?.exists((&self.id, last))?)
    }

    fn is_in(&self, cx: Context) -> roost_store::Result<bool> {
        Ok(deleting::created_at(cx, &self.id)? == Some(self.created_at))
    }
}

/// Call it before the commit, so that no deletion goes unlisted.
pub(super) fn append(home: &Home, entries: &[Entry]) -> Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    // The first line feed ends a line that an earlier write left unfinished.
    let text: String = std::iter::once("\n".to_owned()).chain(entries.iter().map(Entry::line)).collect();
    let file = private().create(true).append(true).open(path(home));
    let written = file.and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_data()));
    written.map_err(|error| unwritable(&path(home), &error))
}

fn read(home: &Home) -> Result<Vec<Entry>> {
    match std::fs::read(path(home)) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).lines().filter_map(Entry::parse).collect()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(unreadable(&path(home), &error)),
    }
}

/// Applies `home`'s deletions to the backup in `staged`, which is not yet in use. Returns the number of items deleted.
pub fn delete_again(home: &Home, staged: &Home) -> Result<usize> {
    let (entries, settings) = (read(home)?, settings::load_file(staged));
    Database::open(staged)?.write(Durability::Synced, |db| {
        let cx = Context { db, now: crate::engine::system_clock()(), settings: &settings };
        search::without_merging(cx, || {
            let (mut items, changes_before) = (Vec::new(), db.total_changes());
            for entry in &entries {
                match entry.repeats {
                    _ if !entry.is_in(cx)? => {}
                    Some((last, before)) => {
                        thinning::thin_again(cx, &OldRepeats { id: entry.id.clone(), last, before })?
                    }
                    None => items.push(entry.id.clone()),
                }
            }
            items.sort();
            items.dedup();
            deleting::delete(cx, &items)?;
            if db.total_changes() != changes_before && search::compact(cx, true)? {
                while search::compact(cx, false)? {}
            }
            Ok(items.len())
        })
    })
}

/// Removes from the list whatever the person has deliberately brought back by importing it.
pub fn forget_imported(home: &Home) -> Result<()> {
    let (entries, settings) = (read(home)?, settings::load_file(home));
    if entries.is_empty() {
        return Ok(());
    }
    let text = Database::open(home)?.read(|db| {
        let mut text = String::new();
        for entry in &entries {
            if !entry.is_back(Context { db, now: 0, settings: &settings })? {
                text.push_str(&entry.line());
            }
        }
        Ok(text)
    })?;
    files::replace(&path(home), text, Durability::Synced).map_err(|error| unwritable(&path(home), &error))
}
