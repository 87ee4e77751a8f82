//! Conversations, the modes' cards, and chats outside Roost.

use roost_harness::{Desktop, Model, Reply, Window};
use serde_json::json;

use super::{Tour, empty};
use crate::conversation::reply;
use crate::modes::MARKER;

fn relay(desktop: &Desktop, window: &Window, chunk: &str) {
    desktop.write("chunks", chunk);
    reply(window, "relay");
}

fn with_report(mode: &str) -> Desktop {
    let desktop = empty();
    desktop.make_repository();
    desktop.file_with("Typo found", "notes.txt has a typo.", &["--cwd", "work"]);
    desktop.roost(&["mode", mode]).text();
    desktop
}

#[test]
fn plan_s_cards_and_the_composer() {
    let desktop = with_report("plan");
    desktop.with_fake_agent("");
    desktop.write("work/.roost/plans/mend.md", "# Mend the notes\n\n1. Replace **teh**.\n");
    let question = json!({ "q": "Which spelling?", "options": ["British", "American"] });
    desktop.write(
        "work/.roost/plans/q.json",
        json!({ "questions": [question, { "q": "Add a check?", "options": ["Yes", "No"] }] }).to_string(),
    );
    let mut tour = Tour::start(&desktop);
    desktop.write("chunks", "::plan-questions{file=\".roost/plans/q.json\"}");
    reply(&tour.window, "relay");
    tour.review("unheld", ".unheld + .composer .growing[data-text=relay]");
    tour.window.click(".unheld .button", "Send unenforced");
    tour.review("card-questions", ".mode-card.live #question-text");
    relay(&desktop, &tour.window, "::plan-approve{file=\".roost/plans/mend.md\"}");
    tour.review("card-plan", ".mode-card.live:not(:has(#question-text)) .card-buttons");
    assert!(!tour.window.has(".toast.arrival"), "what is on the screen needs no toast");
    tour.window.click(".mode-card.live .button:nth-child(3)", "");
    tour.review("plan", ".plan-text h1");
    tour.window.click(".plan-reader header .icon-button", "");
    reply(&tour.window, "crash");
    tour.review("turn-failed", ".transcript[aria-busy=false] details");
    reply(&tour.window, "hang");
    tour.window.shows(".transcript", "One moment.");
    reply(&tour.window, "and then this");
    tour.window.until(".queue");
    tour.window.choose_file(".composer input[type=file]", &desktop.path("work/notes.txt"));
    tour.review("queue", ".composer .chip");
    tour.window.press("Escape");
    tour.review_dialog("compose", "c");
    // An agent that hangs would outlive the test.
    tour.window.press("ctrl+period");
    crate::agents::until_none_is_left(&desktop);
    tour.finish();
}

#[test]
fn debug_s_cards() {
    let desktop = with_report("debug");
    desktop.with_fake_agent("");
    let mut tour = Tour::start(&desktop);
    relay(&desktop, &tour.window, "::debug-loop{round=\"1\"}");
    tour.review("card-debug", ".mode-card.live");
    desktop.write("work/run.sh", format!("echo \"$basket\" >> /tmp/basket.log # {MARKER}\n"));
    tour.window.click(".mode-card.live .primary", "");
    tour.review("card-leftovers", ".mode-card.live .output");
    tour.finish();
}

#[test]
fn tool_calls_that_are_blocked_slip_through_or_ask() {
    let (model, desktop) = (Model::default(), with_report("ask"));
    desktop.with_hermes(&model);
    // Under another name Roost has no way to hold it.
    desktop.install("other", "exec hermes acp");
    desktop.configure("default_agent = 'other'\n[agents.other]\ncommand = 'other'");
    let read = Reply::Tool("read_file", json!({ "path": "notes.txt" }));
    let write = Reply::Tool("write_file", json!({ "path": "notes.txt", "content": "the notes\n" }));
    let touch = Reply::Tool("terminal", json!({ "command": "touch slipped" }));
    model.on("mend it", Reply::Steps(vec![read, write, touch]));
    let mut tour = Tour::start(&desktop);
    tour.window.click(".reader .composer-field", "");
    tour.window.until(".composer-field:focus");
    tour.window.type_text("mend it");
    tour.review("unheld", ".unheld .button:enabled");
    tour.window.click(".unheld .button", "Send unenforced");
    tour.review("blocked", ".transcript[aria-busy=false]:has(.blocked) .changed");
    tour.window.eval("document.querySelectorAll('.step').forEach(step => step.open = true)");
    tour.review("tool-call", ".step.tool .step-body");
    tour.window.type_text("/");
    tour.review("slash", ".slash li");
    tour.window.press("BackSpace");
    tour.window.click(".blocked .button", "");
    tour.review("permission", ".request.waiting .option");
    tour.window.click(".row", "notes.txt");
    tour.review("permission-item", ".item.permission .option");
    tour.finish();
}

#[test]
fn a_chat_outside_roost() {
    let mut desktop = empty();
    desktop.configure("chat_grace_min = 0");
    desktop.set("ROOST_HOOK_PID", std::process::id().to_string());
    let said = "Two places are free.\n\nLuigi's or the **Anchor**?";
    let transcript = desktop.write(
        "transcript",
        json!({ "message": { "role": "assistant", "content": [{ "type": "text", "text": said }] } }).to_string(),
    );
    let stop = json!({
        "hook_event_name": "Stop", "session_id": "dinner", "cwd": "/srv/shop",
        "transcript_path": transcript, "last_assistant_message": said,
    });
    let mut tour = Tour::start(&desktop);
    desktop.hook("claude", stop);
    tour.review("chat-row", ".row-guess");
    tour.window.click(".row", "Anchor");
    tour.review("outside-chat", ".outside:has(.reply) .snippet");
    tour.finish();
}
