-- Who filed the item: NULL for a script, 'roost' for a warning of Roost's own, or 'agent:' and an agent's key.
ALTER TABLE items ADD COLUMN filed_by TEXT;
-- The key of the agent that closed it.
ALTER TABLE items ADD COLUMN closed_by_agent TEXT;
-- Something has asked for the item's answer, so a repeat may no longer reword it.
ALTER TABLE items ADD COLUMN awaited INTEGER NOT NULL DEFAULT 0;
-- Set if it was snoozed by an agent that neither filed it nor talks about it, so that a repeat wakes it.
ALTER TABLE items ADD COLUMN snooze_yields INTEGER NOT NULL DEFAULT 0;
-- When its conversation last had news. A row under Needs you keeps its active_at, which orders the list.
ALTER TABLE items ADD COLUMN news_at INTEGER;
-- How often notify_command has been tried for it without success, and when it is tried next.
ALTER TABLE items ADD COLUMN relay_tries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN relay_again_at INTEGER;

UPDATE items SET awaited = 1 WHERE id IN (SELECT item FROM tickets);
UPDATE items SET filed_by = 'roost'
WHERE kind = 'report' AND source = 'Roost' AND machine IS NULL
    AND (key = 'roost.notify_command' OR title LIKE '% was paired as an operator');

-- The fingerprint of what was posted. The `fingerprint` column is that of its key or Idempotency-Key, if it has one.
ALTER TABLE deliveries ADD COLUMN content BLOB;

-- The jobs under `roost run` and `roost ping`. One that is missing here, yet has a heartbeat or a row, is a script's.
CREATE TABLE job_owners (
    name   TEXT PRIMARY KEY,
    -- As items.filed_by.
    owner  TEXT,
    -- A hash of the command and the folder with which its owner last ran it. The command itself may hold a password.
    launch BLOB
) STRICT;
