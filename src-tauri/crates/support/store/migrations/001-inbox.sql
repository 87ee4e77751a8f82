-- Times are milliseconds since the Unix epoch.

CREATE TABLE items (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    -- 'question' rows are listed under Needs you, 'report' rows under Inbox.
    kind         TEXT NOT NULL,
    type         TEXT NOT NULL,
    title        TEXT NOT NULL,
    source       TEXT NOT NULL,
    -- NULL stands for the type's default.
    ask          TEXT,
    options      TEXT NOT NULL,
    key          TEXT,
    count        INTEGER NOT NULL DEFAULT 1,
    created_at   INTEGER NOT NULL,
    active_at    INTEGER NOT NULL,
    seen_at      INTEGER,
    -- Why the person has yet to be notified: 'filed' or 'woke'.
    alert        TEXT,
    -- When notify_command was last run for it.
    relayed_at   INTEGER,
    -- Set where the expiry was given as a duration, which can start again.
    lifetime     INTEGER,
    collected_at INTEGER,

    state        TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'snoozed', 'done')),
    wake_at      INTEGER CHECK ((wake_at IS NOT NULL) = (state = 'snoozed')),
    snooze_note  TEXT,
    expires_at   INTEGER,
    answer       TEXT,
    held_until   INTEGER,
    closed_at    INTEGER CHECK ((closed_at IS NOT NULL) = (state = 'done')),
    closed_by    TEXT CHECK ((closed_by IS NOT NULL) = (state = 'done')),
    outcome      TEXT CHECK ((outcome IS NOT NULL) = (state = 'done'))
) STRICT;

CREATE INDEX items_open ON items (kind, active_at, seq, seen_at, id, state) WHERE state = 'open';
CREATE INDEX items_by_title ON items (title COLLATE NOCASE);
CREATE INDEX items_by_key ON items (key) WHERE key IS NOT NULL AND state != 'done';
CREATE INDEX items_waking ON items (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX items_closed ON items (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX items_expiring ON items (expires_at) WHERE expires_at IS NOT NULL AND state != 'done';
CREATE INDEX items_held ON items (held_until) WHERE held_until IS NOT NULL;
CREATE INDEX items_to_announce ON items (active_at) WHERE alert IS NOT NULL;

-- Long texts live here, away from the rows that lists read.
CREATE TABLE occurrences (
    item        INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    title       TEXT NOT NULL,
    source      TEXT NOT NULL,
    ask         TEXT,
    reply_notes TEXT NOT NULL,
    body        TEXT NOT NULL,
    PRIMARY KEY (item, number)
) STRICT;

-- Text is split into words before it gets here, so the tokenizer only has to find the spaces.
CREATE VIRTUAL TABLE search USING fts5 (
    head, body, content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '2'
);

CREATE TABLE search_rows (
    row  INTEGER PRIMARY KEY,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE
) STRICT;

CREATE TABLE undo (
    step   INTEGER NOT NULL,
    item   INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    before TEXT NOT NULL,
    after  TEXT NOT NULL,
    PRIMARY KEY (step, item)
) STRICT;

CREATE TABLE changes (
    seq     INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    topic   TEXT NOT NULL,
    subject TEXT NOT NULL
) STRICT;

CREATE TABLE memory (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
