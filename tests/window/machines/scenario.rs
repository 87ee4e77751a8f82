//! A script and the real Hermes on a server, dealt with from the laptop, over a link that breaks.

use roost_harness::{Desktop, Model, Reply, Server, becomes, eventually};
use serde_json::json;

use super::{attach, pictures, select};
use crate::conversation::{reply, until_idle};

#[test]
fn a_servers_question_is_answered_its_hermes_is_approved_and_what_was_missed_arrives_once() {
    let (desktop, server, model) = (Desktop::default(), Server::default(), Model::default());
    server.with_hermes(&model);
    let (window, _daemon) = attach(&desktop, &server);

    let script = server.start(&["ask", "Deploy to production?", "--option", "Deploy", "--option", "Wait", "--wait"]);
    select(&window, "Deploy to production?");
    window.until_ready_to_answer("Deploy to production?");
    window.shows(".item-facts .machine-tag", "server");
    window.press("1 1");
    assert_eq!(script.finish().text(), "Deploy");

    let notes = server.write("work/notes.txt", "teh notes\n");
    model.on("please fix it", Reply::Tool("write_file", json!({ "path": notes, "content": "the notes\n" })));
    let report = server.file_with("Typo found", "notes.txt has a typo.", &["--cwd", "work"]);
    select(&window, "Typo found");
    window.until(".composer-field");
    window.choose_file(".composer input[type=file]", &desktop.write("style.txt", "Oxford spelling"));
    window.shows(".composer .chip", "style.txt");
    reply(&window, "please fix it");
    let (_, briefing) = model.request_with("please fix it");
    assert!(briefing.contains("notes.txt has a typo."), "{briefing}");
    assert_eq!(server.script("cat data/attachments/*/style.txt").text(), "Oxford spelling");
    window.shows(".request.waiting .code-added", "+");
    let request = server.roost(&["list", "--json"]).json()["items"][0].clone();
    let title = request["title"].as_str().unwrap();
    pictures(&desktop, &window, "remote-conversation");

    // An approval is not kept for later, and the turn waits on the server meanwhile.
    server.cut();
    let own = desktop.file("Filed on the laptop");
    window.shows(".rows", "Filed on the laptop");
    window.shows(".row .machine-tag.stale", "stale");
    select(&window, title);
    window.until_ready_to_answer(title);
    window.press("1");
    window.shows(".toasts", "server is unreachable, so nothing was sent");
    pictures(&desktop, &window, "remote-stale");
    window.click(".item-actions .button", "Dismiss");
    window.press("z");
    window.shows(".toasts", "Nothing was undone");
    select(&window, "Filed on the laptop");
    becomes(|| desktop.show(&own)["unread"].clone(), false);
    assert_eq!(desktop.until_link("server", "unreachable")["queued"], 0);
    server.mend();
    select(&window, title);
    window.click(".stale-notice .button, .item h1", "");
    desktop.until_link("server", "connected");
    assert_eq!((server.read("work/notes.txt"), server.titles(&["list"]).len()), ("teh notes\n".into(), 2));
    window.until_ready_to_answer(title);
    window.press("1 1");
    becomes(|| server.read("work/notes.txt"), "the notes\n");
    // The request's row leaves, and the reply lifts this one.
    becomes(|| window.rows(), ["Typo found", "Filed on the laptop"]);
    select(&window, "Typo found");
    until_idle(&window, "Finished.");
    window.shows(".request .outcome", "Answered by you");

    model.on("that is done", Reply::Tool("inbox_done", json!({})));
    reply(&window, "that is done");
    becomes(|| desktop.show(&format!("{report}@server"))["closed_by"].clone(), "agent");
    until_idle(&window, "Finished.");
    select(&window, "Filed on the laptop");

    server.cut();
    desktop.until_link("server", "unreachable");
    desktop.close_window();
    let notified = desktop.notifications().len();
    server
        .script("for n in $(seq 100); do roost new --type read --title \"Missed $n\" --source cron --body Text; done")
        .text();
    server.mend();
    eventually("the notification", || (desktop.notifications().len() > notified).then_some(()));
    desktop.click_notification();
    becomes(|| desktop.window_title(), "Roost (99+)");
    window.shows(".item h1", "Missed 100");
    let mut missed = desktop.titles(&["list"]);
    missed.retain(|title| title.starts_with("Missed"));
    missed.sort_by_key(|title| title[7..].parse::<u32>().unwrap());
    assert_eq!(missed, (1..=100).map(|number| format!("Missed {number}")).collect::<Vec<_>>());
    let [only] = &desktop.notifications()[notified..] else { panic!("{:?}", desktop.notifications()) };
    assert!(only.starts_with("cron on server") && only.contains("99"), "{only}");
}
