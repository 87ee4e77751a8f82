//! Turns a query's filters into SQL about the table `items`.

use std::collections::HashSet;

use roost_i18n::t;
use roost_protocol::query::{Field, Filter, Query, THIS_MACHINE};
use roost_protocol::{Error, ItemId, Millis};
use roost_store::Result;
use rusqlite::types::Value;

use crate::{Context, when};

const MOST_FILTERS: usize = 32;

/// What a rule may touch: no question, nothing that takes an answer or an approval, no chat, nothing that an
/// agent is working on, and none of Roost's notes.
pub(crate) const IS_ROUTINE: &str = "kind IN ('report', 'condition') AND options = '[]' AND NOT awaited
    AND NOT working AND type NOT IN ('answer', 'decide', 'chat') AND filed_by IS NOT 'roost'
    AND (need IS NULL OR need = '\"alert\"' OR need GLOB '{\"job\":*')";

/// The values of `is:`. `unread` and `read` are apart, since they take a time.
const STATES: [(&str, &str); 9] = [
    ("open", "state = 'open'"),
    ("waiting", "state = 'open' AND kind IN ('question', 'permission', 'condition')"),
    ("snoozed", "state = 'snoozed'"),
    ("done", "state = 'done'"),
    ("question", "kind IN ('question', 'permission')"),
    ("pinned", "pinned"),
    ("high", "priority IS 'high'"),
    ("low", "priority IS 'low'"),
    ("routine", IS_ROUTINE),
];

/// An item's value for a field that items can be grouped or counted by.
pub(crate) fn column(field: Field) -> &'static str {
    match field {
        Field::Project => "project",
        Field::Source => "source",
        Field::Type => "type",
        Field::Machine => "ifnull(machine, 'here')",
        Field::Agent => "ifnull(agent, iif(filed_by GLOB 'agent:*', substr(filed_by, 7), NULL))",
        Field::Is | Field::Before | Field::After => "NULL",
    }
}

/// SQL of our own, and the values for its placeholders.
pub struct Condition {
    pub(crate) sql: String,
    pub(crate) values: Vec<Value>,
}

impl Condition {
    /// An item must fit each filter, but only one of several for the same field, such as two sources. An item that was
    /// read after `unread_at` counts as unread.
    pub fn of(filters: &[Filter], now: Millis, unread_at: Option<Millis>) -> roost_protocol::Result<Self> {
        if filters.len() > MOST_FILTERS {
            return Err(Error::invalid(t!("error-filters-many", most = MOST_FILTERS)));
        }
        let (mut parts, mut values) = (vec!["1".to_owned()], Vec::new());
        for field in Field::ALL {
            let mut choices = Vec::new();
            let (excluded, wanted): (Vec<_>, Vec<_>) =
                filters.iter().filter(|filter| filter.field == field).partition(|filter| filter.is_negated);
            for filter in excluded.into_iter().chain(wanted) {
                let sql = test(filter, now, unread_at, &mut values)?;
                match (filter.is_negated, field) {
                    (true, _) => parts.push(format!("({sql}) IS NOT 1")),
                    (false, Field::Is | Field::Before | Field::After) => parts.push(format!("({sql})")),
                    (false, _) => choices.push(sql),
                }
            }
            parts.extend((!choices.is_empty()).then(|| format!("({})", choices.join(" OR "))));
        }
        Ok(Self { sql: parts.join(" AND "), values })
    }

    /// Returns the id of the item that has `value` in this column, if it fits.
    pub(crate) fn admit(&self, cx: Context, column: &'static str, value: Value) -> Result<Option<ItemId>> {
        let mut query = cx.db.prepare_cached(&format!("SELECT id FROM items WHERE {} AND {column} = ?", self.sql))?;
        let mut rows = query.query(rusqlite::params_from_iter(self.values.iter().chain([&value])))?;
        Ok(rows.next()?.map(|row| row.get(0)).transpose()?)
    }

    /// Returns the `seq` of every item that fits.
    pub(crate) fn all(&self, cx: Context) -> Result<HashSet<i64>> {
        let mut query = cx.db.prepare(&format!("SELECT seq FROM items WHERE {}", self.sql))?;
        let found = query.query_map(rusqlite::params_from_iter(&self.values), |row| row.get(0))?;
        Ok(found.collect::<rusqlite::Result<_>>()?)
    }
}

/// Keeps those of the items that fit the query's filters.
pub fn narrowed(cx: Context, query: &Query, ids: Vec<ItemId>) -> Result<Vec<ItemId>> {
    let condition = Condition::of(&query.filters, cx.now, None)?;
    ids.into_iter().filter_map(|id| condition.admit(cx, "id", id.to_string().into()).transpose()).collect()
}

fn test(
    filter: &Filter,
    now: Millis,
    unread_at: Option<Millis>,
    values: &mut Vec<Value>,
) -> roost_protocol::Result<String> {
    let (value, shown) = (filter.value.trim(), roost_text::shorten(&roost_text::line(&filter.to_string()), 80));
    Ok(match (filter.field, value.to_lowercase().as_str()) {
        (Field::Is, "unread") => {
            values.push(unread_at.unwrap_or(Millis::MAX).into());
            "state != 'done' AND (seen_at IS NULL OR seen_at > ?)".to_owned()
        }
        (Field::Is, "read") => "state = 'done' OR seen_at IS NOT NULL".to_owned(),
        (Field::Is, state) => match STATES.iter().find(|(name, _)| *name == state) {
            Some((_, sql)) => (*sql).to_owned(),
            None => {
                let known = ["unread", "read"].into_iter().chain(STATES.map(|(name, _)| name)).collect::<Vec<_>>();
                return Err(Error::invalid(t!("error-filter-state", filter = shown, known = known.join(", "))));
            }
        },
        (field @ (Field::Before | Field::After), _) => {
            values.push(
                when::past(value, now).ok_or_else(|| Error::invalid(t!("error-filter-time", filter = shown)))?.into(),
            );
            format!("active_at {} ?", if field == Field::Before { "<" } else { ">=" })
        }
        (Field::Machine, THIS_MACHINE) => "machine IS NULL".to_owned(),
        (field, _) => {
            values.push(value.to_owned().into());
            format!("{} = ? COLLATE NOCASE", column(field))
        }
    })
}
