-- Two more kinds of item: a 'condition' is listed under Needs you, and a 'chat' under Chats.
-- A report becomes a condition while its conversation waits. `need` says why, as JSON.
ALTER TABLE items ADD COLUMN need TEXT;
-- Why Roost closed the item by itself.
ALTER TABLE items ADD COLUMN closed_reason TEXT;

-- What is wrong just now, and the item that stands for it.
CREATE TABLE conditions (
    key   TEXT PRIMARY KEY,
    item  TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    -- Tells a new occurrence from one that is merely seen again.
    stamp TEXT NOT NULL
) STRICT;

-- NULL stands for the default, until the first message.
ALTER TABLE conversations ADD COLUMN mode TEXT;
UPDATE conversations SET mode = 'agent';
-- The mode that the session's model was last told of.
ALTER TABLE conversations ADD COLUMN told_mode TEXT NOT NULL DEFAULT 'agent';

-- Calls that a hook has blocked, until the conversation has added them to its transcript.
CREATE TABLE blocked_calls (
    id   INTEGER PRIMARY KEY,
    item TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    call TEXT NOT NULL
) STRICT;

CREATE TABLE chats (
    key    TEXT PRIMARY KEY,
    item   TEXT REFERENCES items (id) ON DELETE SET NULL,
    -- When its state next changes with no event.
    due_at INTEGER,
    -- Its process, where that is watched.
    pid    INTEGER,
    -- Its name, its times and its short question, as JSON. Never its messages.
    chat   TEXT NOT NULL
) STRICT;

CREATE INDEX chats_due ON chats (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX chats_by_item ON chats (item);
CREATE INDEX chats_running ON chats (pid) WHERE pid IS NOT NULL;
CREATE INDEX search_rows_by_item ON search_rows (item);
