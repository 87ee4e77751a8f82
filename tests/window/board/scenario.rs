//! The Board's main job: the real Hermes builds, and the person rearranges and looks on.

use roost_harness::{Desktop, Model, Reply, becomes};
use serde_json::json;

use super::*;

#[test]
fn hermes_builds_a_tab_the_person_drags_and_undoes_and_agent_hq_shows_that_hermes() {
    let (desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    desktop.hermes(&["cron", "create", "every 1d", "Write the digest.", "--name", "Daily digest"]);
    desktop.hermes(&["chat", "--quiet", "--query", "Hello from a terminal"]);

    let add = |mut widget: Value| {
        widget["tab"] = "sales".into();
        Reply::Tool("boardstate_widget_add", widget)
    };
    let steps = vec![
        Reply::Tool("boardstate_tab_create", json!({ "title": "Sales" })),
        add(widget("revenue", "stat-card", [0, 0, 3, 2], holding(json!(4200), json!({ "format": "usd" })))),
        add(widget("trend", "chart", [6, 0, 6, 4], holding(json!([3, 5, 8]), json!({ "type": "area" })))),
        add(widget("deals", "table", [6, 4, 6, 3], holding(json!([{ "client": "Acme", "seats": 40 }]), json!({})))),
    ];
    model.on("sales tab", Reply::Steps(steps));
    let earlier = model.received().len();
    model.answer_at_most(earlier + 1);

    let window = open_with(&desktop, &[("home", vec![widget("chat", "chat", [0, 0, 8, 7], json!({}))])]);
    window.click(&within("chat", "textarea"), "");
    window.until("textarea:focus");
    window.type_text("Build me a sales tab\n");
    window.click(".tab.unseen", "Sales");
    window.shows(".placeholder", "This tab is empty");
    for (count, (part, text)) in (1..).zip([(".figure", "$4,200.00"), (".chart-y", "8"), (".data td", "Acme")]) {
        model.answer_at_most(earlier + 1 + count);
        window.shows(part, text);
        assert_eq!(window.texts(".widget").len(), count);
    }
    model.answer_at_most(usize::MAX);

    window.drag(&within("revenue", "h2"), 2 * COLUMN, 3 * ROW);
    window.let_go();
    until_at(&desktop, &window, "revenue", [2, 3, 3, 2]);
    window.press("z");
    until_at(&desktop, &window, "revenue", [0, 0, 3, 2]);
    window.press("1");
    crate::conversation::until_idle(&window, "Finished.");

    window.click(".board-more", "");
    window.click(".popup li", "template");
    window.click(".template", "Agent HQ");
    window.shows("[data-kind=cron]", "Daily digest");
    window.shows("[data-kind=sessions]", "Hello from a terminal");
    window.shows("[data-kind=sessions] button", "Build me a sales tab");
    becomes(|| window.texts("[data-kind=sessions] li").len(), 2);
    // The scripted model reports 1,230 tokens for each answer.
    let thousands = (model.received().len() as f64 * 12.3).round() / 10.0;
    window.shows("[data-kind=usage]", &format!("{thousands}K"));
    desktop.hermes(&["cron", "pause", "Daily digest"]);
    window.shows("[data-kind=cron]", "Paused");
}
