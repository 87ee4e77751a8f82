-- The bindings that the person has let a custom widget read, and those that an agent added and that await approval.
-- Both are JSON arrays. A binding that is on the board and does not wait counts as allowed.
ALTER TABLE custom_widgets ADD COLUMN allowed TEXT NOT NULL DEFAULT '[]';
ALTER TABLE custom_widgets ADD COLUMN unapproved TEXT NOT NULL DEFAULT '[]';
