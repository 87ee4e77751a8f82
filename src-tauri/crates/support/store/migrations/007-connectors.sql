-- What Roost knows of a connector besides its grant, which is in board_grants. Never its definition.
CREATE TABLE connectors (
    name  TEXT PRIMARY KEY,
    -- Its tools as last listed, who wants which, and the terms on the grant form, as JSON.
    state TEXT NOT NULL,
    -- When its grant lapses.
    due_at INTEGER
) STRICT;

-- Every mutation that was asked for. A status only moves forward.
CREATE TABLE connector_actions (
    id           TEXT PRIMARY KEY,
    connector    TEXT NOT NULL,
    tool         TEXT NOT NULL,
    args         TEXT NOT NULL,
    requested_by TEXT NOT NULL,
    expires_at   INTEGER NOT NULL,
    item         TEXT,
    status       TEXT NOT NULL,
    result       TEXT,
    problem      TEXT
) STRICT;

CREATE INDEX connector_actions_by_status ON connector_actions (status);

-- Only ever appended to.
CREATE TABLE audit (
    seq        INTEGER PRIMARY KEY,
    at         INTEGER NOT NULL,
    subject    TEXT NOT NULL,
    event      TEXT NOT NULL,
    asked_by   TEXT,
    decided_by TEXT,
    text       TEXT NOT NULL
) STRICT;
