//! The grid and the tabs, by mouse and by keyboard.

use roost_harness::{Desktop, McpClient, becomes};
use serde_json::json;

use super::*;

#[test]
fn the_pointer_moves_and_resizes_and_an_agent_does_not_disturb_it() {
    let desktop = Desktop::default();
    let window = open_with(&desktop, &[("main", vec![stat("a", [0, 0, 3, 2]), stat("b", [6, 0, 3, 2])])]);
    let mut agent = McpClient::start(&desktop);

    window.drag(&within("a", "h2"), COLUMN, 3 * ROW);
    window.until(".grid-target");
    let moved = json!({ "x": 9, "y": 6, "w": 3, "h": 2 });
    agent.board("widget_update", json!({ "tab": "main", "id": "a", "grid": moved, "props": { "value": 7 } }));
    window.shows(".dragged .figure", "7");
    assert_eq!(cells(&window, "a"), json!([1, 3, 3, 2]));
    window.let_go();
    until_at(&desktop, &window, "a", [1, 3, 3, 2]);

    // Dropped on another, it takes the nearest free spot.
    window.drag(&within("a", "h2"), 4 * COLUMN, -3 * ROW);
    window.let_go();
    until_at(&desktop, &window, "a", [3, 0, 3, 2]);

    window.drag(&within("a", "h2"), 0, 4 * ROW);
    window.until(".grid-target");
    window.press("Escape");
    becomes(|| window.has(".dragged"), false);
    window.let_go();
    until_at(&desktop, &window, "a", [3, 0, 3, 2]);

    // Growing pushes the neighbour down, and one undo takes both back.
    window.drag(&within("a", ".widget-corner"), 2 * COLUMN, ROW);
    window.let_go();
    until_at(&desktop, &window, "a", [3, 0, 5, 3]);
    until_at(&desktop, &window, "b", [6, 3, 3, 2]);
    window.press("z");
    until_at(&desktop, &window, "b", [6, 0, 3, 2]);
    until_at(&desktop, &window, "a", [3, 0, 3, 2]);
}

#[test]
fn keys_and_menus_do_all_that_can_be_done_to_a_widget() {
    let desktop = Desktop::default();
    let brief = widget("brief", "notes", [0, 5, 4, 2], json!({ "ephemeral": { "expiresAt": "2999-01-01T00:00:00Z" } }));
    let window = open_with(
        &desktop,
        &[("main", vec![stat("a", [0, 0, 3, 2]), stat("b", [4, 0, 3, 2]), brief]), ("other", vec![])],
    );

    window.press("j Right");
    until_at(&desktop, &window, "a", [1, 0, 3, 2]);
    window.press("Right Down shift+Right shift+Down");
    until_at(&desktop, &window, "a", [7, 1, 4, 3]);
    window.shows(".unseen-text", "Column 8, row 2, 4 wide, 3 high");

    window.press("r");
    window.until("header input:focus");
    window.type_text("Takings\n");
    window.shows(&within("a", "h2"), "Takings");
    window.press("space");
    becomes(|| cells(&window, "a"), json!([7, 1, 4, 1]));
    assert!(!window.has(&within("a", ".figure")));
    window.press("Down");
    becomes(|| stored(&desktop, "a")["grid"].take(), json!({ "x": 7, "y": 2, "w": 4, "h": 3 }));
    window.press("Delete");
    becomes(|| stored(&desktop, "a"), Value::Null);
    window.click(".toast button", "Undo");
    window.shows(&within("a", "h2"), "Takings");

    window.click(".widget-expiry", "");
    becomes(|| window.has(".widget-expiry"), false);
    assert_eq!(stored(&desktop, "brief")["ephemeral"], Value::Null);
    choose(&window, "b", "Hide");
    becomes(|| window.has(&within("b", "")), false);
    window.click(".hidden-things", "1 hidden");
    window.click(".popup li", "Show “b”");
    choose(&window, "b", "Duplicate");
    window.until(".widget[data-id='b-2']:focus");
    window.press("m");
    window.until(".popup");
    window.press("Up Up Up Return");
    window.click(".popup li", "other");
    becomes(|| stored_tabs(&desktop)[1]["widgets"][0]["id"].clone(), "b-2");
}

#[test]
fn overlapping_widgets_are_all_readable_and_a_narrow_window_has_one_column() {
    let desktop = Desktop::default();
    let widgets = vec![stat("a", [3, 0, 6, 2]), stat("b", [4, 1, 3, 2]), stat("c", [0, 0, 3, 3])];
    let window = open_with(&desktop, &[("main", widgets)]);
    let all = || json!(["a", "b", "c"].map(|id| cells(&window, id)));
    becomes(all, json!([[3, 0, 6, 2], [4, 2, 3, 2], [0, 0, 3, 3]]));
    assert_eq!(stored(&desktop, "b")["grid"]["y"], 1);
    window.resize(600, 700);
    becomes(all, json!([[0, 3, 12, 2], [0, 5, 12, 2], [0, 0, 12, 3]]));
}

#[test]
fn tabs_are_made_arranged_and_remembered_and_an_agents_tab_does_not_take_over() {
    let desktop = Desktop::default();
    let window = open_with(&desktop, &[("main", vec![stat("a", [0, 0, 3, 2]), stat("b", [3, 0, 3, 2])])]);
    let tab_menu = |entry| {
        window.click(".tab.open .tab-menu", "");
        window.click(".popup li", entry);
    };
    window.press("t");
    window.until(".sheet input:focus");
    window.type_text("Sales\n");
    window.shows(".tab.open", "Sales");
    window.shows(".placeholder", "This tab is empty");
    tab_menu("Move tab left");
    becomes(|| window.texts(".tab"), ["Sales", "main"]);
    tab_menu("Hide tab");
    becomes(|| window.texts(".tab"), ["main"]);

    tab_menu("Fill tab");
    becomes(|| window.texts(".grid.full .figure").len(), 1);
    let mut agent = McpClient::start(&desktop);
    agent.board("tab_create", json!({ "title": "Night" }));
    agent.board("tabs_reorder", json!({ "order": ["night"] }));
    becomes(|| window.texts(".tab"), ["Night", "main"]);
    assert_eq!((window.text(".tab.unseen"), window.text(".tab.open")), ("Night".into(), "main".into()));

    window.press("1");
    window.shows(".tab.open", "Night");
    window.press("bracketright");
    window.shows(".tab.open", "main");
    let remembered = "SELECT value FROM personal WHERE name LIKE '%board.tab'";
    becomes(|| desktop.database().query_row(remembered, [], |row| row.get::<_, String>(0)).unwrap(), "main");
    drop(window);
    let window = open(&desktop);
    window.shows(".tab.open", "main");
    window.press("ctrl+k");
    window.until(".palette input:focus");
    window.type_text("delete tab\n");
    becomes(|| window.texts(".tab"), ["Night"]);
}
