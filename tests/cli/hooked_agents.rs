//! The real Hermes and Claude Code in their own interfaces, connected to Roost, against a scripted model.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use roost_harness::{Model, Reply, Scratch, becomes, eventually, free_port};
use serde_json::{Value, json};

fn connected_hermes(model: &Model) -> Scratch {
    let home = Scratch::default();
    home.with_hermes(model);
    home.roost(&["connect", "hermes"]).text();
    home
}

/// Checks which of the last turn's calls were blocked.
#[track_caller]
fn blocked(model: &Model, expected: &[bool]) {
    let results = model.results();
    assert_eq!(
        results.iter().map(|result| result.contains("Blocked by Roost")).collect::<Vec<_>>(),
        expected,
        "{results:#?}"
    );
}

#[test]
fn hermes_is_held_in_ask_and_plan_and_stores_no_note_in_the_message_for_real() {
    let model = Model::default();
    let home = connected_hermes(&model);
    home.make_repository();
    let write = |path| Reply::Tool("write_file", json!({ "path": path, "content": "# Plan\n" }));
    let run = |command| Reply::Tool("terminal", json!({ "command": command }));
    let code = Reply::Tool("execute_code", json!({ "code": "open('by-code.txt', 'w').write('x')" }));
    model.on(
        "mend it",
        Reply::Steps(vec![write("notes.txt"), run("echo x > by-shell.txt"), code, run("git log | head")]),
    );
    model.on("think it through", Reply::Steps(vec![write("notes.txt"), write(".hermes/plans/mend.md")]));

    home.roost(&["mode", "ask"]).text();
    home.script("cd work; hermes chat -Q -q 'mend it'").text();
    assert!(model.request_with("mend it").1.contains("You are in Ask mode"));
    blocked(&model, &[true, true, true, false]);
    assert!(model.results()[3].contains("First notes"));
    assert_eq!(home.changes(), "");
    let state = home.hermes_database("state.db");
    let stored: String =
        state.query_row("SELECT content FROM messages WHERE role = 'user'", [], |row| row.get(0)).unwrap();
    assert_eq!(stored, "mend it");

    home.script("cd work; ROOST_MODE=plan hermes chat -Q -q 'think it through'").text();
    blocked(&model, &[true, false]);
    assert_eq!(home.changes(), "?? .hermes/plans/mend.md");
}

#[test]
fn claude_code_is_held_in_ask_and_plan_even_when_all_its_tools_are_allowed_for_real() {
    let (model, mut home) = (Model::default(), Scratch::default());
    home.with_claude(&model);
    home.write(
        ".claude/settings.json",
        json!({ "permissions": { "allow": ["Bash", "Write", "Edit", "Agent"] } }).to_string(),
    );
    home.roost(&["connect", "claude"]).text();
    home.make_repository();
    let write =
        |path| Reply::Tool("Write", json!({ "file_path": home.path("work").join(path), "content": "# Plan\n" }));
    let run = |command| Reply::Tool("Bash", json!({ "command": command }));
    let delegate = Reply::Tool("Agent", json!({ "description": "Write", "prompt": "write it" }));
    model.on(
        "mend it",
        Reply::Steps(vec![write("new.txt"), run("echo x > by-shell.txt"), delegate, run("git log | head")]),
    );
    model.on("think it through", Reply::Steps(vec![write("new.txt"), write(".roost/plans/mend.md")]));

    home.roost(&["mode", "ask"]).text();
    home.script("cd work; claude -p 'mend it'").text();
    assert!(model.received()[0].to_string().contains("You are in Ask mode"));
    blocked(&model, &[true, true, true, false]);
    assert!(model.results()[3].contains("First notes"));
    assert_eq!(home.changes(), "");

    home.script("cd work; ROOST_MODE=plan claude -p 'think it through'").text();
    blocked(&model, &[true, false]);
    assert_eq!(home.changes(), "?? .roost/plans/mend.md");

    // A job is not held by the default.
    home.script("cd work; roost run --name nightly -- claude -p 'think it through'").text();
    assert_eq!(home.read("work/new.txt"), "# Plan\n");
}

