//! `roost desktop-inbox`, which stands in for the command line of Hermes's plugin.

use roost_harness::{Model, Outcome, Reply, Scratch};
use serde_json::{Value, json};

fn inbox(home: &Scratch, arguments: &[&str]) -> Outcome {
    home.roost(&[&["desktop-inbox"], arguments].concat())
}

/// As under one of Hermes's cron jobs.
fn in_session(session: &str) -> Scratch {
    let mut home = Scratch::default();
    home.set("HERMES_SESSION_ID", session);
    home
}

#[track_caller]
fn refuses(outcome: Outcome, cause: &str) {
    assert!(outcome.err.starts_with("inbox: "), "{}", outcome.err);
    outcome.fails(1, cause);
}

#[test]
fn a_job_files_lists_and_settles_as_it_always_did() {
    let home = in_session("cron_1");
    home.write("notes", "\u{FEFF}Second.\r\n");
    let flags = "--type READ --tit Draft --title 'Daily report' --reply-notes First. --reply-notes-file '~/notes'";
    let filed = home.script(&format!("echo All well. | roost desktop-inbox new {flags}")).json();
    let id = filed["id"].as_str().unwrap();
    assert_eq!(filed, json!({ "id": id, "title": "Daily report", "type": "read", "seed": null }));
    let shown = home.show(id);
    assert_eq!([&shown["source"], &shown["body"], &shown["reply_notes"]], ["manual", "All well.", "First.\nSecond."]);

    let text = |arguments: &[&str]| inbox(&home, arguments).text();
    assert_eq!(text(&["list"]), format!("• Daily report [{id}]"));
    assert_eq!(
        text(&["snooze", " Daily report ", "2099-01-05T09:30Z"]),
        "Snoozed until Mon 5 Jan 2099 09:30: Daily report"
    );
    assert_eq!(text(&["list"]), "Inbox zero.");
    assert_eq!(text(&["list", "--all"]), format!("z Daily report [{id}]"));
    assert_eq!(text(&["wake", id]), "Woke: Daily report");
    refuses(inbox(&home, &["wake", id]), "not snoozed");
    assert!(text(&["snooze", id]).ends_with("09:00: Daily report"));
    for (command, printed) in [("done", "Done"), ("done", "Done"), ("reopen", "Reopened"), ("reopen", "Reopened")] {
        assert_eq!(text(&[command, id]), format!("{printed}: Daily report"));
    }
    assert_eq!(inbox(&home, &["list", "--json"]).json()["items"][0]["wake_at"], json!(null));
    assert_eq!((text(&["settle-done"]), text(&["settle-done", "--json"])), ("Nothing to settle.".into(), "[]".into()));
    assert_eq!(text(&["types"]).lines().count(), 4);
}

#[test]
fn errors_keep_their_prefix_and_exit_codes() {
    let home = Scratch::default();
    refuses(inbox(&home, &["new", "--type", "nope", "--title", "T", "--body", "B"]), "no type");
    refuses(inbox(&home, &["new", "--type", "do", "--title", " ", "--body", "B"]), "title is blank");
    refuses(inbox(&home, &["new", "--type", "do", "--title", "T"]), "body is blank");
    refuses(inbox(&home, &["new", "--type", "do", "--title", "T", "--body-file", "missing"]), "missing");
    refuses(inbox(&home, &["done", "Nothing"]), "No item");
    refuses(inbox(&home, &["done"]), "HERMES_SESSION_ID");
    refuses(inbox(&home, &["snooze", &home.file("Report"), "someday"]), "as a time");
    inbox(&home, &["new", "--type", "do"]).fails(2, "--title");
    inbox(&home, &["frobnicate"]).fails(2, "frobnicate");
    let bare = inbox(&home, &[]);
    assert_eq!((bare.code, bare.out.starts_with("usage:")), (Some(1), true));
    assert!(!home.roost(&["--help"]).text().contains("desktop-inbox"));
}

#[test]
fn no_reference_means_the_item_of_this_session() {
    let home = in_session("20270113_1200_ab");
    let (own, other) = (home.file("Own"), home.file("3d"));
    refuses(inbox(&home, &["done"]), "not an inbox item");
    let converse = "INSERT INTO conversations (item, token, session) VALUES (?, 'token', '20270113_1200_ab')";
    home.database().execute(converse, [&own]).unwrap();

    for when in [&["2h"][..], &["", "2h"], &["next", "week"], &[], &["20270113_1200_ab", "fri"]] {
        assert!(inbox(&home, &[&["snooze"], when].concat()).text().ends_with(": Own"), "{when:?}");
    }
    inbox(&home, &["snooze", "2h", "--note", "After lunch"]).text();
    let shown = home.show(&own);
    let ahead = shown["wake_at"].as_i64().unwrap() - shown["started_at"].as_i64().unwrap();
    assert!((7_200..7_500).contains(&ahead) && shown["snooze_note"] == "After lunch", "{shown}");
    inbox(&home, &["snooze", "3d"]).text();
    assert_eq!(home.show(&other)["section"], "snoozed", "a title wins over a time");
    assert_eq!(inbox(&home, &["done"]).text(), "Done: Own");
}

#[test]
fn failing_jobs_come_first_and_cards_and_chats_are_left_out() {
    let home = Scratch::default();
    let card = json!({ "card": { "profile": "default", "board": "default", "id": "t_1" } });
    let chat = json!({ "chat": { "state": "your_move", "guessed": false, "outside": true } });
    for need in [card, chat] {
        let stand_in = "UPDATE items SET kind = 'condition', need = ? WHERE id = ?";
        let id = home.file("Not an item");
        home.database().execute(stand_in, [&need.to_string(), &id]).unwrap();
    }
    home.script("roost run --name backup -- sh -c 'seq -s, 500; exit 1'");
    let listed = inbox(&home, &["list", "--json"]).json();
    let error = listed["failed_jobs"][0]["error"].as_str().unwrap();
    assert_eq!((&listed["items"], error.chars().count()), (&json!([]), 300));
    assert_eq!(inbox(&home, &["list"]).text(), format!("! backup (error): {error}\nInbox zero."));
}

#[test]
fn a_real_cron_job_files_through_the_plugin_for_real() {
    let (home, model) = (Scratch::default(), Model::default());
    home.with_hermes(&model);
    home.roost(&["connect", "hermes", "--yes"]).text();
    // Hermes runs commands in a login shell, which sets the PATH afresh.
    home.write(".profile", "PATH=$HOME/bin:$PATH\n");
    home.write("digest.md", "Three invoices are due.\n");
    let command = "hermes desktop-inbox new --type read --title 'Morning digest' --source digest --body-file ~/digest.md \
        > ~/filed; hermes inbox-item done Nothing 2> ~/refused; echo $? >> ~/refused";
    model.on("File the digest", Reply::Tool("terminal", json!({ "command": command })));
    home.script("hermes cron create 'every 1d' 'File the digest.' --name digest --deliver local").text();
    let jobs: Value = serde_json::from_str(&home.read(".hermes/cron/jobs.json")).unwrap();
    home.script(&format!("hermes cron run {}", jobs["jobs"][0]["id"])).text();

    let (_, result) = model.request_with("exit_code");
    let filed: Value = serde_json::from_str(&home.read("filed")).expect(&result);
    let shown = home.show(filed["id"].as_str().unwrap());
    assert_eq!(
        [&shown["title"], &shown["source"], &shown["body"]],
        ["Morning digest", "digest", "Three invoices are due."]
    );
    let refused = home.read("refused");
    assert!(refused.starts_with("inbox: No item") && refused.ends_with("\n1\n"), "{refused}");
}
