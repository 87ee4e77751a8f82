//! Modes and the gate, through `roost mode` and the events that a hook sends.

use roost_harness::Scratch;
use serde_json::{Value, json};

fn origin(home: &Scratch, session: &str) -> Value {
    json!({ "session": session, "cwd": home.path("work") })
}

fn is_blocked(home: &Scratch, origin: &Value, name: &str, input: Value) -> bool {
    let answer = home.hook("hermes", json!({ "event": "tool_call", "name": name, "input": input, "origin": origin }));
    assert!(["block", "nothing"].contains(&answer["answer"].as_str().unwrap()));
    answer["answer"] == "block"
}

fn may_write(home: &Scratch, origin: &Value) -> bool {
    !is_blocked(home, origin, "write_file", json!({ "path": "notes.txt" }))
}

fn say(home: &Scratch, origin: &Value, event: &str, fields: Value) -> String {
    let mut hook = json!({ "event": event, "origin": origin });
    hook.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    home.hook("hermes", hook)["with"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn mode_check_prints_the_verdict_and_its_reason() {
    let mut home = Scratch::default();
    let check = |home: &Scratch, mode, command| home.roost(&["mode", "check", "--mode", mode, "--", command]);
    assert!(check(&home, "ask", "git log | head").text().starts_with("allowed: "));
    let blocked = check(&home, "plan", "ls; terraform plan");
    assert_eq!(blocked.code, Some(1));
    assert!(blocked.out.starts_with("blocked: ") && blocked.out.contains("terraform"), "{blocked:?}");
    assert_eq!(check(&home, "agent", "rm -r src").code, Some(0));
    assert_eq!(home.roost(&["mode", "check", "--", "grep", "a > b", "notes.txt"]).code, Some(0));
    check(&home, "careful", "ls").fails(2, "ask, agent, plan and debug");

    home.configure("mode_allowed_commands = ['terraform plan']");
    assert_eq!(check(&home, "ask", "ls; terraform plan").code, Some(0));
    assert_eq!(check(&home, "ask", "terraform plan > out").code, Some(1));
    home.configure("mode_enforce = false");
    assert_eq!(check(&home, "ask", "rm -r src").text(), "allowed: enforcement is switched off");
    home.configure("mode_enforce = false\nbroken");
    assert_eq!(check(&home, "ask", "rm -r src").code, Some(1));
    home.set("HERMES_COMPOSER_MODES_ASK_ENFORCE", "0");
    assert_eq!(check(&home, "ask", "rm -r src").code, Some(0));
}

#[test]
fn a_chat_takes_its_own_mode_then_its_environment_s_then_the_default() {
    let mut home = Scratch::default();
    let (chat, other) = (origin(&home, "one"), origin(&home, "two"));
    let job = json!({ "session": "job", "presence": "unattended" });
    assert_eq!(home.roost(&["mode"]).text(), "agent");
    assert!(may_write(&home, &chat));

    assert_eq!(home.roost(&["mode", "Ask"]).text(), "ask");
    assert_eq!([&chat, &other, &job].map(|origin| may_write(&home, origin)), [false, false, true]);
    home.roost(&["mode", "agent", "--session", "one"]).text();
    assert_eq!([&chat, &other].map(|origin| may_write(&home, origin)), [true, false]);
    assert_eq!(home.roost(&["mode", "--session", "two"]).text(), "ask");

    home.roost(&["mode", "off"]).text();
    home.set("ROOST_MODE", "ask");
    assert_eq!([&chat, &other].map(|origin| may_write(&home, origin)), [true, false]);

    home.set("CLAUDECODE", "1");
    home.roost(&["mode", "debug"]).fails(1, "An agent may not");
    assert_eq!(home.roost(&["mode"]).text(), "agent");
}

#[test]
fn slash_mode_sets_the_default_or_one_room_across_its_sessions() {
    let home = Scratch::default();
    let room = |session| json!({ "session": session, "thread": "default:irc:#ops/../x:" });
    let mode = |arguments| say(&home, &room("first"), "command", json!({ "name": "mode", "arguments": arguments }));
    assert_eq!(mode("ask here"), "This chat is now in Ask mode.");
    assert!(!may_write(&home, &room("after a reset")) && may_write(&home, &origin(&home, "elsewhere")));
    assert_eq!(mode("debug"), "This chat is in Ask mode, and the default is Debug.");
    let alike = json!({ "session": "other", "thread": "default:irc:#ops/__/x:" });
    say(&home, &alike, "command", json!({ "name": "mode", "arguments": "agent here" }));
    assert!(may_write(&home, &alike) && !may_write(&home, &room("first")));
    assert!(mode("sideways").contains("/mode ask"));
    assert_eq!(home.roost(&["mode"]).text(), "debug");
}

#[test]
fn only_tools_that_are_known_to_read_pass_in_ask() {
    let home = Scratch::default();
    home.roost(&["mode", "ask"]).text();
    home.configure("mode_allowed_tools = ['mcp__docs__*', 'Weather']");
    let chat = origin(&home, "one");
    let passing = [
        "read_file",
        "Grep",
        "WebSearch",
        "clarify",
        "mcp__roost__inbox_list",
        "mcp__roost_k3xm9p__inbox_done",
        "roost_k3xm9p_inbox_snooze",
        "mcp_roost_inbox_ask",
        "mcp__docs__search",
        "weather",
        "request_user_input_async",
        "clockcurr_time",
        "ha_list_entities",
        "browser_vision",
    ];
    let stopped = [
        "execute_code",
        "delegate_task",
        "Agent",
        "Task",
        "memory",
        "skill_manage",
        "browser_click",
        "NotebookEdit",
        "patch",
        "mcp__github__get_issue",
        "mcp__files__read_file",
        "mcp__roost__inbox_new",
        "mcp__roost__inbox_card",
        "mcp__roost_helper__inbox_done",
        "mcp__other__inbox_list",
        "terminal",
        "process",
        "something_new",
        "",
    ];
    for (names, expected) in [(&passing[..], false), (&stopped[..], true)] {
        names.iter().for_each(|name| assert_eq!(is_blocked(&home, &chat, name, json!({})), expected, "{name}"));
    }
    assert!(!is_blocked(&home, &chat, "process", json!({ "action": "log" })));
    assert!(is_blocked(&home, &chat, "process", json!({ "action": "kill" })));
    assert!(!is_blocked(&home, &chat, "shell", json!({ "command": ["bash", "-lc", "ls | wc -l"] })));
    assert!(is_blocked(&home, &chat, "shell", json!({ "command": ["bash", "-lc", "ls > list"] })));
    assert!(is_blocked(&home, &chat, "write_file", json!({ "path": ".hermes/plans/plan.md" })));
}

#[test]
fn plan_writes_only_directly_in_its_folder_and_through_no_link() {
    let home = Scratch::default();
    home.roost(&["mode", "plan"]).text();
    let chat = origin(&home, "one");
    let writes = |path: &str| !is_blocked(&home, &chat, "write_file", json!({ "path": path }));
    let patches =
        |patch: &str| !is_blocked(&home, &chat, "patch", json!({ "path": ".hermes/plans/a.md", "patch": patch }));
    home.write("work/notes.md", "");
    assert!(writes(".hermes/plans/2026-01-01_090000-tidy.md") && writes("./.hermes/plans/a-questions.json"));
    assert!(writes(home.path("work/.hermes/plans/a.md").to_str().unwrap()));

    home.script("cd work; mkdir -p .hermes/plans; ln -s ../../notes.md .hermes/plans/soft.md; ln notes.md .hermes/plans/hard.md").text();
    for path in [
        "notes.md",
        ".hermes/plans/../../notes.md",
        ".hermes/plans/deep/a.md",
        ".hermes/plans/run.sh",
        ".roost/plans/a.md",
        ".hermes/plans/soft.md",
        ".hermes/plans/hard.md",
        "~/.hermes/plans/a.md",
        "/.hermes/plans/a.md",
        "",
    ] {
        assert!(!writes(path), "{path}");
    }
    assert!(patches("*** Begin Patch\n*** Update File: .hermes/plans/a.md\n-x\n+y\n*** End Patch"));
    assert!(!patches("*** Update File: .hermes/plans/a.md\n***Add  File: notes.md\n+y"));
    assert!(!patches("*** Update File: .hermes/plans/a.md\n*** Move to: notes.md"));
    assert!(is_blocked(&home, &chat, "terminal", json!({ "command": "echo x > .hermes/plans/a.md" })));

    say(&home, &chat, "prompt", json!({ "text": "plan it" }));
    let moved = json!({ "session": "one", "cwd": home.path("work/src") });
    assert!(is_blocked(&home, &moved, "write_file", json!({ "path": ".hermes/plans/a.md" })));
    assert!(!is_blocked(&home, &moved, "write_file", json!({ "path": home.path("work/.hermes/plans/a.md") })));

    home.script("cd work; rm -r .hermes/plans; ln -s .. .hermes/plans").text();
    assert!(!writes(".hermes/plans/notes.md"));
}

#[test]
fn the_note_covers_one_turn_and_leaving_a_mode_is_said_once() {
    let home = Scratch::default();
    let note = |text| say(&home, &origin(&home, "one"), "prompt", json!({ "text": text }));
    assert_eq!(note("hello"), "");
    home.roost(&["mode", "ask"]).text();
    assert_eq!(note("/compact now"), "");
    assert!(note("/etc/hosts looks odd").contains("You are in Ask mode"));
    home.roost(&["mode", "plan"]).text();
    let planning = note("plan it");
    assert!(planning.contains("has left Ask mode") && planning.contains(".hermes/plans/20"), "{planning}");
    assert!(!planning.contains("::plan"), "a terminal draws no cards");
    home.roost(&["mode", "agent"]).text();
    assert_eq!(note("/help"), "");
    assert_eq!(say(&home, &origin(&home, "one"), "prompt", json!({ "text": "a photo", "takes_no_note": true })), "");
    assert!(note("go").contains("has left Plan mode"));
    assert_eq!(note("go on"), "");
}

#[test]
fn the_gate_holds_with_the_database_damaged_or_locked() {
    let home = Scratch::default();
    home.roost(&["mode", "ask", "--session", "asking"]).text();
    let check = || {
        let (asking, free) = (origin(&home, "asking"), origin(&home, "free"));
        assert!(!may_write(&home, &asking) && may_write(&home, &free));
        assert!(!is_blocked(&home, &asking, "read_file", json!({})));
    };
    let lock = home.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    check();
    drop(lock);
    home.write("data/roost.db", "This is not a database, and never was one. ".repeat(200));
    check();
}
