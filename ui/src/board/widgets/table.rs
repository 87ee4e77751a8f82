//! A table that sorts.

use std::cmp::Ordering;

use leptos::prelude::*;
use roost_ui_logic::values::{limit, list, number, text};
use serde_json::Value;

use super::{Content, nothing};

const MOST_COLUMNS: usize = 40;
const MORE_AT_A_TIME: usize = 100;

#[derive(Clone, PartialEq)]
struct Column {
    key: String,
    is_numeric: bool,
}

fn with_rows<T>(content: Content, read: impl FnOnce(Vec<&Value>) -> T) -> T {
    let (value, props) = (content.value.read(), content.props.read());
    let rows = list(if value.is_null() { &props["rows"] } else { &value }, &["rows"]);
    read(rows.iter().filter(|row| row.is_object()).collect())
}

/// Parses a cell as a number, including forms such as "$1,200" and "35%".
fn amount(cell: &Value) -> Option<f64> {
    number(cell).or_else(|| number(&cell.as_str()?.trim_matches(['$', '€', '£', '%']).replace(',', "").into()))
}

/// Blanks go last either way.
fn sort<'a>(rows: Vec<&'a Value>, key: &str, ascending: bool) -> Vec<&'a Value> {
    let mut keyed: Vec<_> =
        rows.into_iter().map(|row| (amount(&row[key]), text(&row[key]).to_lowercase(), row)).collect();
    keyed.sort_by(|one, other| {
        let order = match (one.0, other.0) {
            (Some(one), Some(other)) => one.total_cmp(&other),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => one.1.cmp(&other.1),
        };
        one.1.is_empty().cmp(&other.1.is_empty()).then(if ascending { order } else { order.reverse() })
    });
    keyed.into_iter().map(|(.., row)| row).collect()
}

pub fn table(content: Content) -> impl IntoView {
    let count = Memo::new(move |_| with_rows(content, |rows| rows.len()));
    let columns = Memo::new(move |_| {
        let mut keys: Vec<String> = list(&content.props.read()["columns"], &[]).iter().map(text).collect();
        with_rows(content, |rows| {
            if keys.is_empty() {
                keys.extend(
                    rows.first().and_then(|row| row.as_object()).into_iter().flat_map(|row| row.keys().cloned()),
                );
            }
            let column = |key: String| {
                let mut filled = rows.iter().take(200).map(|row| &row[&key]).filter(|cell| !text(cell).is_empty());
                Column { is_numeric: filled.all(|cell| amount(cell).is_some()), key }
            };
            keys.into_iter().take(MOST_COLUMNS).map(column).collect::<Vec<_>>()
        })
    });
    let (order, extra) = (RwSignal::new(None::<(String, bool)>), RwSignal::new(0));
    let shown = Memo::new(move |_| limit(&content.props.read(), 8) + extra.get());

    let heading = move |Column { key, is_numeric }: Column| {
        let key = StoredValue::new(key);
        let own =
            move || order.get().filter(|(sorted, _)| *sorted == *key.read_value()).map(|(_, ascending)| ascending);
        let next = move |_| {
            let ascending = untrack(own).map_or(Some(true), |ascending| ascending.then_some(false));
            order.set(ascending.map(|ascending| (key.get_value(), ascending)));
        };
        view! {
            <th scope="col" class:numeric=is_numeric aria-sort=move || own().map(|ascending| if ascending { "ascending" } else { "descending" })>
                <button on:click=next>{key.get_value()}</button>
            </th>
        }
    };
    let body = move || {
        let columns = columns.read();
        let row = |row: &Value| {
            let cell = |column: &Column| {
                let cell = text(&row[&column.key]);
                view! { <td class:numeric=column.is_numeric title=(cell.len() > 32).then(|| cell.clone())>{cell.clone()}</td> }
            };
            view! { <tr>{columns.iter().map(cell).collect_view()}</tr> }
        };
        with_rows(content, |rows| {
            let rows = match order.get() {
                Some((key, ascending)) => sort(rows, &key, ascending),
                None => rows,
            };
            rows.into_iter().take(shown.get()).map(row).collect_view()
        })
    };
    let more = move || {
        let left = count.get().checked_sub(shown.get()).filter(|left| *left > 0)?;
        Some(
            view! { <button class="widget-more" on:click=move |_| *extra.write() += MORE_AT_A_TIME>{t!("widget-more", count = left)}</button> },
        )
    };
    let is_empty = Memo::new(move |_| count.get() == 0);
    move || match is_empty.get() {
        true => nothing("table", t!("widget-no-rows")),
        false => view! {
            <table class="data">
                <thead><tr>{move || columns.get().into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{body}</tbody>
            </table>
            {more}
        }
        .into_any(),
    }
}
