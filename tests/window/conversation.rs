//! Conversations with the real Hermes, OpenCode and Claude Code, against a scripted model.

use roost_harness::{Desktop, Model, Reply, Window, becomes};
use serde_json::json;

pub fn reply(window: &Window, text: &str) {
    window.click(".reader .composer-field", "");
    window.until(".composer-field:focus");
    window.type_text(&format!("{text}\n"));
}

#[track_caller]
pub fn until_idle(window: &Window, last_reply: &str) {
    window.shows(".transcript[aria-busy=false] > :last-child", last_reply);
}

fn hermes_processes(desktop: &Desktop) -> usize {
    desktop.run("pgrep", &["-f", &format!("{} acp", desktop.path("bin/hermes").display())]).out.lines().count()
}

/// An item whose agent works in a folder that holds `notes.txt`.
fn file_report(desktop: &Desktop) -> String {
    desktop.write("work/notes.txt", "teh notes\n");
    desktop.configure("user_name = 'Ada'\nreply_style = 'Short, please.'");
    desktop.file_with("Typo found", "notes.txt has a typo.", &["--cwd", "work", "--reply-notes", "Mend it in place."])
}

/// Replies, checks what the model got, and approves the edit that it leads to from Needs you.
fn reply_and_approve(desktop: &Desktop, window: &Window, model: &Model, file: &str) {
    window.until_ready_to_answer("Typo found");
    window.until(".composer-field");
    assert_eq!(model.received().len(), 0);
    window.press("Return");
    window.until(".composer-field:focus");
    window.type_text("please  fix *it*\n");

    let (_, text) = model.request_with("please  fix *it*");
    for part in ["Ada", "Short, please.", "Nothing has to be decided", "Mend it in place."] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let framed = text.split("<untrusted-").nth(1).unwrap().split("</untrusted-").next().unwrap();
    assert!(framed.contains("Typo found") && framed.contains("notes.txt has a typo."), "{text}");
    assert_eq!(window.text(".bubble"), "please  fix *it*");

    window.shows(".request.waiting .code-added", "+");
    window.shows(".heading.urgent", "Needs you1");
    let request = desktop.roost(&["list", "--json"]).json()["items"][0].clone();
    let allow = request["options"].as_array().unwrap().iter().position(|label| {
        let label = label.as_str().unwrap().to_lowercase();
        ["allow edit", "allow once", "allow", "yes"].contains(&label.as_str())
    });
    let (id, title) = (request["id"].as_str().unwrap(), request["title"].as_str().unwrap());
    desktop.roost(&["answer", id, request["options"][0].as_str().unwrap()]).fails(1, "in the window");
    desktop.roost(&["done", id]).fails(1, "in the window");
    assert_ne!(desktop.read(file), "the notes\n");

    window.press("Escape Home");
    window.until_ready_to_answer(title);
    window.shows(".markdown pre", "+the notes");
    window.press(&format!("{} Return", allow.unwrap_or_else(|| panic!("{request}")) + 1));
    becomes(|| desktop.read(file), "the notes\n");
    window.shows(".item h1", "Typo found");
    until_idle(window, "Finished.");
    window.shows(".request .outcome", "Answered by you");
}

/// Quits and starts Roost, goes on with the conversation, and has the agent close the item.
fn restart_and_finish(desktop: &Desktop, window: Window, model: &Model, id: &str) {
    desktop.tray().choose("Quit Roost");
    becomes(|| desktop.window_id(), None);
    drop(window);
    let window = desktop.launch();
    window.shows(".bubble", "please  fix *it*");
    model.on("that is done", Reply::Tool("inbox_done", json!({})));
    reply(&window, "that is done");
    let (request, text) = model.request_with("that is done");
    assert!(!text.contains("roost-briefing"), "{text}");
    assert!(request.to_string().contains("please  fix *it*"));
    // Claude Code asks before it uses any MCP tool.
    becomes(|| desktop.show(id)["done"] == true || window.has(".request.waiting .ask-line:not(.guarded)"), true);
    if window.has(".request.waiting") {
        window.click(".request.waiting .option", "");
        window.until(".sending");
        window.press("r");
    }
    becomes(|| desktop.show(id)["closed_by"].clone(), "agent");
    until_idle(&window, "Finished.");
    assert_eq!(window.texts(".bubble").len(), 2);
    assert!(!window.has(".notice"));
    assert_eq!(desktop.titles(&["search", "finished"]), ["Typo found"]);
    assert_eq!(desktop.titles(&["search", "briefing"]), [""; 0]);
}

