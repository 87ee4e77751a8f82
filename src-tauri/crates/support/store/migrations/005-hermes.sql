-- The kanban cards that an item waits for.
CREATE TABLE card_links (
    item    TEXT NOT NULL REFERENCES items (id) ON DELETE CASCADE,
    profile TEXT NOT NULL,
    board   TEXT NOT NULL,
    card    TEXT NOT NULL,
    -- Set once the kanban card has had its one chance to close the item.
    spent   INTEGER NOT NULL,
    PRIMARY KEY (item, profile, board, card)
) STRICT;

CREATE INDEX card_links_waiting ON card_links (item) WHERE NOT spent;

-- Answers to a kanban card's row whose Hermes command has been started, and is not known to have ended.
CREATE TABLE card_answers (
    item        TEXT PRIMARY KEY REFERENCES items (id) ON DELETE CASCADE,
    -- The kanban board's last event before the command was started.
    after_event INTEGER NOT NULL
) STRICT;

-- What has been imported from the Hermes plugins.
CREATE TABLE imported (
    -- Such as 'session:ID' or 'setting:done_days'.
    key   TEXT PRIMARY KEY,
    -- For a session, the item that it became and the title that it had.
    item  TEXT REFERENCES items (id) ON DELETE SET NULL,
    title TEXT
) STRICT;

CREATE INDEX imported_by_item ON imported (item);
