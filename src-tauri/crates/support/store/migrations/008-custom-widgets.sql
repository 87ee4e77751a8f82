-- What is known and decided about each folder in board/widgets. Hashes cover all of a widget's files.
CREATE TABLE custom_widgets (
    name           TEXT PRIMARY KEY,
    created_by     TEXT NOT NULL,
    -- The content that was last seen, and who wrote it.
    seen           TEXT NOT NULL,
    changed_by     TEXT NOT NULL,
    approved       TEXT,
    approved_at    INTEGER,
    rejected       TEXT,
    -- The hash of each file, as JSON, to say which have changed since the last approval.
    seen_files     TEXT NOT NULL,
    approved_files TEXT NOT NULL
) STRICT;