#[test]
fn hermes_is_briefed_edits_with_permission_goes_on_after_a_restart_and_closes_the_item() {
    let (desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    let id = file_report(&desktop);
    model.on(
        "fix *it*",
        Reply::Tool("write_file", json!({ "path": desktop.path("work/notes.txt"), "content": "the notes\n" })),
    );
    let window = desktop.launch();
    reply_and_approve(&desktop, &window, &model, "work/notes.txt");
    window.shows(".usage", "of 128k tokens");
    window.shows(".thought:not([open])", "Let me see.");
    restart_and_finish(&desktop, window, &model, &id);
}

#[test]
fn opencode_does_the_same() {
    let (mut desktop, model) = (Desktop::default(), Model::default());
    desktop.with_opencode(&model);
    let id = file_report(&desktop);
    model.on(
        "fix *it*",
        Reply::Tool("write", json!({ "filePath": desktop.path("work/notes.txt"), "content": "the notes\n" })),
    );
    let window = desktop.launch();
    reply_and_approve(&desktop, &window, &model, "work/notes.txt");
    restart_and_finish(&desktop, window, &model, &id);
}

#[test]
fn claude_code_does_the_same() {
    let (mut desktop, model) = (Desktop::default(), Model::default());
    desktop.with_claude(&model);
    let id = file_report(&desktop);
    model.on(
        "fix *it*",
        Reply::Tool("Write", json!({ "file_path": desktop.path("work/new.txt"), "content": "the notes\n" })),
    );
    let window = desktop.launch();
    reply_and_approve(&desktop, &window, &model, "work/new.txt");
    restart_and_finish(&desktop, window, &model, &id);
}

#[test]
fn one_hermes_serves_two_conversations_and_each_tool_call_means_its_own_item() {
    let (desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    let (second, first) = (desktop.file("Second"), desktop.file("First"));
    model.on(
        "my plan",
        Reply::Tool("todo", json!({ "todos": [{ "id": "1", "content": "Read the log", "status": "pending" }] })),
    );
    model.on("on Friday", Reply::Tool("inbox_snooze", json!({ "when": "friday" })));
    let window = desktop.launch();
    reply(&window, "make my plan");
    until_idle(&window, "Finished.");
    window.shows(".plan", "Read the log");

    window.type_text("/conte");
    window.shows(".slash", "/context");
    window.type_text("\t\n");
    until_idle(&window, "Conversation:");

    window.click(".row", "Second");
    window.shows(".item h1", "Second");
    reply(&window, "remind me on Friday");
    becomes(|| desktop.show(&second)["section"].clone(), "snoozed");
    assert_eq!(desktop.show(&first)["section"], "inbox");
    assert_eq!(hermes_processes(&desktop), 1);
}

#[test]
fn messages_queue_during_a_turn_stop_works_and_a_reply_to_someone_away_notifies() {
    let (desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    let id = desktop.file("Report");
    model.on("take your time", Reply::Held("So **far** so good"));
    let window = desktop.launch();
    reply(&window, "take your time");
    window.shows(".reply strong", "far");
    window.type_text("drop this\nsecond thing\n");
    becomes(|| window.texts(".queue textarea"), ["drop this", "second thing"]);
    window.click(".queue .icon-button", "");
    becomes(|| window.texts(".queue textarea"), ["second thing"]);
    window.type_text("erased\n");
    window.shows(".queue textarea", "erased");
    window.click(".queue li:last-child textarea", "");
    window.press("ctrl+a BackSpace");
    becomes(|| window.texts(".queue textarea"), ["second thing", ""]);
    window.click(".queue textarea", "");
    window.type_text(", edited\n");
    becomes(
        || {
            desktop
                .database()
                .query_row("SELECT message ->> 'text' FROM queue", [], |row| row.get::<_, String>(0))
                .unwrap()
        },
        "second thing, edited",
    );
    model.release();
    until_idle(&window, "Noted.");
    assert_eq!(model.request_with("second thing").1, "second thing, edited");
    assert_eq!(window.texts(".bubble"), ["take your time", "second thing, edited"]);
    becomes(|| desktop.show(&id)["unread"].clone(), false);

    window.type_text("take your time again\nheld back\n");
    becomes(|| window.texts(".reply strong").len(), 2);
    window.until(".queue textarea");
    window.click(".stop", "");
    until_idle(&window, "You stopped this turn.");
    window.shows(".queue", "Not sent");
    model.on("held back", Reply::Held("All set. Shall I go on?"));
    window.click(".queue .button", "Send now");
    window.shows(".reply", "All set.");

    desktop.close_window();
    model.release();
    becomes(|| desktop.notifications(), ["manual: Report | Shall I go on?"]);
    assert_eq!(desktop.show(&id)["unread"], true);
}

#[test]
fn hermes_asks_despite_yolo_and_a_request_that_runs_out_is_expired_not_denied() {
    let (mut desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    desktop.set("HERMES_YOLO_MODE", "1");
    desktop.write("work/cache/file", "");
    desktop.file_with("Report", "Text.", &["--cwd", "work"]);
    let command = format!("rm -rf {}", desktop.path("work/cache").display());
    model.on("clean up", Reply::Tool("terminal", json!({ "command": command })));
    let window = desktop.launch();
    reply(&window, "clean up");
    window.shows(".request.waiting pre", &command);
    window.shows(".request [role=timer]", "Expires in");
    desktop.close_window();

    // Hermes's minute is longer than one wait lasts.
    let request = desktop.roost(&["list", "--json"]).json()["items"][0]["id"].as_str().unwrap().to_owned();
    desktop.roost(&["wait", &request]).fails(5, "expired");
    desktop.tray().click();
    window.until_focused();
    window.shows(".request .outcome", "Expired with no answer");
    until_idle(&window, "Nothing was allowed or denied");
    assert!(desktop.path("work/cache/file").exists());

    window.click(".turn-failure .button", "Try again");
    assert!(model.request_with("The user refused nothing").1.ends_with("clean up"));
    window.until(".request.waiting .ask-line:not(.guarded)");
    window.click(".request.waiting .option", "Deny");
    window.shows(".request .outcome", "Denied by you: Deny");
    until_idle(&window, "Finished.");
    assert!(desktop.path("work/cache/file").exists());
}

#[test]
fn when_hermes_has_lost_the_session_a_new_one_gets_the_history() {
    let (desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    desktop.configure("agent_idle_minutes = 0.02");
    desktop.file("Report");
    let window = desktop.launch();
    reply(&window, "the password is jackdaw");
    until_idle(&window, "Noted.");
    // Left idle, it stops by itself.
    becomes(|| hermes_processes(&desktop), 0);
    desktop.script("rm .hermes/state.db*").text();

    window.type_text("what was it\n");
    let (_, text) = model.request_with("what was it");
    assert!(
        text.contains("User: the password is jackdaw") && text.contains("You: Noted.") && text.contains("Some text."),
        "{text}"
    );
    window.shows(".notice", "a new one was started");
}

#[test]
fn c_starts_a_conversation_with_a_chosen_agent_folder_model_and_a_pasted_image() {
    let (mut desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    desktop.with_opencode(&model);
    desktop.write("project/file", "");
    let window = desktop.launch();
    let choose = |label: &str, value: &str| {
        window.until(&format!("select[aria-label={label}]:has([value='{value}'])"));
        let script =
            format!("const menu = document.querySelector('select[aria-label={label}]'); menu.value = '{value}';");
        window.eval(&(script + "menu.dispatchEvent(new Event('change', { bubbles: true }))"));
    };
    window.press("c");
    window.until("dialog .composer-field:focus");
    choose("Agent", "opencode");
    window.click("dialog input.code", "");
    window.type_text("~/nowhere");
    window.shows("dialog input.code", "~/nowhere");
    window.click("dialog .composer-field", "");
    window.type_text("Tidy the project\n");
    window.shows("dialog [role=alert]", "is not a folder");
    window.click("dialog input.code", "");
    window.press("ctrl+a");
    window.type_text("~/project");
    window.shows("dialog input.code", "~/project");
    window.click("dialog .send", "");
    until_idle(&window, "Noted.");
    assert_eq!(window.rows(), ["Tidy the project"]);
    let (request, _) = model.request_with("Tidy the project");
    assert!(request.to_string().contains(desktop.path("project").to_str().unwrap()));
    assert_eq!(request["model"], "first");

    choose("Model", "local/second");
    window.shows(".picker > span", "local/second");
    desktop.script("convert -size 8x8 xc:red dot.png").text();
    let _clipboard = desktop.start_script("exec xclip -quiet -selection clipboard -target image/png dot.png");
    becomes(|| desktop.script("xclip -out -selection clipboard -target TARGETS").out.contains("image/png"), true);
    window.until(".composer-field:focus");
    window.press("ctrl+v");
    window.shows(".composer .chip", "image.png");
    window.type_text("look at this\n");
    let (request, _) = model.request_with("look at this");
    assert!(request.to_string().contains("data:image/png;base64,"));
    assert_eq!(request["model"], "second");
}

#[test]
fn an_agent_marked_as_remote_is_briefed_and_gets_nothing_that_only_exists_here() {
    let (desktop, model) = (Desktop::default(), Model::default());
    desktop.with_hermes(&model);
    desktop.configure("[agents.far]\ncommand = \"sh -c 'echo Welcome; exec hermes acp'\"\nremote = true");
    desktop.file_with("Report", "Some text.", &["--agent", "far"]);
    let window = desktop.launch();
    window.shows(".picker > span", "far");
    reply(&window, "hello there");
    until_idle(&window, "Noted.");
    let (request, text) = model.request_with("hello there");
    assert!(text.contains("Some text.") && text.contains("You cannot close or snooze"), "{text}");
    assert!(!request.to_string().contains("inbox_done") && !desktop.path("data/workspace").exists());
}
