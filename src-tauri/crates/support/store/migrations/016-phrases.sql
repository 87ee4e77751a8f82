-- Each English text that Roost wrote gets a column for its phrase: the catalogue's id and arguments, as JSON.
ALTER TABLE items ADD COLUMN title_phrase TEXT;
ALTER TABLE items ADD COLUMN ask_phrase TEXT;
ALTER TABLE items ADD COLUMN last_reply_phrase TEXT;
ALTER TABLE items ADD COLUMN closed_reason_phrase TEXT;
ALTER TABLE occurrences ADD COLUMN title_phrase TEXT;
ALTER TABLE occurrences ADD COLUMN ask_phrase TEXT;
ALTER TABLE occurrences ADD COLUMN body_phrase TEXT;
ALTER TABLE audit ADD COLUMN text_phrase TEXT;
ALTER TABLE board_versions ADD COLUMN summary_phrase TEXT;
ALTER TABLE connector_actions ADD COLUMN problem_phrase TEXT;
ALTER TABLE drop_mailboxes ADD COLUMN stale_phrase TEXT;
ALTER TABLE drop_writes ADD COLUMN error_phrase TEXT;

-- The options with their ids and phrases. It is null where each option's id is its label.
ALTER TABLE items ADD COLUMN choices TEXT;
-- The id of the option that was chosen as the answer.
ALTER TABLE items ADD COLUMN chosen TEXT;

-- A kanban card's options were Unblock or Specify, and Archive. An approval's were yes, then no.
UPDATE items SET choices = (
    SELECT json_group_array(json_object(
        'id', CASE WHEN need -> 'card' NOT NULL THEN lower(value) WHEN option.key = 0 THEN 'yes' ELSE 'no' END,
        'label', value))
    FROM json_each(options) option
) WHERE options != '[]' AND json_valid(need)
    AND coalesce(need -> 'card', need -> 'grant', need -> 'action', need -> 'widget', need -> 'letter') NOT NULL;

UPDATE items SET chosen = ifnull(
    (SELECT value ->> 'id' FROM json_each(choices) WHERE value ->> 'label' = answer COLLATE NOCASE),
    (SELECT value FROM json_each(options) WHERE value = answer)
) WHERE answer NOT NULL AND options != '[]';
