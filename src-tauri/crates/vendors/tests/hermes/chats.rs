//! Reading and continuing chats of the real Hermes.

use std::net::TcpStream;

use roost_harness::{Model, Reply, Running, Scratch, eventually, free_port, installed};
use roost_vendors::hermes::chats::{Route, recent, reply, route, session_of_thread};

#[test]
fn a_chat_is_read_and_continued_by_both_routes_for_real() {
    // A process cannot safely change its own environment, so the test starts itself anew.
    if std::env::var_os("HERMES_YOLO_MODE").is_none() {
        let mut outer = Scratch::default();
        ["HERMES_YOLO_MODE", "ROOST_AGENT", "CRM_TOKEN"].into_iter().for_each(|name| outer.set(name, "1"));
        return assert!(outer.run(std::env::current_exe().unwrap(), &["both_routes"]).text().contains("1 passed"));
    }
    let (scratch, model) = (Scratch::default(), Model::default());
    scratch.with_hermes(&model);
    let (home, path) = (scratch.path(".hermes"), format!("{}:/usr/bin:/bin", scratch.path("spy").display()));
    scratch.install("spy", &format!("env > \"$HERMES_HOME/seen\"; exec '{}' \"$@\"", installed("hermes").display()));
    scratch.script("mkdir spy work && mv bin/spy spy/hermes").text();
    model.on("Look", Reply::Tool("terminal", serde_json::json!({ "command": "true" })));
    scratch.hermes(&["chat", "-Q", "-q", "Look"]);
    let db = scratch.hermes_database("state.db");
    let session: String = db.query_row("SELECT id FROM sessions", [], |row| row.get(0)).unwrap();
    let said = |count| {
        let lines = recent(&home, &session, count).unwrap().into_iter();
        lines.map(|said| format!("{}{}", if said.from_person { "> " } else { "" }, said.text)).collect::<Vec<_>>()
    };
    let (work, answer) = (scratch.path("work").display().to_string(), "--yolo $(and) more");
    let data = roost_store::Home::at(&scratch.path("data")).unwrap();
    scratch.write("data/boardstate.connectors.json", r#"{ "connectors": [{ "env": { "TOKEN": "CRM_TOKEN" } }] }"#);
    let launch = roost_vendors::Launch { path: path.into(), withheld: roost_connectors::secret_variables(&data) };
    let send = |route, text| reply(&home, &session, route, &work, text, &launch);

    // `hermes profile use` must not send the reply to another profile.
    scratch.write(".hermes/profiles/other/config.yaml", "");
    scratch.write(".hermes/active_profile", "other");
    assert_eq!(
        ["cli", "telegram", "cron"].map(|at| route(&home, &session, at)),
        [Route::Terminal, Route::None, Route::None]
    );
    send(Route::Terminal, answer).unwrap();
    assert_eq!(said(10), ["> Look", "Finished.", &format!("> {answer}"), "Noted."]);
    assert!(!scratch.read(".hermes/seen").contains("CRM_TOKEN"));
    let seen = scratch.read(".hermes/seen");
    assert!(seen.contains(&format!("PWD={work}")) && !seen.contains("YOLO") && !seen.contains("ROOST_AGENT"), "{seen}");
    scratch.write(".hermes/active_profile", "default");

    let port = free_port();
    let set_key =
        |key: &str| scratch.write(".hermes/.env", format!("API_SERVER_PORT={port} # mine\nAPI_SERVER_KEY='{key}'\n"));
    set_key("0123456789abcdef0123456789abcdef");
    assert_eq!(route(&home, &session, "telegram"), Route::Api);
    assert!(send(Route::Api, "Anyone?").unwrap_err().message.contains(&format!("127.0.0.1:{port}")));
    let _gateway = Running::start(scratch.command(installed("hermes")).args(["gateway", "run"]));
    eventually("the API server", || TcpStream::connect(("127.0.0.1", port)).ok());
    send(Route::Api, "By the API").unwrap();
    assert_eq!(said(2), ["> By the API", "Noted."]);
    set_key("a-key-that-is-wrong");
    let refusal = send(Route::Api, "Again").unwrap_err().message;
    assert!(refusal.contains("401") && !refusal.contains("a-key-that-is-wrong"), "{refusal}");

    db.execute_batch(
        "UPDATE sessions SET end_reason = 'compression', source = 'matrix', chat_id = '!room:example.org';
         INSERT INTO sessions (id, source, chat_id, parent_session_id, started_at)
         SELECT 'next', source, chat_id, id, started_at + 1 FROM sessions;
         INSERT INTO messages (session_id, role, content, timestamp, active) VALUES
             ('next', 'user', '[CONTEXT COMPACTION — REFERENCE ONLY] So far', 1, 1), ('next', 'user', 'Taken back', 2, 0),
             ('next', 'user', char(0) || 'json:[{\"type\": \"text\", \"text\": \"See this\"}, {\"type\": \"image_url\"}]', 3, 1);",
    )
    .unwrap();
    assert_eq!(said(10), ["> See this"]);
    assert_eq!(session_of_thread(&home, "default:matrix:!room:example.org:").as_deref(), Some("next"));
    assert_eq!(session_of_thread(&home, "default:matrix:!room:example.org:7"), None);
    assert!(recent(&home, "unknown", 1).is_err());
}
