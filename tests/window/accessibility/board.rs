//! The Board, its widgets and its sheets.

use serde_json::{Value, json};

use super::{Tour, demo, empty};
use crate::board::{open, open_with, widget, within};

#[test]
fn the_board_and_its_sheets() {
    let desktop = demo();
    let mut tour = Tour::of(&desktop, open(&desktop));
    tour.review("board", &within("by-day", ".chart-plot"));
    tour.review_dialog("board-picker", "a");
    tour.review_dialog("board-new-tab", "t");
    for (name, key) in [("board-editor", "e"), ("board-menu", "m")] {
        tour.window.click(&within("by-day", "h2"), "");
        tour.review_dialog(name, key);
    }
    for (place, name) in (1..).zip(["board-templates", "board-custom", "board-import", "board-export"]) {
        tour.window.click(".board-more", "");
        tour.window.click(&format!(".popup li:nth-child({place})"), "");
        tour.window.until("dialog.sheet");
        tour.review_open_dialog(name);
    }
    tour.window.press("h");
    tour.window.click(".revision:last-child > button", "");
    tour.review("board-history", ".past");
    tour.finish();
}

#[test]
fn every_kind_of_widget() {
    let desktop = empty();
    desktop.with_fake_agent("");
    desktop.roost(&["run", "--name", "backup", "--every", "1d", "--", "true"]).text();
    let catalog: Value =
        serde_json::from_str(include_str!("../../../src-tauri/crates/transports/src/mcp/board/catalog.json")).unwrap();
    let entries = ["widgets", "dataSourceWidgets"].into_iter().flat_map(|key| catalog[key].as_array().unwrap());
    let place = |(number, entry): (i32, &Value)| {
        let kind = entry["kind"].as_str().unwrap().trim_start_matches("builtin:");
        let mut rest = entry["example"].as_object().cloned().unwrap_or_default();
        rest.remove("grid");
        widget(kind, kind, [number % 3 * 4, number / 3 % 3 * 3, 4, 3], json!(rest))
    };
    let widgets: Vec<_> = (0..).zip(entries).map(place).collect();
    let lost = json!({ "bindings": { "value": { "source": "file", "path": "lost.csv" } } });
    let troubled = vec![
        widget("lost", "chart", [0, 0, 4, 3], lost),
        widget("clock", "", [4, 0, 4, 3], json!({ "kind": "custom:clock" })),
        widget("page", "iframe-embed", [8, 0, 4, 3], json!({ "props": { "url": "https://example.com/" } })),
        widget("blank", "table", [0, 3, 4, 2], json!({})),
        widget("folded", "notes", [4, 3, 4, 2], json!({ "collapsed": true })),
        widget("unseen", "notes", [8, 3, 4, 2], json!({ "hidden": true })),
    ];
    let tabs = [
        ("given", widgets[..9].to_vec()),
        ("live", widgets[9..].to_vec()),
        ("empty", Vec::new()),
        ("troubled", troubled),
    ];
    let mut tour = Tour::of(&desktop, open_with(&desktop, &tabs));
    tour.review("widgets-given", &within("table", "td"));
    tour.window.click(".prompt-form input", "");
    tour.window.type_text("sourdough\n");
    tour.review("board-prompt", ".confirmation");
    tour.window.click(".confirmation .primary", "");
    tour.review("widget-chat", &within("chat", ".transcript[aria-busy=false] .reply"));
    tour.window.click("#tab-live", "");
    tour.review("widgets-live", &within("cron", "li"));
    tour.window.press("3");
    tour.review("board-empty", ".template");

    let manifest = json!({ "schemaVersion": 1, "name": "clock", "title": "Clock", "entrypoint": "index.html", "bindings": [], "capabilities": [] });
    desktop.write("bundle.json", json!({ "manifest": manifest, "files": { "index.html": "<p>Noon</p>" } }).to_string());
    desktop.roost(&["board", "install", "bundle.json"]).text();
    tour.window.press("4");
    tour.review("widgets-troubled", &within("clock", ".widget-state .button"));
    tour.window.press("i");
    tour.window.click(".row", "clock");
    tour.review("widget-approval", ".widget-source");
    tour.window.until_ready_to_answer("clock");
    tour.window.press("1 1 b");
    tour.review("widget-running", &within("clock", "iframe"));
    tour.finish();
}
