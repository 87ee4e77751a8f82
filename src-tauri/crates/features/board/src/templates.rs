//! The default board of a new data folder, and the template tabs that the person can add.

use roost_i18n::t;
use roost_protocol::board::{Binding, Document, Grid, Prefs, Tab, Template, Widget};
use roost_protocol::{Error, Result, Text};
use serde_json::{Value, json};

pub(crate) fn first_board() -> Document {
    let widgets = vec![
        text("welcome", t!("board-welcome-title"), [0, 0, 6, 5], t!("board-welcome")),
        text("example", t!("board-example-title"), [6, 0, 6, 5], t!("board-example")),
    ];
    let (tabs, prefs) = (vec![tab("board", t!("board-first-tab"), widgets)], Prefs { tab_order: vec!["board".into()] });
    Document { schema_version: 1, workspace_version: 1, tabs, prefs, ..Document::default() }
}

pub fn templates() -> Vec<Template> {
    [
        ("agent-hq", t!("board-hq"), t!("board-hq-about"), agent_hq()),
        ("usage-cost", t!("board-cost"), t!("board-cost-about"), usage_and_cost()),
        ("sessions-monitor", t!("board-monitor"), t!("board-monitor-about"), sessions_monitor()),
        ("office-ops", t!("board-office"), t!("board-office-about"), office_ops()),
    ]
    .map(|(id, title, description, widgets)| Template { id: id.to_owned(), description, tab: tab(id, title, widgets) })
    .into()
}

/// The texts of these boards. A document is Boardstate's format and has no place for a message's id, so a screen
/// translates a text for as long as it is exactly one of these.
pub fn stock_texts() -> impl Iterator<Item = Text> {
    let own = ["board-first-tab", "board-hq", "board-cost", "board-monitor"];
    let is_stock = move |id: &&str| {
        own.contains(id)
            || ["board-title-", "board-welcome", "board-example", "board-office"]
                .iter()
                .any(|start| id.starts_with(start))
    };
    roost_i18n::ids_beside("board").filter(is_stock).map(|id| roost_i18n::message(id, Vec::new()))
}

pub(crate) fn find(id: &str) -> Result<Template> {
    let all = templates();
    let known = all.iter().map(|template| &*template.id).collect::<Vec<_>>().join(", ");
    let found = all.into_iter().find(|template| template.id == id);
    found.ok_or_else(|| Error::not_found(t!("board-no-template", id = id, known = known)))
}

fn agent_hq() -> Vec<Widget> {
    vec![
        figure("hq-running", t!("board-title-running"), [0, 0, 3, 2], "health", "running", "int"),
        figure("hq-waiting", t!("board-title-waiting"), [3, 0, 3, 2], "health", "waiting", "int"),
        widget("hq-usage", "usage", t!("board-title-usage"), [6, 0, 6, 2]),
        widget("hq-sessions", "sessions", t!("board-title-sessions"), [0, 2, 6, 5]),
        widget("hq-jobs", "cron", t!("board-title-jobs"), [6, 2, 6, 5]),
        widget("hq-instances", "instances", t!("board-title-instances"), [0, 7, 6, 4]),
        widget("hq-runs", "activity", t!("board-title-runs"), [6, 7, 6, 4]),
    ]
}

fn usage_and_cost() -> Vec<Widget> {
    let by_day = widget("cost-by-day", "chart", t!("board-title-by-day"), [0, 2, 7, 5]);
    let by_model = widget("cost-by-model", "table", t!("board-title-by-model"), [7, 2, 5, 5]);
    vec![
        figure("cost-total", t!("board-title-cost"), [0, 0, 4, 2], "usage.status", "todayCost", "usd"),
        figure("cost-tokens", t!("board-title-tokens"), [4, 0, 4, 2], "usage.status", "todayTokens", "int"),
        figure("cost-sessions", t!("board-title-session-count"), [8, 0, 4, 2], "usage.status", "sessions", "int"),
        live(by_day, "sessions.usage.timeseries", json!({ "type": "bar", "detail": true })),
        live(by_model, "sessions.usage", json!({ "columns": ["model", "sessions", "tokens", "cost"] })),
    ]
}

fn sessions_monitor() -> Vec<Widget> {
    let sessions = widget("monitor-sessions", "sessions", t!("board-title-sessions"), [0, 0, 7, 9]);
    vec![
        Widget { props: Some(json!({ "limit": 20 })), ..sessions },
        widget("monitor-agents", "agent-status", t!("board-title-agents"), [7, 0, 5, 5]),
        widget("monitor-instances", "instances", t!("board-title-instances"), [7, 5, 5, 4]),
    ]
}

fn office_ops() -> Vec<Widget> {
    let button = widget("office-report", "action-button", t!("board-title-report"), [0, 0, 4, 3]);
    let call = json!({
        "connector": "officecli",
        "tool": "officecli",
        "args": { "command": "create quarterly-report.docx" },
        "label": t!("board-office-button"),
    });
    vec![
        Widget { props: Some(call), ..button },
        widget("office-approvals", "approvals", t!("board-title-approvals"), [4, 0, 8, 3]),
        text("office-steps", t!("board-title-steps"), [0, 3, 12, 3], t!("board-office-steps")),
    ]
}

fn tab(slug: &str, title: Text, widgets: Vec<Widget>) -> Tab {
    Tab { slug: slug.to_owned(), title: title.into(), created_by: "system".to_owned(), widgets, ..Tab::default() }
}

fn widget(id: &str, kind: &str, title: Text, [x, y, w, h]: [i32; 4]) -> Widget {
    let (id, kind) = (id.to_owned(), format!("builtin:{kind}"));
    Widget { id, kind, title: Some(title.into()), grid: Grid { x, y, w, h }, ..Widget::default() }
}

fn text(id: &str, title: Text, place: [i32; 4], markdown: Text) -> Widget {
    Widget { props: Some(json!({ "markdown": markdown })), ..widget(id, "markdown", title, place) }
}

fn live(widget: Widget, method: &str, props: Value) -> Widget {
    let bindings = [("value".to_owned(), Binding::Rpc { method: method.to_owned() })];
    Widget { bindings: Some(bindings.into()), props: Some(props), ..widget }
}

fn figure(id: &str, title: Text, place: [i32; 4], method: &str, metric: &str, format: &str) -> Widget {
    live(widget(id, "stat-card", title, place), method, json!({ "metric": metric, "format": format }))
}
