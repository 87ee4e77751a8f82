//! The operations on the state, as another client sees their results.

use roost_mailbox::FailureKind::{Credential, Full, Invalid, Unreadable};
use roost_mailbox::{Outgoing, new_worker_id};
use serde_json::json;

use crate::{Pair, answer, fails, open, question};

#[tokio::test]
async fn a_question_is_answered_and_acknowledged_in_both_versions() {
    for version in [1, 2] {
        let pair = Pair::new(version).await;
        let Pair { github, mailbox, ana, ben } = &pair;
        let asked = pair.ben_asks(ana, "Which port?");
        assert_eq!(mailbox.inbox(ana, 0, 30).await.unwrap().messages[0].id, asked);
        let sent = mailbox.send(ana, &answer(ben, &asked, " 8443.\n")).await.unwrap();
        mailbox.acknowledge(ana, &asked).await.unwrap();

        let state = github.state();
        let expected = json!({ "id": sent.id, "sequence": 2, "from": ana, "owner": "ana", "to": ben, "body": "8443.",
            "kind": "answer", "depth": 1, "requestId": "8443.", "replyTo": asked, "createdAt": sent.created_at,
            "acknowledgedBy": [] });
        assert_eq!(state["messages"][1].to_string(), expected.to_string());
        assert_eq!(json!(sent), expected);
        assert_eq!((&state["version"], &state["messages"][0]["acknowledgedBy"]), (&json!(version), &json!([ana])));
        assert!(mailbox.inbox(ana, 0, 30).await.unwrap().messages.is_empty());
        assert_eq!(mailbox.observe(ana).await.unwrap().messages.len(), 2);

        github.take_requests();
        assert_eq!(mailbox.send(ana, &answer(ben, &asked, "8443.")).await.unwrap(), sent);
        mailbox.acknowledge(ana, &asked).await.unwrap();
        assert_eq!(mailbox.join(Some(ana), "Other", "Other").await.unwrap().label, "Roost");
        assert!(github.take_requests().iter().all(|request| request.method == "GET"));
    }
}

#[tokio::test]
async fn what_the_rules_refuse_writes_nothing() {
    let pair = Pair::new(1).await;
    let Pair { github, mailbox, ana, ben } = &pair;
    let private = pair.ben_asks(ben, "To myself");
    let own = pair.ana_asks("First").await.unwrap().id;
    let mut parent = own.clone();
    for depth in 1..=4 {
        parent = mailbox.send(ana, &answer("BEN", &parent, &format!("Reply {depth}"))).await.unwrap().id;
    }
    let before = github.state();
    for (outgoing, words) in [
        (Outgoing { body: "Changed".into(), ..question(ben, "First") }, "different message"),
        (Outgoing { kind: "order".into(), ..question(ben, "Hello") }, "kind"),
        (question(ben, &"x".repeat(4_001)), "body: "),
        (question(ben, " "), "empty"),
        (question("Team", "Hello"), "Team has not joined"),
        (answer(ben, &private, "Hello"), "no message"),
        (answer(ben, &parent, "Hello"), "4 replies"),
    ] {
        fails(mailbox.send(ana, &outgoing).await, Invalid, words);
    }
    fails(mailbox.acknowledge(ana, &own).await, Invalid, "no message");
    fails(mailbox.send(ben, &question(ana, "Forged")).await, Credential, "belongs to ben");
    fails(open(github, "ana").observe(ben).await, Credential, "belongs to ben");
    fails(mailbox.observe(&new_worker_id("ana").unwrap()).await, Invalid, "has not joined");
    fails(mailbox.inbox(ana, 0, 101).await, Invalid, "1 to 100");
    fails(mailbox.join(None, "Roost", "Testing").await, Invalid, "UUID");
    assert_eq!(github.state(), before);
}

#[tokio::test]
async fn the_inbox_pages_and_bears_with_broken_records() {
    let pair = Pair::new(1).await;
    let Pair { github, mailbox, ana, ben } = &pair;
    for (to, body) in [("team", "1"), (ben, "2"), ("ANA", "3"), (ana, "4")] {
        pair.ben_asks(to, body);
    }
    github.edit(|state| {
        state["messages"].as_array_mut().unwrap().extend([json!({ "sequence": 5, "to": 7 }), json!(null)])
    });
    assert_eq!(mailbox.send(ana, &question("team", "Own")).await.unwrap().sequence, 6);
    let page = async |after| {
        let page = mailbox.inbox(ana, after, 2).await.unwrap();
        (page.messages.into_iter().map(|message| message.body).collect::<String>(), page.has_more, page.next_after)
    };
    assert_eq!(
        [page(0).await, page(3).await, page(4).await],
        [("13".into(), true, 3), ("4".into(), false, 4), ("".into(), false, 4)]
    );
    for sequence in [json!(1), json!(2.5), json!("3")] {
        github.edit(|state| state["messages"][2]["sequence"] = sequence);
        fails(mailbox.inbox(ana, 0, 30).await, Unreadable, "not numbered in order");
    }
}

