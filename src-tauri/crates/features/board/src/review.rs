//! Advice on a board's design. It is for the model that built the board, so it is in English.

use roost_protocol::Millis;
use roost_protocol::board::{Binding, Document, Tab, Widget};
use serde::Serialize;
use serde_json::Value;

use crate::editing::expiry;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding<'a> {
    pub code: &'static str,
    pub severity: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tab: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widget_id: Option<&'a str>,
    pub message: String,
    pub suggestion: &'static str,
}

pub const WARN: &str = "warn";
const INFO: &str = "info";
const VAGUE_SLUGS: [&str; 7] = ["data", "misc", "stuff", "general", "tab", "new", "page"];
const DATA_KINDS: [&str; 6] = ["stat-card", "chart", "table", "usage", "sessions", "activity"];

/// Whether the rule is broken, then its code, severity, message and suggestion.
type Rule = (bool, &'static str, &'static str, &'static str, &'static str);

pub fn findings(doc: &Document, now: Millis) -> Vec<Finding<'_>> {
    let mut found = Vec::new();
    let mut check = |rules: &[Rule], subject: &str, tab, widget_id| {
        found.extend(rules.iter().filter(|rule| rule.0).map(|&(_, code, severity, message, suggestion)| Finding {
            code,
            severity,
            tab,
            widget_id,
            message: format!("\"{subject}\" {message}"),
            suggestion,
        }));
    };
    for tab in &doc.tabs {
        check(&of_tab(tab), &tab.title, Some(&*tab.slug), None);
        for (index, widget) in tab.widgets.iter().enumerate() {
            check(&of_widget(tab, index, now), &widget.id, Some(&*tab.slug), Some(&*widget.id));
        }
    }
    for name in doc.widgets_registry.keys() {
        let is_unused = !doc.widgets().any(|widget| widget.custom() == Some(name));
        let rule = (is_unused, "registry-orphan", WARN, "is registered and not used.", "Place it, or drop its entry.");
        check(&[rule], name, None, None);
    }
    found
}

fn of_tab(tab: &Tab) -> [Rule; 5] {
    let of_kinds = |kinds: &'static [&str]| {
        tab.widgets.iter().filter(|widget| widget.builtin().is_some_and(|kind| kinds.contains(&kind)))
    };
    let leads = |kinds| of_kinds(kinds).any(|widget| widget.grid.y == 0);
    let buries_numbers = leads(&["chart", "table"]) && of_kinds(&["stat-card"]).count() > 0 && !leads(&["stat-card"]);
    let lacks_words = of_kinds(&DATA_KINDS).count() >= 4 && of_kinds(&["markdown", "notes"]).count() == 0;
    let (count, is_vague) = (tab.widgets.len(), VAGUE_SLUGS.contains(&&*tab.slug));
    [
        (count > 10, "tab-overcrowded", WARN, "has more than 10 widgets.", "Split it into tabs by topic."),
        (count == 0 && !tab.hidden, "tab-empty", INFO, "has no widgets.", "Fill it, hide it or delete it."),
        (buries_numbers, "numbers-not-leading", WARN, "has detail above its figures.", "Move the stat cards to y 0."),
        (is_vague, "tab-source-named", INFO, "has a slug that says little.", "Name it for the question it answers."),
        (lacks_words, "tab-needs-context", INFO, "shows data and explains none.", "Add a short markdown widget."),
    ]
}

fn of_widget(tab: &Tab, index: usize, now: Millis) -> [Rule; 6] {
    let widget = &tab.widgets[index];
    let (is_chart, own_title) = (widget.builtin() == Some("chart"), title(widget));
    let has_expired = expiry(widget).is_some_and(|due| due <= now);
    let is_tall = widget.grid.h > 8 && tab.widgets.len() > 3;
    let repeats = !own_title.is_empty() && tab.widgets[..index].iter().any(|earlier| title(earlier) == own_title);
    let is_sparse = is_chart && static_points(widget).is_some_and(|points| points < 3);
    let rows = widget.prop("rows").and_then(Value::as_array).map_or(0, Vec::len);
    let is_long = widget.builtin() == Some("table") && rows > 10 && widget.prop("limit").is_none();
    [
        (
            is_chart && own_title.is_empty(),
            "chart-untitled",
            INFO,
            "is a chart with no title.",
            "Say what it measures.",
        ),
        (has_expired, "ephemeral-leftover", WARN, "has expired.", "Remove it, or pin it with ephemeral: null."),
        (is_tall, "widget-oversized", WARN, "is more than 8 rows tall.", "Shorten it, or give it a tab of its own."),
        (repeats, "title-duplicate", INFO, "has the title of an earlier widget.", "Say how the two differ."),
        (is_sparse, "chart-sparse", INFO, "has fewer than 3 points.", "Use a stat card instead."),
        (is_long, "table-unbounded", INFO, "has more than 10 rows and no limit.", "Set props.limit."),
    ]
}

fn title(widget: &Widget) -> &str {
    widget.title.as_deref().unwrap_or_default().trim()
}

fn static_points(widget: &Widget) -> Option<usize> {
    let Binding::Static { value } = widget.bindings.as_ref()?.get("value")? else { return None };
    Some(value.get("points").unwrap_or(value).as_array()?.len())
}
