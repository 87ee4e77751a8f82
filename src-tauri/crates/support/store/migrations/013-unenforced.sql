-- The agent to which the person lets this conversation send Ask and Plan, although they are not enforced on it.
ALTER TABLE conversations ADD COLUMN unenforced_for TEXT;
