-- Jobs that are expected to report in.
CREATE TABLE heartbeats (
    name      TEXT PRIMARY KEY,
    -- NULL once it has been reported as overdue.
    due_at    INTEGER,
    -- Its interval, its command and its last signs of life, as JSON.
    heartbeat TEXT NOT NULL
) STRICT;

CREATE INDEX heartbeats_due ON heartbeats (due_at) WHERE due_at IS NOT NULL;

-- What the webhook has lately been sent, so that a retry files nothing.
CREATE TABLE deliveries (
    fingerprint BLOB PRIMARY KEY,
    item        TEXT REFERENCES items (id) ON DELETE CASCADE,
    kept_until  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX deliveries_lapsing ON deliveries (kept_until);

-- Whoever holds an item's ticket may collect its answer through the webhook.
CREATE TABLE tickets (
    ticket TEXT PRIMARY KEY,
    item   TEXT NOT NULL UNIQUE REFERENCES items (id) ON DELETE CASCADE
) STRICT;

CREATE TABLE pull_requests (
    key        TEXT PRIMARY KEY,
    -- The item that asks for its review.
    item       TEXT REFERENCES items (id) ON DELETE SET NULL,
    -- GitHub's time of the newest event that was acted on.
    as_of      INTEGER,
    kept_until INTEGER NOT NULL
) STRICT;
