//! Which posts are the same post, and which must never be taken for one.

use serde_json::json;

use super::{accepted, id, start};

#[test]
fn two_keyless_questions_are_two_and_a_retry_says_that_it_is_one() {
    let (home, webhook, _server) = start("");
    let bearer = webhook.bearer();
    for item in [json!({ "question": "Deploy?" }), json!({ "title": "Deploy", "body": "Now?", "type": "decide" })] {
        let post = || accepted(webhook.post("", item.to_string()));
        assert_ne!(post()["answer_path"], post()["answer_path"], "{item}");
    }

    let post = |key: &str, question: &str| {
        let headers = [bearer.as_str(), &format!("Idempotency-Key: {key}")];
        accepted(webhook.request("POST /item", &headers, json!({ "question": question }).to_string()))
    };
    let first = post("run-1", "Restart?");
    assert_ne!(id(&post("run-2", "Restart?")), id(&first));
    assert_ne!(id(&post("run-1", "Drop the database?")), id(&first));
    home.roost(&["answer", id(&first), "Yes"]).text();
    let retry = post("run-1", "Restart?");
    assert_eq!((&retry["duplicate"], &retry["answer_path"]), (&json!(true), &first["answer_path"]));
}

#[test]
fn with_a_key_only_the_latest_post_makes_a_duplicate() {
    let (home, webhook, _server) = start("");
    let post = |text: &str| accepted(webhook.post("title=shop&key=shop", text));
    let row = post("shop is DOWN");
    post("shop is UP");
    post("shop is DOWN");
    assert_eq!(post("shop is DOWN")["duplicate"], true);
    let shown = home.show(id(&row));
    assert_eq!((&shown["body"], &shown["count"]), (&json!("shop is DOWN"), &json!(3)));
}

#[test]
fn the_same_alert_from_a_second_host_is_filed() {
    let (home, webhook, _server) = start("");
    for host in ["web-1", "web-2", "web-1"] {
        accepted(webhook.post(&format!("title=Disk&source={host}"), "Full."));
    }
    assert_eq!(home.titles(&["list"]), ["Disk", "Disk"]);
}

#[test]
fn a_closed_item_swallows_a_repeat_for_ten_minutes_unless_it_came_as_the_plugins_did() {
    let (home, webhook, _server) = start("");
    let as_json = json!({ "title": "Json", "body": "Down." }).to_string();
    let posts = [("title=Plugin", "Down."), ("title=Keyed&key=shop", "Down."), ("", &as_json)];
    let duplicates = || posts.map(|(query, body)| accepted(webhook.post(query, body))["duplicate"] == true);
    assert_eq!(duplicates(), [false; 3]);
    for title in ["Plugin", "Keyed", "Json"] {
        home.roost(&["done", title]).text();
    }
    assert_eq!(duplicates(), [true; 3]);
    home.database().execute("UPDATE deliveries SET kept_until = kept_until - 600000", []).unwrap();
    assert_eq!(duplicates(), [true, false, false]);
}
