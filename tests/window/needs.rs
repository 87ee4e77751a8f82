//! Needs you: chats, jobs and cards from the real Hermes and Claude Code, settled from the window.

use roost_harness::{Desktop, Model, Reply, becomes, eventually};
use serde_json::json;

use crate::conversation::until_idle;

/// A terminal of its own, which ends with the result.
fn terminal(desktop: &Desktop, command: &str) -> roost_harness::Running {
    let server = desktop.start_script("exec tmux -S \"$HOME/tmux\" -D");
    eventually("tmux", || desktop.path("tmux").exists().then_some(()));
    tmux(
        desktop,
        &["new-session", "-d", "-x", "120", "-y", "40", "-c", desktop.path("work").to_str().unwrap(), command],
    );
    server
}

fn tmux(desktop: &Desktop, arguments: &[&str]) -> String {
    desktop.run("tmux", &[&["-S", desktop.path("tmux").to_str().unwrap()], arguments].concat()).text()
}

#[track_caller]
fn screen_shows(desktop: &Desktop, words: &str) {
    becomes(|| Some(tmux(desktop, &["capture-pane", "-p"])).filter(|screen| !screen.contains(words)), None);
}

fn type_in_terminal(desktop: &Desktop, text: &str) {
    tmux(desktop, &["send-keys", "-l", text]);
    screen_shows(desktop, text);
    tmux(desktop, &["send-keys", "Enter"]);
}

/// Claude Code ignores keys for a moment after it has shown a prompt.
fn approve_in_terminal(desktop: &Desktop) {
    screen_shows(desktop, "Do you want to proceed?");
    eventually("the prompt to close", || {
        tmux(desktop, &["send-keys", "Enter"]);
        (!tmux(desktop, &["capture-pane", "-p"]).contains("Do you want to proceed?")).then_some(())
    });
}

#[test]
fn claude_code_s_requests_are_answered_in_the_window_or_in_its_own_terminal() {
    let (model, mut desktop) = (Model::default(), Desktop::default());
    desktop.with_claude(&model);
    desktop.make_repository();
    let trusted = json!({ desktop.path("work").to_str().unwrap(): { "hasTrustDialogAccepted": true } });
    let known = json!({ "hasCompletedOnboarding": true, "customApiKeyResponses": { "approved": ["made-up"] }, "projects": trusted });
    desktop.write(".claude.json", known.to_string());
    desktop.roost(&["connect", "claude"]).text();
    desktop.configure("chat_grace_min = 0");
    let touch = |name: &str| Reply::Tool("Bash", json!({ "command": format!("touch {name}") }));
    model.on("first job", Reply::Steps(vec![touch("one"), Reply::Text("Made **one**. Shall I make another?")]));
    model.on("second job", touch("two"));
    model.on("third job", touch("three"));
    model.on("fourth job", touch("four"));

    let window = desktop.launch();
    let _terminal = terminal(&desktop, "claude --permission-mode default");
    screen_shows(&desktop, "for shortcuts");
    type_in_terminal(&desktop, "first job");
    becomes(|| window.rows(), ["Bash: touch one"]);
    screen_shows(&desktop, "Do you want to proceed?");
    desktop.roost(&["answer", "Bash: touch one", "Allow"]).fails(1, "in the window");
    window.press("j");
    window.until_ready_to_answer("Bash: touch one");
    desktop.picture("claude-request");
    window.press("1 Return");
    becomes(|| desktop.changes(), "?? one");

    window.shows(".row:has(.row-guess)", "Shall I make another?");
    window.click(".row", "work");
    window.shows(".outside .reply strong", "one");
    window.shows(".outside .snippet", "claude --resume");
    window.shows(".item-facts", "Your move (a guess)");
    desktop.picture("claude-chat");

    type_in_terminal(&desktop, "second job");
    becomes(|| window.rows(), ["Bash: touch two"]);
    approve_in_terminal(&desktop);
    becomes(|| desktop.changes(), "?? one\n?? two");
    becomes(|| window.rows(), [""; 0]);
    assert_eq!(desktop.show("Bash: touch two")["outcome"], "withdrawn");
    window.press("shift+c");
    window.shows(".row", "Done");

    type_in_terminal(&desktop, "third job");
    window.click(".row", "Bash: touch three");
    window.until_ready_to_answer("Bash: touch three");
    window.press("2 Return");
    eventually("the refusal", || model.results().last()?.contains("denied this in Roost").then_some(()));
    window.shows(".row", "Done");

    drop(window);
    type_in_terminal(&desktop, "fourth job");
    screen_shows(&desktop, "Do you want to proceed?");
    becomes(|| desktop.show("work")["ask"].take(), "Allow this? Bash: touch four");
    approve_in_terminal(&desktop);
    becomes(|| desktop.changes(), "?? four\n?? one\n?? two");
}

