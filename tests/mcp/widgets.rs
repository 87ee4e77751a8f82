//! The tools with which an agent writes a custom widget.

use roost_engine::Engine;
use roost_engine::system_clock;
use roost_harness::Scratch;
use roost_protocol::Caller;
use roost_protocol::SendNow;
use roost_store::Home;
use serde_json::{Value, json};

use crate::Client;

#[test]
fn an_agent_scaffolds_and_writes_a_widget_inside_its_folder_and_cannot_approve_it() {
    let home = Scratch::default();
    let mut client = Client::start(&home);
    let made = client.board("widget_scaffold", json!({ "name": "clock", "title": "Clock" }));
    assert_eq!(made["registry"], json!({ "status": "pending", "createdBy": "agent:night-agent" }));
    for key in ["manifestPath", "htmlPath", "readmePath"] {
        assert!(std::path::Path::new(made[key].as_str().unwrap()).is_file(), "{key}");
    }
    let mut board = client.board("workspace_get", json!({}));
    assert_eq!(board["workspaceVersion"], made["workspaceVersion"]);
    assert!(client.board("widget_scaffold", json!({ "name": "clock" }))["error"].to_string().contains("already"));

    let mut write =
        |files| client.board("widget_write", json!({ "name": "clock", "files": files }))["error"].to_string();
    assert_eq!(write(json!({ "index.html": " <p>Now</p>\n", "js/a.js": "1", "README.md": null })), "null");
    home.script("mkdir outside; ln -s \"$PWD/outside\" data/board/widgets/clock/link").text();
    for (files, cause) in [
        (json!({ "index.html": "Lost", "../../../../outside/a.js": "" }), "cannot be one of"),
        (json!({ "index.html": "Lost", "link/a.js": "" }), "through a link"),
        (json!({ "index.html": "Lost", "widget.json": "{}" }), "missing field"),
        (json!({ "index.html": null }), "entrypoint is invalid"),
    ] {
        assert!(write(files).contains(cause), "{cause}");
    }
    assert_eq!(home.script("ls outside").text(), "");

    let item = home.roost(&["list", "--json"]).json()["items"].take();
    assert_eq!((item.as_array().unwrap().len(), &item[0]["source"]), (1, &json!("night-agent")));
    assert!(client.call("inbox_done", json!({ "item": item[0]["id"] })).is_string());
    board["doc"]["widgetsRegistry"]["clock"]["status"] = json!("approved");
    client.board("workspace_replace", json!({ "doc": board["doc"] }));
    let read = client.board("widget_read", json!({ "name": "clock" }));
    assert_eq!(read["registry"]["status"], "pending");
    assert_eq!(
        read["files"],
        json!({ "index.html": " <p>Now</p>\n", "js/a.js": "1", "widget.json": read["files"]["widget.json"] })
    );
}

/// The one item that is open.
fn waiting(home: &Scratch) -> Value {
    let items = home.roost(&["list", "--json"]).json()["items"].take();
    assert_eq!(items.as_array().unwrap().len(), 1, "{items}");
    home.show(items[0]["id"].as_str().unwrap())
}

fn answer(home: &Scratch, text: &str) {
    let item = waiting(home)["id"].as_str().unwrap().to_owned();
    let engine = Engine::open(&Home::at(&home.path("data")).unwrap(), system_clock()).unwrap();
    engine.call(&Caller::WINDOW, crate::click_on(&engine, &item, text)).unwrap();
    engine.call(&Caller::WINDOW, SendNow { id: item.into() }).unwrap();
}

impl Client {
    fn status_of_clock(&mut self) -> Value {
        self.board("widget_read", json!({ "name": "clock" }))["registry"]["status"].take()
    }

    /// Gives the widget's status afterwards.
    fn bind_clock(&mut self, binding: &Value) -> Value {
        let update = json!({ "tab": "main", "id": "clock", "bindings": { "value": binding } });
        let updated = self.board("widget_update", update);
        assert!(updated["error"].is_null(), "{updated}");
        self.status_of_clock()
    }
}

fn file(path: &str) -> Value {
    json!({ "source": "file", "path": path })
}

/// The widget `clock`, on the board and bound to `times.json`, and not yet approved.
fn place_clock(home: &Scratch) -> Client {
    let mut client = Client::start(home);
    client.board("tab_create", json!({ "title": "Main", "slug": "main" }));
    let (grid, bindings) = (json!({ "x": 0, "y": 30, "w": 4, "h": 2 }), json!({ "value": file("times.json") }));
    let card = json!({ "tab": "main", "id": "clock", "kind": "custom:clock", "grid": grid, "bindings": bindings });
    let added = client.board("widget_add", card);
    assert!(added["error"].is_null(), "{added}");
    client.board("widget_scaffold", json!({ "name": "clock" }));
    client
}

#[test]
fn a_widget_that_an_agent_binds_to_something_new_needs_approval_again() {
    let home = Scratch::default();
    let mut client = place_clock(&home);
    home.script("echo 90000 | roost board put salaries.json").text();
    answer(&home, "Approve");
    assert_eq!(client.bind_clock(&json!({ "source": "static", "value": 1 })), "approved");

    let method = json!({ "source": "rpc", "method": "sessions.list" });
    let connector = json!({ "source": "mcp", "connector": "crm", "tool": "list_customers" });
    for (binding, name) in
        [(method, "sessions.list"), (connector, "list_customers"), (file("salaries.json"), "salaries")]
    {
        assert_eq!(client.bind_clock(&binding), "pending");
        let item = waiting(&home);
        assert_eq!(item["title"], "Widget “clock” is bound to new data");
        assert!(item["body"].as_str().unwrap().contains(name), "{item}");
    }
    let data = || home.roost(&["board", "data", "clock"]).out;
    assert!(!data().contains("90000"));

    // What was bound when it was approved needs no second approval.
    assert_eq!(client.bind_clock(&file("times.json")), "approved");
    assert_eq!(home.titles(&["list"]), [""; 0]);
    client.bind_clock(&file("salaries.json"));
    answer(&home, "Approve");
    assert!(client.status_of_clock() == "approved" && data().contains("90000"));
    assert_eq!(client.bind_clock(&file("secrets.json")), "pending");
    answer(&home, "Reject");
    assert_eq!(client.status_of_clock(), "rejected");
}

#[test]
fn a_widget_s_item_lists_its_sources_and_changed_files_do_not_smuggle_one_in() {
    let home = Scratch::default();
    let mut client = place_clock(&home);
    assert!(waiting(&home)["body"].as_str().unwrap().contains("times.json"));
    answer(&home, "Approve");

    let approved = home.read("data/board/widgets/clock/widget.json");
    let mut wider: Value = serde_json::from_str(&approved).unwrap();
    wider["bindings"] = json!([{ "id": "value", "source": "file", "path": "salaries.json" }]);
    client.board("widget_write", json!({ "name": "clock", "files": { "widget.json": wider.to_string() } }));
    client.bind_clock(&file("salaries.json"));
    client.board("widget_write", json!({ "name": "clock", "files": { "widget.json": approved } }));
    assert_eq!(client.status_of_clock(), "pending");
    assert!(waiting(&home)["body"].as_str().unwrap().contains("salaries.json"));
}
