-- The agent and the folder that a conversation about the item uses. NULL stands for the default.
ALTER TABLE items ADD COLUMN agent TEXT;
ALTER TABLE items ADD COLUMN cwd TEXT;
-- For the kind 'permission', the item in whose conversation it was asked.
ALTER TABLE items ADD COLUMN parent TEXT;
-- What the row says of its conversation.
ALTER TABLE items ADD COLUMN working INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN last_reply TEXT;

CREATE INDEX items_working ON items (id) WHERE working;

CREATE TABLE conversations (
    item       TEXT PRIMARY KEY REFERENCES items (id) ON DELETE CASCADE,
    -- Tells Roost's MCP server which conversation a call comes from.
    token      TEXT NOT NULL UNIQUE,
    -- The agent's own id for the session, and the agent that it belongs to.
    session    TEXT,
    session_of TEXT,
    -- The occurrence of the item that the session was last briefed on, or 0.
    briefed    INTEGER NOT NULL DEFAULT 0,
    -- The model that the person picked.
    model      TEXT,
    offer      TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE lines (
    item   TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    entry  TEXT NOT NULL,
    PRIMARY KEY (item, number)
) STRICT;

CREATE TABLE queue (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    item    TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    message TEXT NOT NULL
) STRICT;
