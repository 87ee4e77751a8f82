//! The list, the reading pane, conversations and their dialogs.

use roost_harness::{Model, Reply, Window};
use serde_json::json;

use super::{Tour, demo, empty};
use crate::conversation::reply;

#[test]
fn items_and_dialogs() {
    let desktop = demo();
    let mut tour = Tour::start(&desktop);
    tour.review("list", ".row-title");
    for (name, title) in
        [("question", "gift-card migration"), ("job", "backup"), ("review", "#214"), ("report", "Postgres")]
    {
        tour.window.click(".row", title);
        tour.window.shows(".item h1", title);
        tour.review(name, ".item .markdown > *");
    }
    tour.review_dialog("snooze", "s");
    tour.review_dialog("palette", "ctrl+k");
    tour.review_dialog("keys", "question");
    tour.review_dialog("compose-no-agent", "c");

    tour.window.press("Escape shift+s shift+d");
    tour.window.click(".row", "pumpkin");
    tour.review("done", ".item .given");
    tour.review_dialog("delete", "Delete");
    tour.window.press("ctrl+comma");
    tour.window.click(".data-settings .button", "");
    tour.review_open_dialog("delete-old");
    tour.window.click(".rail-button", "");
    tour.window.until(".rows:focus");
    tour.window.press("Home x shift+j");
    tour.review("several", ".bulk");
    tour.window.press("s");
    tour.window.until(".snooze li");
    tour.window.press("Return");
    tour.review("toast", "body:not(:has(dialog))");
    tour.window.press("slash");
    tour.window.until(".search input:focus");
    tour.window.type_text("zebra");
    tour.review("no-match", ".inbox.empty .placeholder");
    tour.finish();
}

#[test]
fn conversations_and_cards() {
    let desktop = empty();
    desktop.with_fake_agent("");
    desktop.write("work/.roost/plans/mend.md", "# Mend the notes\n\n1. Replace **teh**.\n");
    let questions = json!({ "questions": [{ "q": "Which spelling?", "options": ["British", "American"] }] });
    desktop.write("work/.roost/plans/q.json", questions.to_string());
    desktop.file_with("Typo found", "notes.txt has a typo.", &["--cwd", "work"]);
    desktop.roost(&["mode", "plan"]).text();
    let mut tour = Tour::start(&desktop);
    let relay = |window: &Window, chunk: &str| {
        desktop.write("chunks", chunk);
        reply(window, "relay");
    };
    relay(&tour.window, "::plan-questions{file=\".roost/plans/q.json\"}");
    tour.review("card-questions", ".mode-card.live #question-text");
    relay(&tour.window, "::plan-approve{file=\".roost/plans/mend.md\"}");
    tour.review("card-plan", ".mode-card.live:not(:has(#question-text)) .card-buttons");
    tour.window.click(".mode-card.live .button:nth-child(3)", "");
    tour.review("plan", ".plan-text h1");
    tour.window.click(".plan-reader header .icon-button", "");
    reply(&tour.window, "crash");
    tour.review("turn-failed", ".transcript[aria-busy=false] details");
    reply(&tour.window, "hang");
    tour.window.shows(".transcript", "One moment.");
    reply(&tour.window, "and then this");
    tour.review("queue", ".queue");
    tour.window.press("Escape");
    tour.review_dialog("compose", "c");
    // An agent that hangs would outlive the test.
    tour.window.press("ctrl+period");
    crate::agents::until_none_is_left(&desktop);
    tour.finish();
}

#[test]
fn the_first_launch_and_a_request_for_permission() {
    let (model, desktop) = (Model::default(), empty());
    desktop.with_hermes(&model);
    desktop.with_old_plugins(false);
    desktop.write("work/notes.txt", "teh notes\n");
    let read = Reply::Tool("read_file", json!({ "path": "notes.txt" }));
    let write = Reply::Tool("write_file", json!({ "path": "notes.txt", "content": "the notes\n" }));
    model.on("mend it", Reply::Steps(vec![read, write]));
    let mut tour = Tour::start(&desktop);
    tour.review("first-launch", ".offer.import");
    tour.window.click(".offer .button:not(.primary)", "");
    tour.review("offer-connect", ".offer.connect");
    tour.window.click(".offer .primary", "");
    tour.window.click("dialog .connection .button", "");
    tour.window.until(".connection-plan");
    tour.review_open_dialog("connect");

    desktop.file_with("Typo found", "notes.txt has a typo.", &["--cwd", "work"]);
    tour.window.click(".row", "Typo found");
    reply(&tour.window, "mend it");
    tour.review("permission", ".request.waiting .option");
    tour.finish();
}

#[test]
fn an_inbox_that_cannot_be_opened() {
    let desktop = empty();
    desktop.write("data/roost.db", "This is no database. ".repeat(500));
    let window = Window::launch(&desktop);
    window.until(".failure");
    let mut tour = Tour::of(&desktop, window);
    tour.review("failure", ".failure");
    tour.finish();
}
