//! What is stored about one connector, including its grant, which also appears in the board's document.

use roost_i18n::t;
use roost_inbox::Context;
use roost_protocol::board::{Author, Grant};
use roost_protocol::{ConnectorTool, Error, Millis, Terms};
use roost_store::changes::{self, Topic};
use roost_store::{Connection, Result};
use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub name: String,
    /// The tools that the connector last listed.
    pub tools: Vec<ConnectorTool>,
    pub askers: Vec<Author>,
    pub wanted: Vec<String>,
    pub terms: Terms,
    /// Whether the person has been asked since the grant last became a request.
    pub asked: bool,
    pub lapses_at: Option<Millis>,
    #[serde(skip)]
    pub grant: Option<Grant>,
}

impl Record {
    /// `None` until the connector has listed its tools.
    pub fn load(db: &Connection, name: &str) -> Result<Option<Self>> {
        let mut query = db
            .prepare_cached("SELECT state, entry FROM connectors LEFT JOIN board_grants USING (name) WHERE name = ?")?;
        let found = query.query_row([name], |row| Ok((row.get::<_, String>(0)?, row.get::<_, Option<String>>(1)?)));
        let Some((state, grant)) = found.optional()? else { return Ok(None) };
        let grant = grant.map(|grant| serde_json::from_str(&grant)).transpose()?;
        Ok(Some(Self { grant, ..serde_json::from_str(&state)? }))
    }

    pub(crate) fn get(db: &Connection, name: &str) -> Result<Self> {
        Ok(Self::load(db, name)?.ok_or_else(|| Error::broken(t!("connector-unreachable", name = name)))?)
    }

    pub fn all(db: &Connection) -> Result<Vec<Self>> {
        Self::due(db, None)
    }

    /// Returns the connectors whose grants expire by `by`, or all of them if it is `None`.
    pub(crate) fn due(db: &Connection, by: Option<Millis>) -> Result<Vec<Self>> {
        let mut query =
            db.prepare_cached("SELECT name FROM connectors WHERE ?1 IS NULL OR due_at <= ?1 ORDER BY name")?;
        let names = query.query_map([by], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>()?;
        names.iter().filter_map(|name| Self::load(db, name).transpose()).collect()
    }

    pub fn tool(&self, name: &str) -> Option<&ConnectorTool> {
        self.tools.iter().find(|tool| tool.name == name)
    }

    pub(crate) fn save(&self, cx: Context) -> Result<()> {
        cx.db.execute(
            "REPLACE INTO connectors (name, state, due_at) VALUES (?, ?, ?)",
            params![self.name, serde_json::to_string(self)?, self.lapses_at],
        )?;
        if let Some(grant) = &self.grant {
            cx.db.execute(
                "INSERT INTO board_grants (name, entry) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET entry = ?2",
                [&self.name, &serde_json::to_string(grant)?],
            )?;
        }
        announce(cx, &self.name)
    }

    pub(crate) fn delete(self, cx: Context) -> Result<()> {
        cx.db.execute("DELETE FROM connectors WHERE name = ?", [&self.name])?;
        cx.db.execute("DELETE FROM board_grants WHERE name = ?", [&self.name])?;
        announce(cx, &self.name)
    }
}

/// Changes the board's stamp so that every process reloads it. Editing a stale copy would bring an old grant back.
fn announce(cx: Context, name: &str) -> Result<()> {
    cx.db.execute(
        "UPDATE board_versions SET stamp = random() | 1 WHERE version = (SELECT max(version) FROM board_versions)",
        [],
    )?;
    changes::record(cx.db, cx.now, Topic::Governed, name)
}
