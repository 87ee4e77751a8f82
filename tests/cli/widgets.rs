//! `roost board install` and its kin.

use roost_harness::{Outcome, Scratch, Site, becomes};
use serde_json::{Value, json};

fn bundle() -> Value {
    json!({
        "manifest": {
            "schemaVersion": 1, "name": "hello", "title": "Grüße", "entrypoint": "index.html",
            "bindings": [{ "id": "value", "source": "static", "value": 7 }],
            "capabilities": ["data:read", "prompt:send"], "preferredSize": { "w": 3, "h": 2 },
        },
        "files": { "index.html": "<p>你好</p>", "lib/old.js": "", "widget.json": "overridden" },
    })
}

fn install(home: &Scratch, bundle: &Value, flags: &[&str]) -> Outcome {
    home.write("hello.bundle.json", serde_json::to_string_pretty(bundle).unwrap());
    home.roost(&[&["board", "install", "hello.bundle.json"], flags].concat())
}

fn listed(home: &Scratch) -> String {
    home.roost(&["board", "widgets"]).text()
}

#[test]
fn a_bundle_is_placed_pending_and_then_updated_and_removed() {
    let (home, mut bundle) = (Scratch::default(), bundle());
    assert!(install(&home, &bundle, &[]).text().contains("pending"));
    let board = home.roost(&["board", "export"]).json();
    assert_eq!(board["widgetsRegistry"]["hello"], json!({ "status": "pending", "createdBy": "user" }));
    let placed = &board["tabs"][0]["widgets"][2];
    assert_eq!(
        json!([placed["kind"], placed["grid"]["w"], placed["bindings"]["value"]["value"]]),
        json!(["custom:hello", 3, 7])
    );
    let item = home.show("New widget “hello”");
    let (first, body) = (item["id"].as_str().unwrap(), item["body"].as_str().unwrap());
    assert!(body.contains("propose prompts") && body.contains("`value`") && !body.contains("64 KB"), "{body}");
    home.roost(&["answer", first, "Approve"]).fails(1, "");
    assert!(listed(&home).starts_with("hello\tpending"));

    install(&home, &bundle, &[]).fails(1, "--update");
    home.write("data/board/widgets/hello/source.ts", "kept");
    bundle["files"] = json!({ "index.html": "New" });
    install(&home, &bundle, &["--update"]).text();
    assert_eq!(home.show(first)["done"], true);
    assert_eq!(home.titles(&["list"]), ["New widget “hello”"]);
    assert_eq!(
        home.script("cd data/board/widgets/hello; find . -type f | sort | xargs").text(),
        "./index.html ./source.ts ./widget.json"
    );
    assert_eq!(home.roost(&["board", "export"]).json()["tabs"], board["tabs"]);

    home.script("ROOST_AGENT=1 roost board uninstall hello").fails(1, "An agent may not");
    home.roost(&["board", "uninstall", ".."]).fails(1, "cannot be a widget's name");
    home.roost(&["board", "uninstall", "hello"]).text();
    assert_eq!((listed(&home), home.titles(&["list"]).len()), (String::new(), 0));
    assert_eq!(home.roost(&["board", "export"]).json()["widgetsRegistry"], json!({}));
}

#[test]
fn a_bad_bundle_is_refused_with_its_cause_and_leaves_nothing() {
    let home = Scratch::default();
    let outside = home.path("outside.js").display().to_string();
    let many: Value = (0..65).map(|number| (format!("{number}.js"), "")).collect();
    for (pointer, value, cause) in [
        ("/manifest/schemaVersion", json!(2), "schemaVersion is invalid"),
        ("/manifest/name", json!(".."), "cannot be a widget's name"),
        ("/manifest/name", json!("a/b"), "cannot be a widget's name"),
        ("/manifest/title", json!(""), "title is invalid"),
        ("/manifest/entrypoint", json!("none.html"), "entrypoint is invalid"),
        ("/manifest/capabilities/0", json!("net:fetch"), "capabilities[0] is invalid"),
        ("/manifest/preferredSize/w", json!(13), "preferredSize is invalid"),
        ("/manifest/preferredSize", json!({ "w": 1, "h": 1, "depth": 1 }), "unknown field `depth`"),
        ("/manifest/bindings/0", json!({ "id": "a", "source": "stream", "event": "presence" }), "static, file or rpc"),
        ("/manifest/bindings/0", json!({ "id": "a", "source": "file", "path": "../x" }), "bindings[0].path"),
        ("/files", json!({ "index.html": "", "../outside.js": "" }), "“../outside.js” cannot be"),
        ("/files", json!({ "index.html": "", outside: "" }), "outside.js” cannot be"),
        ("/files", json!({ "index.html": "", "run.sh": "" }), "“run.sh” cannot be"),
        ("/files", json!({ "index.html": "", "index.html/a.js": "" }), "clashes"),
        ("/files", json!({ "index.html": "", "INDEX.html": "" }), "clashes"),
        ("/files", json!({ "index.html": "x".repeat(512 * 1024 + 1) }), "larger than 512 KB"),
        ("/files", many, "at most 64 files"),
        ("", json!("text"), "an object with a manifest and files"),
    ] {
        let mut bundle = bundle();
        *bundle.pointer_mut(pointer).unwrap() = value;
        install(&home, &bundle, &[]).fails(1, cause);
    }
    home.script("echo '{' | roost board install -").fails(1, "not JSON");
    install(&home, &bundle(), &["--tab", "none"]).fails(1, "no tab none");
    assert_eq!((listed(&home), home.script("find . -name outside.js").text()), Default::default());
}

