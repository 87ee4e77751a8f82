//! Which agent, process and session a conversation gets.

use roost_harness::{Desktop, Model, Reply, becomes};
use serde_json::json;

use super::{reply, until_idle};

fn hermes_processes(desktop: &Desktop) -> usize {
    desktop.run("pgrep", &["-f", &format!("{} acp", desktop.path("bin/hermes").display())]).out.lines().count()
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
