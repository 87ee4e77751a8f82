-- The bindings that the person has let a custom widget read, and those of an agent's that wait for approval.
-- Both are JSON arrays. A binding that is on the board and does not wait counts as allowed.
ALTER TABLE custom_widgets ADD COLUMN allowed TEXT NOT NULL DEFAULT '[]';
ALTER TABLE custom_widgets ADD COLUMN unapproved TEXT NOT NULL DEFAULT '[]';
