//! Data that the person types, or pastes from a spreadsheet.

use leptos::prelude::AnyView;
use roost_protocol::board::Binding;
use roost_ui_logic::table_text::{read_points, read_rows, write};
use roost_ui_logic::values::{list, scalar, text};
use serde_json::Value;

use super::controls::{Draft, line, paragraph};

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