struct Irc(BufReader<TcpStream>);

impl Irc {
    fn send(&mut self, line: &str) {
        self.0.get_mut().write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    #[track_caller]
    fn hear(&mut self, words: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(words) {
            let start = heard.len();
            assert!(self.0.read_line(&mut heard).is_ok_and(|size| size > 0), "no {words:?} in {heard}");
            if let Some(token) = heard[start..].strip_prefix("PING ") {
                self.send(&format!("PONG {}", token.trim()));
            }
        }
        heard
    }
}

#[test]
fn a_chat_on_irc_that_ends_on_a_question_needs_you_until_it_is_answered_for_real() {
    let model = Model::default();
    let mut home = connected_hermes(&model);
    home.configure("chat_grace_min = 0");
    model.on("check staging", Reply::Text("Staging is healthy. Shall I run the migration there?"));
    model.on("yes please", Reply::Text("The migration has run."));
    model.on("tidy up", Reply::Tool("terminal", json!({ "command": "touch ~/tidied" })));

    let port = free_port();
    let options = "[Limits]\nMaxPenaltyTime = 0\n[Options]\nDNS = no\nIdent = no\nPAM = no\nIncludeDir = /nonexistent";
    home.write(
        "ngircd.conf",
        format!(
            "[Global]\nName = irc.test\nInfo = Test\nListen = 127.0.0.1\nPorts = {port}\nMotdPhrase = Hi\n{options}\n"
        ),
    );
    let _server = home.start_script("exec ngircd --nodaemon --config \"$PWD/ngircd.conf\"");
    let stream = eventually("the IRC server", || TcpStream::connect(("127.0.0.1", port)).ok());
    stream.set_read_timeout(Some(Duration::from_secs(90))).unwrap();
    let mut ada = Irc(BufReader::new(stream));
    ada.send("NICK ada\r\nUSER ada 0 * :Ada");
    ada.hear(" 001 ");
    ada.send("JOIN #ops");
    for (name, value) in [
        ("IRC_SERVER", "127.0.0.1"),
        ("IRC_PORT", &port.to_string()),
        ("IRC_USE_TLS", "false"),
        ("IRC_NICKNAME", "hermes"),
        ("IRC_CHANNEL", "#ops"),
        ("IRC_ALLOWED_USERS", "ada"),
    ] {
        home.set(name, value);
    }
    let _gateway = home.start_script("exec hermes gateway run");
    ada.hear(":hermes!");

    let needs = || -> Vec<Value> {
        let listed = home.roost(&["list", "--json"]).json();
        listed["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| json!([item["section"], item["source"], item["ask"]]))
            .collect()
    };
    ada.send("PRIVMSG hermes :check staging");
    ada.hear("Shall I run the migration there?");
    becomes(needs, [json!(["needs_you", "Hermes · irc", "Shall I run the migration there?"])]);
    ada.send("PRIVMSG hermes :/ball all");
    assert!(ada.hear("Shall I run the migration there?").contains("1 chat is waiting for you"));
    ada.send("PRIVMSG #ops :hermes: /ball all");
    assert!(!ada.hear("Waiting elsewhere: 1").contains("migration"));

    ada.send("PRIVMSG hermes :/dead-drop status");
    ada.hear("No mailbox is connected");

    ada.send("PRIVMSG hermes :yes please");
    ada.hear("The migration has run.");
    assert_eq!(needs(), [Value::Null; 0]);

    ada.send("PRIVMSG hermes :/mode ask here");
    ada.hear("This chat is now in Ask mode.");
    ada.send("PRIVMSG hermes :tidy up");
    ada.hear("Finished.");
    blocked(&model, &[true]);
    assert!(!home.path("tidied").exists());
}
