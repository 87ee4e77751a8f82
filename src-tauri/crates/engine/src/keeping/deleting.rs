//! Deletes items for good: their rows, their files, and what the database's free space holds of them.

use roost_api::{DeleteItems, Deleted, ItemId, Result, Which};
use roost_inbox::{Context, deleting, listing, search};
use roost_store::Durability::Synced;

use crate::Engine;

/// Other writers get their turn after this many.
const AT_ONCE: usize = 1_000;

impl Engine {
    pub(crate) fn delete_items(&self, DeleteItems { which, dry_run }: DeleteItems) -> Result<Deleted> {
        let mut chosen = self.read(|cx| {
            let (ids, kept) = match &which {
                Which::Named(references) => (deleting::named(cx, references)?, 0),
                Which::ClosedBefore(moment) => deleting::closed_before(cx, *moment)?,
            };
            let first = listing::rows(cx, &ids[..ids.len().min(1)])?.pop();
            Ok(Deleted { title: first.map(|row| row.title).unwrap_or_default(), ids, kept })
        })?;
        if dry_run || chosen.ids.is_empty() {
            return Ok(chosen);
        }
        let wanted = std::mem::take(&mut chosen.ids);
        match which {
            Which::Named(_) => chosen.ids = self.erase(|cx| deleting::named(cx, &wanted))?,
            Which::ClosedBefore(moment) => {
                for batch in wanted.chunks(AT_ONCE) {
                    chosen.ids.extend(self.erase(|cx| deleting::still_closed_before(cx, batch, moment))?);
                }
            }
        }
        // The items are gone whether or not there is room for this.
        if let Err(error) = self.write(Synced, |cx| overwriting(cx, search::compact)) {
            tracing::warn!("cannot compact the search index: {error}");
        }
        self.database.empty_log();
        Ok(chosen)
    }

    fn erase(&self, choose: impl FnOnce(Context) -> roost_store::Result<Vec<ItemId>>) -> Result<Vec<ItemId>> {
        let (ids, attached) = self.write(Synced, |cx| {
            let ids = choose(cx)?;
            overwriting(cx, |cx| deleting::delete(cx, &ids)).map(|attached| (ids, attached))
        })?;
        roost_agents::files::remove(&self.home, &ids, &attached);
        Ok(ids)
    }
}

/// Has SQLite zero the space that `work` frees.
fn overwriting<T>(cx: Context, work: impl FnOnce(Context) -> roost_store::Result<T>) -> roost_store::Result<T> {
    cx.db.pragma_update(None, "secure_delete", true)?;
    let result = work(cx);
    cx.db.pragma_update(None, "secure_delete", false)?;
    result
}
