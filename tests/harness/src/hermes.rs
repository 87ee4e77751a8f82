//! Hermes's own files, made by the real Hermes, and what its old plugins would have left in them.

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use crate::{Scratch, installed, now};

const HOUR: f64 = 3_600.0;

impl Scratch {
    /// Runs the real `hermes`, and returns its output.
    #[track_caller]
    pub fn hermes(&self, arguments: &[&str]) -> String {
        self.run(installed("hermes"), arguments).text()
    }

    /// Creates a kanban card with these extra flags, and returns its id.
    #[track_caller]
    pub fn hermes_card(&self, title: &str, flags: &[&str]) -> String {
        let created = self.hermes(&[&["kanban", "create", title, "--json"], flags].concat());
        serde_json::from_str::<Value>(&created).unwrap()["id"].as_str().unwrap().to_owned()
    }

    pub fn hermes_database(&self, name: &str) -> Connection {
        Connection::open(self.path(".hermes").join(name)).unwrap()
    }

    /// Adds to `config.yaml`, which is JSON here.
    pub fn configure_hermes(&self, key: &str, value: Value) {
        let mut config: Value = serde_json::from_str(&self.read(".hermes/config.yaml")).unwrap_or_default();
        config[key] = value;
        self.write(".hermes/config.yaml", config.to_string());
    }

    /// A Hermes that has been used with the inbox, Ball and modes plugins. It holds the open items
    /// "Weekly digest" (unread) and "Pick a vendor" (with a conversation), the snoozed "Renew the
    /// certificate", the done "Old news", a custom type, settings, one waiting chat and a default mode.
    /// `later_columns` adds those that versions after 0.19 have, and "Swept away", which Hermes archived itself.
    pub fn with_old_plugins(&self, later_columns: bool) {
        self.hermes(&["sessions", "list"]);
        let review = json!({ "emoji": "🔍", "label": "Review", "how": "Have {user} look it over." });
        let inbox =
            json!({ "user_name": "Ada", "morning_hour": 7, "watched_jobs": ["backup"], "types": { "review": review } });
        let ball = json!({ "stale_days": 3, "llm_judge": "no" });
        self.configure_hermes(
            "plugins",
            json!({ "entries": { "desktop-inbox": { "settings": inbox }, "ball": { "settings": ball } } }),
        );
        self.write(
            ".hermes/plugin-data/composer-modes/state.json",
            r#"{"version": 1, "default": "plan", "sessions": {}}"#,
        );
        let seconds = (now() / 1_000.0).floor();
        let snooze = json!({ "title": "", "wake_at": seconds + 48.0 * HOUR, "note": "After the freeze" });
        self.write(".hermes/inbox/snooze.json", json!({ "s_snoozed": snooze }).to_string());

        let db = self.hermes_database("state.db");
        let sessions =
            Sessions { db: &db, folder: self.path(".hermes/inbox").display().to_string(), at: seconds - 72.0 * HOUR };
        sessions.item(
            "s_unread",
            "📖 Weekly digest · Jan 5",
            "📖 Read",
            "Above\n\n---\n\n- Below",
            "Three things shipped. Say \"read\" to close it.",
        );
        sessions.item("s_snoozed", "✅ Renew the certificate · Jan 6 #2", "✅ Do", "It ends in March.", "Renew it?");
        sessions.item("s_done", "🔍 Old news · Jan 2", "🔍 Review", "Nothing much.", "Seen it?");
        sessions.item("s_first", "⚖️ Pick a vendor · Jan 7", "⚖️ Decide", "Acme or Zenith.", "Which one?");
        sessions.say("s_first", &[("user", "Who is cheaper?"), ("tool", "{}"), ("assistant", "Zenith is.")]);
        // Compression starts another session with the chat's start, a summary and its end.
        sessions.start("s_second", "⚖️ Pick a vendor · Jan 7 #2");
        db.execute_batch(
            "UPDATE sessions SET archived = 1 WHERE id IN ('s_snoozed', 's_done');
             UPDATE sessions SET end_reason = 'compression' WHERE id = 's_first';
             UPDATE sessions SET parent_session_id = 's_first' WHERE id = 's_second';
             INSERT INTO sessions (id, source, started_at, cwd, title) VALUES ('s_other', 'cli', 1, '/', 'No item');
             INSERT INTO messages (session_id, role, content, timestamp)
             SELECT 's_second', role, content, timestamp FROM messages WHERE session_id = 's_first' ORDER BY id LIMIT 2;",
        )
        .unwrap();
        let summary = ("user", "[CONTEXT COMPACTION — REFERENCE ONLY] Prices were compared.");
        sessions
            .say("s_second", &[summary, ("assistant", "Zenith is."), ("user", "And faster?"), ("assistant", "Acme.")]);
        if later_columns {
            sessions.item("s_swept", "💬 Swept away · Jan 1", "💬 Answer", "Still open.", "Well?");
            db.execute_batch(
                "ALTER TABLE sessions ADD COLUMN last_activity_at REAL;
                 ALTER TABLE sessions ADD COLUMN auto_archived INTEGER;
                 ALTER TABLE messages ADD COLUMN display_kind TEXT;
                 UPDATE sessions SET archived = 1, auto_archived = 1, last_activity_at = started_at + 7200 WHERE id = 's_swept';
                 INSERT INTO messages (session_id, role, content, timestamp) VALUES ('s_unread', 'user', 'Inbox item, woken', 1);
                 UPDATE messages SET display_kind = 'hidden' WHERE content LIKE 'Inbox item%';",
            )
            .unwrap();
        }

        self.write(".hermes/plugin-data/ball/data.db", "");
        self.hermes_database("plugin-data/ball/data.db")
            .execute_batch(
                "CREATE TABLE threads (key TEXT PRIMARY KEY, ball, state, since, updated, promise, note, label, lang);
                 INSERT INTO threads SELECT 'default:matrix:!room:example.org:', 'human', 'asked', at, at, NULL,
                     'Deploy now?', 'Ops room', 'en' FROM (SELECT strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', '-1 hour') AS at);",
            )
            .unwrap();
    }
}

struct Sessions<'a> {
    db: &'a Connection,
    folder: String,
    at: f64,
}

impl Sessions<'_> {
    fn start(&self, id: &str, title: &str) {
        let insert = "INSERT INTO sessions (id, source, started_at, cwd, title) VALUES (?, 'cli', ?, ?, ?)";
        self.db.execute(insert, params![id, self.at, self.folder, title]).unwrap();
    }

    fn say(&self, id: &str, messages: &[(&str, &str)]) {
        for (role, content) in messages {
            let insert = "INSERT INTO messages (session_id, role, content, timestamp) VALUES (?, ?, ?, ?)";
            self.db.execute(insert, params![id, role, content, self.at + HOUR]).unwrap();
        }
    }

    fn item(&self, id: &str, title: &str, label: &str, body: &str, ask: &str) {
        self.start(id, title);
        let rules = format!("- Close it with `hermes desktop-inbox done \"{title}\"`.\n- Mind the budget.");
        let seed = format!("Inbox item from nightly\n\n{body}\n\nHow to handle it:\n{rules}");
        let opening = format!("*📥 From `nightly` · {label}*\n\n{body}\n\n---\n\n**{ask}**");
        self.say(id, &[("user", &seed), ("assistant", &opening)]);
    }
}
