-- The machines that this one attaches to. Their secrets are in the keyring.
CREATE TABLE machines (
    name      TEXT PRIMARY KEY,
    target    TEXT NOT NULL,
    -- The command that runs `roost` on that machine.
    command   TEXT NOT NULL,
    -- The timeout: how long it may be unreachable before an item is raised.
    patience  INTEGER NOT NULL,
    paired_at INTEGER NOT NULL,
    -- How far its change table has been followed, as JSON.
    cursor    TEXT,
    -- The link's state, as JSON.
    state     TEXT NOT NULL DEFAULT '"connecting"',
    version   TEXT,
    -- When the link was last known to be up.
    heard_at  INTEGER
) STRICT;

-- Set for a copy of another machine's item. Its id then ends in '@' and this name.
ALTER TABLE items ADD COLUMN machine TEXT;
-- The copy holds only the beginning of a long text.
ALTER TABLE items ADD COLUMN partial INTEGER NOT NULL DEFAULT 0;

CREATE INDEX items_by_machine ON items (machine) WHERE machine IS NOT NULL;

-- Queued changes to copies, kept until their machine confirms that it has received them.
CREATE TABLE wishes (
    seq     INTEGER PRIMARY KEY AUTOINCREMENT,
    machine TEXT NOT NULL,
    item    TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    wish    TEXT NOT NULL
) STRICT;

CREATE INDEX wishes_by_item ON wishes (item);

-- The machines that may attach to this one as its owner.
CREATE TABLE pairings (
    id            TEXT PRIMARY KEY,
    hashed_secret TEXT NOT NULL UNIQUE,
    label         TEXT NOT NULL,
    address       TEXT NOT NULL,
    paired_at     INTEGER NOT NULL,
    attached_at   INTEGER,
    -- The tags of the last batch of queued changes, which is sent again if its receipt is lost.
    granted       TEXT NOT NULL DEFAULT '[]'
) STRICT;