#[tokio::test]
async fn everything_of_others_is_kept_to_the_byte() {
    let pair = Pair::new(1).await;
    let asked = pair.ben_asks(&pair.ana, "LONE");
    let text = || String::from_utf8(pair.github.file("mailbox.json").unwrap()).unwrap();
    let goals = r#""goals":[{"z":1.50,"a":1E3,"7":-0}],"claims""#;
    let odd = text()
        .replace(r#""body":"LONE""#, r#""extra":{"b":1,"a":2},"body":"half \ud83d""#)
        .replace(r#""claims""#, goals);
    pair.github.put_file("mailbox.json", odd.clone());
    pair.github.put_file("notes.txt", "Kept");

    assert_eq!(pair.mailbox.inbox(&pair.ana, 0, 1).await.unwrap().messages[0].body, "half \u{fffd}");
    pair.mailbox.acknowledge(&pair.ana, &asked).await.unwrap();
    let from_messages = |text: &str| text[text.find(r#""messages""#).unwrap()..].to_owned();
    let acknowledged = format!(r#""acknowledgedBy":["{}"]"#, pair.ana);
    assert_eq!(from_messages(&text()), from_messages(&odd).replace(r#""acknowledgedBy":[]"#, &acknowledged));
    assert_eq!(pair.github.file("notes.txt").unwrap(), b"Kept");
}

#[tokio::test]
async fn an_unreadable_mailbox_is_never_written() {
    let pair = Pair::new(1).await;
    let large = format!(r#"{{"version":1,"agents":{{}},"messages":[],"claims":[],"pad":"{}"}}"#, "x".repeat(750_000));
    for (file, words) in [
        ("{\"version\":1,", "not valid JSON"),
        (r#"{"version":3,"agents":{},"messages":[],"claims":[]}"#, "does not know"),
        (r#"{"version":2,"format":"other","root":"","bytes":1}"#, "does not know"),
        (r#"{"version":1,"agents":[],"messages":[],"claims":[]}"#, "agents"),
        (r#"{"version":1,"agents":{},"messages":[],"claims":[],"tasks":null}"#, "tasks"),
        (&large, "larger"),
    ] {
        pair.github.put_file("mailbox.json", file);
        fails(pair.ana_asks("Hello").await, Unreadable, words);
        fails(pair.mailbox.initialize().await, Unreadable, words);
        assert!(pair.github.file("mailbox.json").unwrap() == file.as_bytes());
    }
}

#[tokio::test]
async fn a_full_mailbox_says_so_and_version_2_has_room() {
    let pair = Pair::new(1).await;
    let Pair { github, mailbox, ana, .. } = &pair;
    let percent = async || mailbox.observe(ana).await.unwrap().percent_full;
    github.edit(|state| state["pad"] = json!("x".repeat(748_000)));
    assert_eq!(percent().await, Some(99));
    let long = "y".repeat(4_000);
    fails(pair.ana_asks(&long).await, Full, "bytes");

    github.edit(|state| {
        state["version"] = json!(2);
        state["pad"] = json!(vec!["x".repeat(1_000); 750]);
    });
    pair.ana_asks(&long).await.unwrap();
    assert_eq!((percent().await, pair.bodies()), (Some(2), vec![long]));
    github.take_requests();
    pair.ana_asks("Short").await.unwrap();
    let blobs = github.take_requests().into_iter().filter(|request| request.path == "/git/blobs");
    assert_eq!(blobs.count(), 3, "only the root, the agents and the messages change");

    github.edit(|state| {
        state["pad"].take();
        state["messages"].as_array_mut().unwrap().resize(2_000, json!({}));
        state["agents"].as_object_mut().unwrap().extend((2..1_000).map(|number| (number.to_string(), json!({}))));
    });
    assert_eq!(percent().await, Some(100));
    fails(pair.ana_asks("One more").await, Full, "messages");
    assert_eq!(pair.ana_asks("Short").await.unwrap().sequence, 2);
    fails(mailbox.join(Some(&new_worker_id("ana").unwrap()), "Roost", "Testing").await, Full, "agents");
}
