-- The agent to which the person has let this conversation send Ask and Plan, although nothing holds it.
ALTER TABLE conversations ADD COLUMN unenforced_for TEXT;
