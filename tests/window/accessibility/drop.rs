//! The Dead Drop screen: its set-up, and an exchange in good and bad health.

use roost_harness::Fault;
use serde_json::json;

use super::{Tour, demo, empty};
use crate::drop::view::{Team, ask, authorise};

#[test]
fn dead_drop_before_it_is_set_up() {
    let desktop = empty();
    let mut tour = Tour::start(&desktop);
    tour.window.press("d");
    tour.review("drop-empty", ".drop .placeholder");
    tour.window.press("n");
    tour.review("drop-connect", "#drop-token");
    tour.window.click(".drop-form .segments button:nth-child(2)", "");
    tour.window.click(".drop-buttons .primary", "");
    tour.review("drop-refused", ".drop-form [role=alert]");
    tour.finish();
}

#[test]
fn a_dead_drop_exchange() {
    let team = Team::new(0.2);
    let mut tour = Tour::of(&team.desktop, team.open());
    tour.window.click(".of-mailbox", "");
    tour.review("drop-mailbox", ".drop-person");
    tour.window.press("n");
    tour.review("drop-terms", "#drop-scope");
    authorise(&tour.window, &["ben", "cy"], "Questions about the billing API. Share no customer data.", "20");
    ask(&tour.window, "Which port does staging use?");
    tour.window.until("[data-state=confirmed]");
    team.ben_sends("answer", "8443, behind the office VPN.", Some(&team.github.state()["messages"][0]));
    tour.review("drop-exchange", ".incoming");

    team.github.inject_at_random(0, &[(Fault::Revoked, 1.0)]);
    ask(&tour.window, "Is the invoice migration merged?");
    tour.window.until("[data-state=unconfirmed]");
    tour.review("drop-stale", ".drop-notice.stale");
    tour.window.click(".drop-conduct summary", "");
    tour.review("drop-conduct", "#drop-folders");
    tour.window.click(".drop-conduct summary", "");
    team.desktop.roost(&["drop", "pause"]).text();
    tour.review("drop-paused", ".drop-pane:not(:has(.drop-asking)) .drop-notice");
    tour.finish();
}

#[test]
fn an_answer_in_the_conversation_that_asked() {
    let desktop = empty();
    desktop.with_fake_agent("");
    let answer = json!({ "answer": { "from": "ben/1", "question": "Which port does staging use?", "body": "8443." } });
    let line = [desktop.file("Staging is unreachable"), answer.to_string()];
    desktop.database().execute("INSERT INTO lines (item, number, at, entry) VALUES (?, 1, 0, ?)", line).unwrap();
    let mut tour = Tour::start(&desktop);
    tour.window.click(".row", "Staging");
    tour.review("peer-answer", ".peer-answer");
    tour.finish();
}

#[test]
fn the_demos_exchange() {
    let desktop = demo();
    let mut tour = Tour::start(&desktop);
    tour.window.press("d");
    tour.review("drop-list", ".drop-row:not(.of-mailbox)");
    tour.window.click(".drop-row:not(.of-mailbox)", "");
    tour.window.shows(".drop-letter.incoming", "It strips dashes and spaces");
    tour.window.shows(".drop-letter:not(.incoming)", "The migration is ready");
    tour.review("drop-demo", ".drop-write[data-state=acknowledged]");
    tour.finish();
}
