CREATE TABLE drop_mailboxes (
    id           INTEGER PRIMARY KEY,
    place        TEXT NOT NULL,
    -- Saved before joining, so that a connection that was cut off resumes as the same worker.
    worker       TEXT NOT NULL,
    task         TEXT NOT NULL,
    joined       INTEGER NOT NULL DEFAULT 0,
    -- What the last successful refresh saw. `stale` is the error of the latest refresh, if it failed.
    peers        TEXT NOT NULL DEFAULT '[]',
    percent_full INTEGER,
    refreshed_at INTEGER,
    stale        TEXT
) STRICT;

CREATE TABLE drop_exchanges (
    id          INTEGER PRIMARY KEY,
    mailbox     INTEGER NOT NULL REFERENCES drop_mailboxes (id),
    agent       TEXT NOT NULL,
    terms       TEXT NOT NULL,
    conduct     TEXT NOT NULL,
    active      INTEGER NOT NULL,
    -- The place, the worker and the terms as they were at its first use.
    binding     TEXT,
    -- The last read by the agent, as dead_drop_status gives it.
    observation TEXT,
    wake_item   TEXT REFERENCES items (id) ON DELETE SET NULL,
    wakes       INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX drop_one_active ON drop_exchanges (agent) WHERE active;

-- The journal: one row for each send and each acknowledgement, stored before the call.
CREATE TABLE drop_writes (
    exchange     INTEGER NOT NULL REFERENCES drop_exchanges (id),
    key          TEXT NOT NULL,
    is_send      INTEGER NOT NULL,
    payload      TEXT NOT NULL,
    -- Who receives the answer to a question.
    asker        TEXT NOT NULL,
    approval     TEXT CHECK (approval IN ('waiting', 'given', 'refused')),
    attempts     INTEGER NOT NULL DEFAULT 0,
    lease        TEXT,
    result       TEXT,
    error        TEXT,
    acknowledged INTEGER NOT NULL DEFAULT 0,
    created_at   INTEGER NOT NULL,
    updated_at   INTEGER NOT NULL,
    PRIMARY KEY (exchange, key)
) STRICT;

CREATE TABLE drop_received (
    exchange     INTEGER NOT NULL REFERENCES drop_exchanges (id),
    id           TEXT NOT NULL,
    message      TEXT NOT NULL,
    arrived_at   INTEGER NOT NULL,
    -- Set once the agent has read it: to the id of the unattended run, or to '' in an attended turn.
    read_in      TEXT,
    -- How many turns were started for it, and whether one of them came to an end.
    wakes        INTEGER NOT NULL DEFAULT 0,
    settled      INTEGER NOT NULL DEFAULT 0,
    -- Whether it is an answer that has been delivered to the conversation or the person that asked.
    delivered    INTEGER NOT NULL DEFAULT 0,
    acknowledged INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (exchange, id)
) STRICT;

-- Permits. A hook leaves one for each of Hermes's calls that it allows, and that call uses it up.
CREATE TABLE drop_passes (
    id    INTEGER PRIMARY KEY,
    agent TEXT NOT NULL,
    tool  TEXT NOT NULL,
    run   TEXT,
    at    INTEGER NOT NULL
) STRICT;