#[test]
fn a_chat_in_hermes_s_terminal_is_read_live_and_takes_a_reply() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.make_repository();
    desktop.roost(&["connect", "hermes"]).text();
    desktop.configure("chat_grace_min = 0");
    model.on("book a table", Reply::Text("Two places are free.\n\nLuigi's or the **Anchor**?"));
    model.on("the Anchor please", Reply::Text("Good choice. For how many?"));
    let _terminal = terminal(&desktop, "hermes chat");
    let window = desktop.launch();
    screen_shows(&desktop, "❯");
    type_in_terminal(&desktop, "book a table");
    window.click(".row", "Luigi's or the Anchor?");
    window.shows(".outside .bubble", "book a table");
    window.press("Return");
    window.until(".outside .answer-field:focus");
    desktop.picture("hermes-chat");
    window.type_text("the Anchor please\n");
    window.shows(".outside", "Good choice.");
    assert!(model.request_with("the Anchor please").0.to_string().contains("Two places are free."));
    window.shows(".row-ask", "For how many?");

    type_in_terminal(&desktop, "/ball");
    screen_shows(&desktop, "Your move (a guess)");
    window.click(".outside .button", "Mute this folder");
    becomes(|| window.rows(), [""; 0]);
}

#[test]
fn a_conversation_that_ends_on_a_question_moves_under_needs_you_until_it_is_answered() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("chat_grace_min = 0.01");
    desktop.file("Report");
    let window = desktop.launch();
    crate::conversation::reply(&window, "so. Which one do you want?");
    window.shows(".heading.urgent", "Needs you1");
    assert_eq!(
        (window.rows(), window.text(".row-ask")),
        (vec!["Report".to_owned()], "Which one do you want?".to_owned())
    );
    window.type_text("thanks\n");
    until_idle(&window, "You said thanks");
    becomes(|| window.texts(".heading-name"), ["Inbox", "Done"]);
}

#[test]
fn a_blocked_card_is_unblocked_and_a_failed_job_becomes_a_diagnosis() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.hermes(&["kanban", "init"]);
    let card = desktop.hermes_card("Rotate the keys", &[]);
    desktop.hermes(&["kanban", "block", &card, "Needs the vault password"]);
    desktop.write(".hermes/scripts/backup.sh", "echo 'No space left on device' >&2; exit 1\n");
    let window = desktop.launch();
    window.until_ready_to_answer("Rotate the keys");
    window.shows(".row-ask", "Needs the vault password");
    desktop.hermes(&["cron", "create", "every 1d", "--script", "backup.sh", "--no-agent", "--name", "backup"]);
    desktop.run("hermes", &["cron", "run", "backup"]);
    window.shows(".rows", "No space left on device");
    desktop.picture("card");

    let status = || -> String {
        desktop.hermes_database("kanban.db").query_row("SELECT status FROM tasks", [], |row| row.get(0)).unwrap()
    };
    window.press("2");
    window.shows(".sending", "Archive");
    window.press("z");
    window.until_ready_to_answer("Rotate the keys");
    becomes(|| window.has(".sending"), false);
    window.until_ready_to_answer("Rotate the keys");
    assert_eq!(status(), "blocked");
    window.press("1 Return");
    becomes(status, "ready");

    window.click(".row", "No space left on device");
    window.until_ready_to_answer("backup");
    window.press("f");
    let (_, text) = model.request_with("Find out why this job fails.");
    assert!(text.contains("hermes cron") && text.contains("No space left on device"), "{text}");
    until_idle(&window, "Noted.");
    desktop.picture("job");
}

#[test]
fn the_first_launch_offers_to_import_from_hermes_s_plugins_once() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.with_old_plugins(false);
    let window = desktop.launch();
    window.shows(".offer.import", "open item");
    assert_eq!(window.rows(), [""; 0]);
    desktop.picture("import");
    window.click(".offer.import .button", "Import");
    becomes(|| window.texts(".heading-name"), ["Needs you", "Inbox", "Snoozed", "Done"]);
    assert!(!window.has(".offer.import") && desktop.notifications().is_empty());
    window.press("ctrl+comma");
    window.click(".settings .button", "Import");
    window.shows(".toast", "nothing new");
}
