//! The tools with which an agent writes a custom widget.

use roost_harness::Scratch;
use serde_json::json;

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
