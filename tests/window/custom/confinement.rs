//! What a frame cannot do. Every probe is aimed at a listener or a file of the test's own.

use roost_harness::{Desktop, Site, becomes};
use serde_json::{Value, json};

use super::{PUPPET, approve, ask, custom, http, install, listen, reported, reports, url_of};
use crate::board::{open_with, widget, within};

fn probes(site: &Site) -> String {
    include_str!("probes.html").replace("SITE", &site.origin)
}

fn embed(id: &str, kind: &str, place: [i32; 4], url: &str) -> Value {
    widget(id, kind, place, json!({ "props": { "url": url } }))
}

#[test]
fn a_widget_that_tries_the_network_ipc_navigation_and_dot_dot_gets_nowhere() {
    let (desktop, watched, control) = (Desktop::default(), Site::default(), Site::default());
    // An origin that embeds may show is still closed to widgets.
    desktop.configure(&format!("embed_origins = '{}'", watched.origin));
    install(&desktop, "victim", &["state:persist"], json!({ "index.html": PUPPET }));
    install(&desktop, "prober", &[], json!({ "index.html": probes(&watched), "own.js": "" }));
    desktop.write("data/board/beside.js", "");
    desktop.write("data/board/data/probes.html", probes(&watched));
    // What a note left behind under the id that a custom widget now has.
    desktop.database().execute("INSERT INTO board_state VALUES ('victim', 1, 0, '\"A private note\"')", []).unwrap();
    control.serve("/beside.js", "");
    let widgets = vec![
        custom("victim", "victim", [0, 0, 3, 4]),
        custom("prober", "prober", [3, 0, 3, 4]),
        embed("file", "iframe-embed", [6, 0, 3, 4], "probes.html"),
        embed("control", "iframe-embed", [9, 0, 3, 4], &control.serve("/a/b/probes.html", probes(&control))),
    ];
    let window = &open_with(&desktop, &[("main", widgets)]);
    listen(window);
    approve(window, "victim", "victim");
    approve(window, "prober", "prober");
    assert_eq!(reported(window, "prober", json!({ "type": "probed" }))["got"], json!(["own"]));
    reported(window, "victim", json!({ "type": "awake" }));
    // Once more, now that the victim is sure to be listening.
    let prober = super::frame_of("prober");
    window.eval(&format!("reports.delete({prober}.contentWindow); {prober}.src += ''"));
    reported(window, "prober", json!({ "type": "probed" }));

    // The same probes are noticed when they come from a page that may use the network.
    assert_eq!(control.visits(), [""; 0]);
    window.click(&within("control", "button"), "Allow");
    let noticed = "fetch xhr socket events beacon image script style background font frame beside.js navigation";
    let missing =
        || noticed.split(' ').filter(|probe| !control.visits().contains(&format!("/{probe}"))).collect::<Vec<_>>();
    becomes(missing, [""; 0]);

    assert_eq!(watched.visits(), [""; 0]);
    assert!(!control.visits().iter().any(|path| ["/popup", "/form", "/top", "/wrapper"].contains(&path.as_str())));
    assert_eq!(ask(window, "victim", "getState", json!({}))["state"], Value::Null);
    assert!(!json!(reports(window, "victim")).to_string().contains("forged"));
    assert_eq!(desktop.titles(&["list"]), [""; 0]);
}

#[test]
fn the_command_wants_the_pass_and_the_window_loads_only_what_is_allowed() {
    let (desktop, watched, allowed) = (Desktop::default(), Site::default(), Site::default());
    desktop.configure(&format!("embed_origins = ['{}/']", allowed.origin));
    desktop.write(
        "data/board/data/report/index.html",
        "<link rel=stylesheet href=a.css><h1>Weekly report</h1><p>All is well.",
    );
    desktop.write("data/board/data/report/a.css", "body { font-family: sans-serif }");
    std::os::unix::fs::symlink(desktop.write("secret.txt", "The secret"), desktop.path("data/board/data/link.txt"))
        .unwrap();
    let page =
        allowed.serve("/", "<h1>Development server</h1><script>new Image().src = `/width-${innerWidth}`</script>");
    let widgets = vec![
        widget("app", "preview", [0, 0, 8, 5], json!({ "props": { "url": page, "defaultViewport": "mobile" } })),
        embed("report", "iframe-embed", [8, 0, 4, 5], "report/index.html"),
        embed("foreign", "iframe-embed", [0, 5, 4, 3], &watched.origin),
        embed("local", "iframe-embed", [4, 5, 4, 3], &format!("file://{}", desktop.path("secret.txt").display())),
        embed("linked", "iframe-embed", [8, 5, 4, 3], "link.txt"),
    ];
    let window = &open_with(&desktop, &[("main", widgets)]);
    let loads = |path: &str| allowed.visits().iter().filter(|visit| *visit == path).count();
    becomes(|| loads("/width-375"), 1);
    window.shows(&within("foreign", ""), "are not allowed");
    window.shows(&within("local", ""), "Only http and https");
    window.shows(&within("linked", ".widget-state"), "link.txt");
    desktop.picture("custom-embeds");
    window.click(&within("app", "button"), "Tablet");
    window.click(&within("app", ".preview-bar .icon-button"), "");
    becomes(|| loads("/width-768"), 1);

    let get = |path: &str| http("GET", &format!("{}files/{path}", url_of(window, "report")));
    assert!(get("report/a.css").ends_with("sans-serif }") && !get("report/index.html").contains("script"));
    ["link.txt", "../../../secret.txt", "report/../../../config.toml"]
        .iter()
        .for_each(|path| assert_eq!(get(path), get("none.txt")));

    let file = |title: &str, token: &str| {
        let request = json!({ "file_item": { "type_key": "read", "title": title, "body": "x" } });
        window.eval(&format!(
            "return __TAURI__.core.invoke('call', {{ token: {token}, request: JSON.stringify({request}) }}).catch(String)"
        ))
    };
    file("No token", "undefined");
    assert!(file("Wrong token", "''").to_string().contains("forbidden"));
    file("Right token", "ROOST_TOKEN");
    assert_eq!(desktop.titles(&["list"]), ["Right token"]);
    let follow = "return __TAURI__.core.invoke('follow', { token: '', events: new __TAURI__.core.Channel() }).catch(error => error.code)";
    assert_eq!(window.eval(follow), "forbidden");

    // The page's own policy lets these through, so only the shell stands in the way.
    for url in [&watched.origin, &format!("{}/last", allowed.origin)] {
        window.eval(&format!(
            "document.body.append(Object.assign(document.createElement('iframe'), {{ src: '{url}', hidden: true }}))"
        ));
    }
    becomes(|| loads("/last"), 1);
    assert_eq!(watched.visits(), [""; 0]);

    let wrapper = url_of(window, "app");
    desktop.configure("");
    window.shows(&within("app", ""), "are not allowed");
    assert!(http("GET", &wrapper).starts_with("HTTP/1.1 404"));
}
