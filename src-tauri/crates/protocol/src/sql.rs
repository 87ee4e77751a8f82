//! Addresses and texts as columns of SQLite. A text takes two: its English, and its phrase as JSON.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Result, Row, RowIndex, ToSql};

use crate::{ItemId, Text};

impl ToSql for ItemId {
    fn to_sql(&self, column: Assign) -> Result<()> {
        if self.machine().is_some() { self.to_string().into_sql(column) } else { self.local().to_sql(column) }
    }
}

impl FromSql for ItemId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_str().map(Self::from)
    }
}

impl ToSql for Text {
    fn to_sql(&self, column: Assign) -> Result<()> {
        self.as_str().to_sql(column)
    }
}

impl Text {
    /// Returns the phrase as JSON, for the column beside the English text.
    pub fn phrase_json(&self) -> Option<String> {
        serde_json::to_string(self.phrase()?).ok()
    }

    /// Reads a text from its two columns. Returns `None` if the English column is null.
    pub fn from_columns(row: &Row, english: impl RowIndex, phrase: impl RowIndex) -> Result<Option<Self>> {
        let phrase = row.get_ref(phrase)?.as_str_or_null()?.and_then(|json| serde_json::from_str(json).ok());
        Ok(row.get::<_, Option<String>>(english)?.map(|english| match phrase {
            Some(phrase) => Self::new(english, phrase),
            None => english.into(),
        }))
    }
}
