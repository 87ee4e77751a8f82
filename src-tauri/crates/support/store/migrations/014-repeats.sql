-- The occurrence has the body and the reply notes of the next one, and does not store them itself.
ALTER TABLE occurrences ADD COLUMN as_next INTEGER NOT NULL DEFAULT 0;
-- The occurrence that an entry of the index is for: NULL for an answer or a message, and 0 where that is not known.
ALTER TABLE search_rows ADD COLUMN occurrence INTEGER;

UPDATE search_rows SET occurrence = CASE WHEN entries = count THEN place WHEN count > 1 THEN 0 WHEN place = 1 THEN 1 END
FROM (
    SELECT row AS entry, count, row_number() OVER (PARTITION BY item ORDER BY row) AS place,
        count(*) OVER (PARTITION BY item) AS entries
    FROM search_rows JOIN items ON seq = item WHERE machine IS NULL
) WHERE row = entry;

DROP INDEX search_rows_by_item;
CREATE INDEX search_rows_by_item ON search_rows (item, occurrence);

UPDATE occurrences SET as_next = 1, reply_notes = '', body = '' WHERE rowid IN (
    SELECT filed.rowid FROM items
    JOIN occurrences filed ON filed.item = seq
    JOIN occurrences next ON next.item = seq AND next.number = filed.number + 1
    WHERE count > 1 AND next.reply_notes = filed.reply_notes AND next.body = filed.body
);

CREATE INDEX occurrences_with_body ON occurrences (item, number) WHERE NOT as_next;

-- An occurrence that the next one repeats word for word needs no entry in the index.
CREATE TABLE spare_entries AS
SELECT row FROM occurrences filed
JOIN occurrences next ON next.item = filed.item AND next.number = filed.number + 1
JOIN search_rows ON search_rows.item = filed.item AND occurrence = filed.number
WHERE filed.as_next AND (next.title, next.source, next.ask) IS (filed.title, filed.source, filed.ask);

DELETE FROM search WHERE rowid IN spare_entries;
DELETE FROM search_rows WHERE row IN spare_entries;
INSERT INTO search (search) SELECT 'optimize' FROM spare_entries LIMIT 1;
DROP TABLE spare_entries;

-- Without these, deleting an item reads each of these tables whole.
CREATE INDEX items_by_parent ON items (parent) WHERE parent IS NOT NULL;
CREATE INDEX undo_by_item ON undo (item);
CREATE INDEX queue_by_item ON queue (item);
CREATE INDEX conditions_by_item ON conditions (item);
CREATE INDEX deliveries_by_item ON deliveries (item);
CREATE INDEX pull_requests_by_item ON pull_requests (item);
