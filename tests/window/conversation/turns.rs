//! What happens while a turn runs: queueing, stopping and asking.

use roost_harness::{Desktop, Model, Reply, becomes};
use serde_json::json;

use super::{reply, until_idle};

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
    window.press("shift");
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
