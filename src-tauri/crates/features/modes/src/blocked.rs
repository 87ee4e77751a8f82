//! Calls that a hook has blocked, stored until the conversation shows them. The agent may not mention them itself.

use roost_protocol::{Blocked, ItemId};
use roost_store::{Connection, Result};

pub fn add(db: &Connection, item: &ItemId, call: &Blocked) -> Result<()> {
    db.execute("INSERT INTO blocked_calls (item, call) VALUES (?, ?)", (item, roost_protocol::to_json(call)?))?;
    Ok(())
}

/// Oldest first.
pub fn take(db: &Connection, item: &ItemId) -> Result<Vec<Blocked>> {
    let mut query = db.prepare_cached("SELECT call FROM blocked_calls WHERE item = ? ORDER BY id")?;
    let calls = query.query_map([item], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>()?;
    if !calls.is_empty() {
        db.execute("DELETE FROM blocked_calls WHERE item = ?", [item])?;
    }
    calls.iter().map(|call| Ok(serde_json::from_str(call)?)).collect()
}
