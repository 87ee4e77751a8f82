-- Undo, drafts and answers belong to a person. All that was stored before is the owner's, whose id is 1.

-- The person who closed or answered the item.
ALTER TABLE items ADD COLUMN person INTEGER;
UPDATE items SET person = 1 WHERE machine IS NULL AND (closed_by = 'window' OR held_until IS NOT NULL);

-- Each person's steps are numbered separately. The daemon clears them when it starts, so none is carried over.
DROP TABLE undo;
CREATE TABLE undo (
    person INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    item   INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    before TEXT NOT NULL,
    after  TEXT NOT NULL,
    PRIMARY KEY (person, step, item)
) STRICT;
CREATE INDEX undo_by_item ON undo (item);

-- What a person has open: drafts, their files, the selection.
CREATE TABLE personal (
    person INTEGER NOT NULL,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (person, name)
) STRICT;
INSERT INTO personal SELECT 1, substr(name, length('window.') + 1), value FROM memory WHERE name GLOB 'window.*';
DELETE FROM memory WHERE name GLOB 'window.*';