#[test]
fn a_bundle_reads_alike_however_it_was_saved() {
    let home = Scratch::default();
    install(&home, &bundle(), &[]).text();
    let (clean, text) = (listed(&home), format!("\u{feff}{}", home.read("hello.bundle.json").replace('\n', "\r\n")));
    for saved in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        home.write("saved.json", saved);
        home.roost(&["board", "install", "saved.json", "--update"]).text();
        assert_eq!(listed(&home), clean);
    }
}

#[test]
fn a_gallery_is_read_from_the_web_or_a_file_and_the_web_cannot_name_a_file() {
    let (home, site) = (Scratch::default(), Site::default());
    let index = |url: &str| {
        json!({ "widgets": [{ "name": "hello", "description": "Hi\u{1b}[2J", "manifestUrl": url }] }).to_string()
    };
    let address = site.serve("/w/hello.json", bundle().to_string());
    let gallery = |index: &str| home.roost(&["board", "gallery", index]);
    assert_eq!(gallery(&site.serve("/g/index.json", index("../w/hello.json"))).text(), format!("hello\t{address}\tHi"));
    home.roost(&["board", "install", &address]).text();
    assert_eq!(home.read("data/board/widgets/hello/index.html"), "<p>你好</p>");
    let without_certificates = "SSL_CERT_FILE=/dev/null SSL_CERT_DIR=bin roost board gallery";
    assert!(home.script(&format!("{without_certificates} {}/g/index.json", site.origin)).text().starts_with("hello"));

    home.write("g/index.json", index("hello.json"));
    let local = format!("file://{}", home.path("g/hello.json").display());
    assert!(gallery("g/index.json").text().contains(&local));
    gallery(&site.serve("/local.json", index(&local))).fails(1, "widgets[0].manifestUrl is invalid");
    gallery(&site.serve("/large.json", " ".repeat(300_000))).fails(1, "larger than 256 KB");
    gallery(&format!("{}/none.json", site.origin)).fails(1, "404");
    home.script(&format!("ROOST_AGENT=1 roost board install {}/agent.json", site.origin)).fails(1, "An agent may not");
    assert!(!site.visits().contains(&"/agent.json".to_owned()));
    for example in home.roost(&["board", "gallery"]).text().lines() {
        home.roost(&["board", "install", example.split('\t').nth(1).unwrap()]).text();
    }
    assert_eq!(listed(&home).lines().count(), 3);
}

#[test]
fn the_daemon_notices_a_folder_that_is_added_broken_and_deleted_by_hand() {
    let home = Scratch::default();
    let _daemon = home.start(&["serve"]);
    home.write("data/board/widgets/hello/index.html", "");
    home.write("data/board/widgets/hello/widget.json", bundle()["manifest"].to_string());
    becomes(|| home.titles(&["list"]), ["New widget “hello”"]);
    home.write("data/board/widgets/hello/widget.json", "{");
    becomes(|| home.titles(&["list"]).len(), 0);
    assert!(listed(&home).contains("broken: widget.json is not JSON"));
    home.script("rm -r data/board/widgets/hello").text();
    becomes(|| home.roost(&["board", "export"]).json()["widgetsRegistry"].take(), json!({}));
}

#[test]
fn an_old_boards_widgets_come_along_pending_and_with_their_state() {
    let (old, home) = (Scratch::default(), Scratch::default());
    install(&old, &bundle(), &[]).text();
    let mut board = old.roost(&["board", "export"]).json();
    board["widgetsRegistry"]["hello"]["status"] = json!("approved");
    board["tabs"][0]["widgets"][2]["id"] = json!("greeting");
    home.write(".boardstate/dashboard/workspace.json", board.to_string());
    home.write(".boardstate/dashboard/state/greeting.json", r#"{ "version": 1, "blob": 42 }"#);
    home.script(&format!("mkdir .hermes; cp -r '{}' .boardstate/dashboard", old.path("data/board/widgets").display()))
        .text();
    home.roost(&["import", "hermes"]).text();
    assert_eq!(listed(&home), listed(&old));
    let saved = "SELECT blob FROM board_state WHERE widget LIKE 'custom-%'";
    assert_eq!(home.database().query_row(saved, [], |row| row.get::<_, String>(0)).unwrap(), "42");
}
