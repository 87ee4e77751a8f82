//! History, templates, import and export.

use roost_harness::{Desktop, McpClient, becomes};
use serde_json::json;

use super::*;

#[test]
fn a_version_is_previewed_restored_undone_and_redone() {
    let desktop = Desktop::default();
    let window = open_with(&desktop, &[("main", vec![stat("a", [0, 0, 3, 2])])]);
    let mut agent = McpClient::start(&desktop);
    window.press("h");
    window.until(".revision");
    agent.board("widget_update", json!({ "tab": "main", "id": "a", "props": { "value": 2 } }));
    agent.board("widget_remove", json!({ "tab": "main", "id": "a" }));
    window.shows(".revision.shown", "Removed");
    window.shows(".revision.shown .revision-author", "agent");

    window.press("Down");
    window.shows(".differs .figure", "2");
    window.press("Down");
    window.shows(".differs .figure", "1");
    window.shows(".past .differences .added", "“a”");
    focus(&window, "a");
    window.press("Right Delete a");
    window.click(".past .primary", "Restore");
    until_at(&desktop, &window, "a", [0, 0, 3, 2]);
    assert_eq!(stored(&desktop, "a")["props"]["value"], 1);
    window.shows(".revision.shown .revision-author", "You");

    window.press("ctrl+z");
    window.shows(".placeholder", "This tab is empty");
    window.press("shift+z");
    window.shows(".figure", "1");
}

#[test]
fn templates_add_tabs_and_a_board_goes_out_and_comes_back() {
    let desktop = Desktop::default();
    let window = open_with(&desktop, &[]);
    let more = |entry| {
        window.click(".board-more", "");
        window.click(".popup li", entry);
    };
    window.shows(".placeholder", "Your board is empty");
    window.click(".template", "Agent HQ");
    for title in ["Usage & Cost", "Sessions Monitor", "Office Ops"] {
        more("template");
        window.click(".template", title);
        window.shows(".tab.open", title);
        becomes(|| window.has(".widget-loading"), false);
        assert!(window.has(".widget") && !window.has(".widget-state.failed"));
    }

    let before = stored_tabs(&desktop);
    more("Export");
    window.click(".sheet .primary", "Save");
    window.shows(".toast", "Downloads");
    let exported = desktop.path(&desktop.script("ls Downloads/*.json").text());

    more("Import");
    window.click(".segments button", "Replace");
    window.shows(".segments [aria-pressed=true]", "Replace");
    window.choose_file(".sheet input[type=file]", &desktop.write("bad.json", document(&[("Bad Slug", vec![])])));
    window.shows(".sheet [role=alert]", "tabs[0].slug");
    let wide: Vec<u8> =
        format!("\u{feff}{}", document(&[("small", vec![])])).encode_utf16().flat_map(u16::to_le_bytes).collect();
    window.choose_file(".sheet input[type=file]", &desktop.write("wide.json", wide));
    becomes(|| window.texts(".tab"), ["small"]);

    more("Import");
    window.until(".sheet");
    window.choose_file(".sheet input[type=file]", &exported);
    window.shows(".tab.open", "Agent HQ");
    let widgets = |tabs: &[Value]| tabs.iter().map(|tab| tab["widgets"].clone()).collect::<Vec<_>>();
    assert_eq!(widgets(&stored_tabs(&desktop)[1..]), widgets(&before));
}
