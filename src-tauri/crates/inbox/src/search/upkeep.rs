//! Work on the index as a whole.

use roost_store::Result;

use super::{Indexed, add};
use crate::Context;

/// Fills an empty index from the items, their answers and their conversations, in the order in which they came.
pub fn rebuild(cx: Context) -> Result<()> {
    let mut texts = cx.db.prepare(
        "SELECT at, seq, concat_ws(' ', occurrences.title, occurrences.source, occurrences.ask, key,
                (SELECT group_concat(value, ' ') FROM json_each(options))), body
            FROM occurrences JOIN items ON seq = item WHERE kind != 'chat' OR state = 'done'
         UNION ALL SELECT closed_at, seq, answer, '' FROM items WHERE outcome = 'answered' AND answer NOT NULL
         UNION ALL SELECT at, seq, '', ifnull(entry ->> '$.person.text', entry ->> '$.agent') AS said
            FROM lines JOIN items ON id = item WHERE said NOT NULL
         ORDER BY 1, 2",
    )?;
    let mut rows = texts.query([])?;
    while let Some(row) = rows.next()? {
        let (head, body): (String, String) = (row.get(2)?, row.get(3)?);
        add(cx, row.get(1)?, &Indexed::new([head.as_str()], &body))?;
    }
    Ok(())
}

/// The index only marks what is deleted. This writes it again without those words.
pub fn compact(cx: Context) -> Result<()> {
    Ok(cx.db.execute_batch("INSERT INTO search (search) VALUES ('optimize')")?)
}
