//! Data that the person types, or pastes from a spreadsheet.

use leptos::prelude::AnyView;
use roost_protocol::board::Binding;
use serde_json::{Value, json};

use super::controls::{Draft, line, paragraph, scalar};
use crate::board::values::{list, text};

/// Parses rows of cells separated by tabs, semicolons or commas, whichever the first line has.
fn cells(typed: &str) -> Vec<Vec<String>> {
    let first = typed.trim_start().lines().next().unwrap_or_default();
    let delimiter = b"\t;".iter().copied().find(|mark| first.as_bytes().contains(mark)).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(typed.as_bytes());
    let rows = reader.into_records().flatten().map(|row| row.iter().map(str::to_owned).collect::<Vec<_>>());
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect()
}

fn read_rows(typed: &str) -> Value {
    let lines = cells(typed);
    let Some((names, rows)) = lines.split_first() else { return Value::Null };
    rows.iter().map(|row| names.iter().zip(row).map(|(name, cell)| (name, scalar(cell))).collect::<Value>()).collect()
}

/// Parses chart points: "12" or "Mon, 12" on each line, one row of numbers, or rows under a header line.
fn read_points(typed: &str) -> Value {
    let lines = cells(typed);
    let is_number = |cell: &String| scalar(cell).is_number();
    match &lines[..] {
        [only] if only.iter().all(is_number) => only.iter().map(|cell| scalar(cell)).collect(),
        [names, _, ..] if !names.iter().any(is_number) => read_rows(typed),
        _ => lines
            .iter()
            .filter_map(|cells| match &cells[..] {
                [label, value, ..] => Some(json!({ "label": label, "value": scalar(value) })),
                cells => cells.first().map(|value| scalar(value)),
            })
            .collect(),
    }
}

fn write(rows: &[Value]) -> String {
    let mut names: Vec<&String> = Vec::new();
    for name in rows.iter().filter_map(Value::as_object).flat_map(|row| row.keys()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    if !names.is_empty() {
        _ = writer.write_record(&names);
    }
    for row in rows {
        _ = writer.write_record(if row.is_object() {
            names.iter().map(|name| text(&row[name])).collect()
        } else {
            vec![text(row)]
        });
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// The field for typed-in data. The stored value is left unchanged until the person types.
pub fn typed(draft: Draft, kind: &str) -> AnyView {
    let bound = if let Some(Binding::Static { value }) = draft.binding() { Some(value) } else { None };
    let first = |keys: &[&str]| {
        bound
            .clone()
            .or_else(|| keys.iter().map(|key| draft.get(key)).find(|value| !value.is_null()))
            .unwrap_or_default()
    };
    let set = move |key: &str, value: Value| {
        draft.bind(None);
        draft.set(key, value);
    };
    match kind {
        "stat-card" => {
            line(t!("widget-field-value"), text(&first(&["value"])), "42", move |typed| set("value", scalar(&typed)))
        }
        "chart" => {
            let on_text = move |typed: String| draft.bind(Some(Binding::Static { value: read_points(&typed) }));
            paragraph(
                t!("widget-field-points"),
                write(list(&first(&[]), &["points", "rows"])),
                &t!("widget-example-points"),
                on_text,
            )
        }
        "table" => {
            let on_text = move |typed: String| set("rows", read_rows(&typed));
            paragraph(
                t!("widget-field-rows"),
                write(list(&first(&["rows"]), &["rows"])),
                &t!("widget-example-rows"),
                on_text,
            )
        }
        _ => paragraph(t!("widget-field-markdown"), text(&first(&["markdown", "text"])), "", move |typed| {
            draft.set("text", Value::Null);
            set("markdown", typed.into());
        }),
    }
}
