-- The versions of the board that are kept. The highest is the present one.
CREATE TABLE board_versions (
    version     INTEGER PRIMARY KEY,
    -- Random. Lets a process check that its cached board is exactly this version.
    stamp       INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    actor       TEXT NOT NULL,
    summary     TEXT NOT NULL,
    -- The versions whose tabs undo and redo would bring back from here.
    undo_to     INTEGER,
    redo_to     INTEGER,
    -- The tabs' slugs in the document's order, and its prefs, as JSON.
    outline     TEXT NOT NULL,
    differences TEXT NOT NULL
) STRICT;

-- A tab as it was from one version until just before another. An edit writes only the tabs that it changes.
CREATE TABLE board_tabs (
    slug  TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER,
    tab   TEXT NOT NULL
) STRICT;

CREATE INDEX board_tabs_by_end ON board_tabs (until, slug);

-- Approvals of custom widgets, and grants of connectors. They have no versions, so undo cannot reach them.
CREATE TABLE board_approvals (
    name  TEXT PRIMARY KEY,
    entry TEXT NOT NULL
) STRICT;

CREATE TABLE board_grants (
    name  TEXT PRIMARY KEY,
    entry TEXT NOT NULL
) STRICT;

-- What a widget keeps apart from the document, such as the text of a note.
CREATE TABLE board_state (
    widget  TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    blob    TEXT NOT NULL
) STRICT;

-- The latest runs of the jobs under `roost run` and `roost ping`.
CREATE TABLE job_runs (
    id    INTEGER PRIMARY KEY,
    job   TEXT NOT NULL,
    at    INTEGER NOT NULL,
    every INTEGER,
    -- NULL for a run that went well.
    error TEXT
) STRICT;
