//! The bridge's protocol, message by message.

use roost_harness::{Desktop, becomes};
use serde_json::{Value, json};

use super::{PUPPET, approve, ask, custom, install, listen, reported, reports, say};
use crate::board::{open_with, within};

#[test]
fn a_widget_gets_what_its_manifest_asks_for_and_no_more() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("theme = 'light'");
    install(&desktop, "able", &["state:persist", "prompt:send", "bus:pubsub"], json!({ "index.html": PUPPET }));
    install(&desktop, "plain", &[], json!({ "index.html": PUPPET }));
    desktop.roost(&["board", "install", "example:countdown"]).text();
    desktop.script("echo '{\"n\": 1}' | roost board put n.json").text();
    let (mut one, mut days) = (custom("one", "able", [0, 0, 4, 3]), custom("days", "countdown", [0, 3, 4, 3]));
    one["bindings"] = json!({
        "unlisted": { "source": "static", "value": "Not for it" },
        "value": { "source": "file", "path": "n.json", "pointer": "/n" },
    });
    days["bindings"] =
        json!({ "event": { "source": "static", "value": { "name": "the launch", "at": "2999-01-01" } } });
    let widgets = vec![one, custom("two", "able", [4, 0, 4, 3]), custom("bare", "plain", [8, 0, 4, 3]), days];
    let window = &open_with(&desktop, &[("main", widgets)]);
    listen(window);
    [("days", "countdown"), ("one", "able"), ("bare", "plain")].iter().for_each(|(id, name)| approve(window, id, name));
    ["one", "two", "bare"].iter().for_each(|id| drop(reported(window, id, json!({ "type": "awake" }))));
    let code = |id, kind, fields| ask(window, id, kind, fields)["code"].take();

    // What is malformed is dropped.
    say(window, "one", "ready", json!({}));
    say(window, "one", "getTheme", json!({ "v": 2, "requestId": "x" }));
    say(window, "one", "getTheme", json!({}));
    say(window, "one", "setState", json!({ "requestId": "x" }));
    say(window, "one", "sendPrompt", json!({ "requestId": "x", "text": " " }));
    say(window, "one", "unknown", json!({ "requestId": "x" }));
    let data = ask(window, "one", "getData", json!({ "bindingId": "value" }));
    assert_eq!(
        data,
        json!({ "v": 1, "type": "dashboard:data", "requestId": data["requestId"], "bindingId": "value", "data": 1 })
    );
    assert_eq!(reports(window, "one").len(), 2);
    assert_eq!(code("one", "getData", json!({ "bindingId": "unlisted" })), "binding_denied");
    assert_eq!(code("one", "getData", json!({ "bindingId": "spare" })), "resolve_failed");
    desktop.script("echo '{\"n\": 2}' | roost board put n.json").text();
    reported(window, "one", json!({ "type": "dashboard:push", "bindingId": "value", "data": 2 }));
    window.click(&within("one", "h2"), "");
    window.until(".widget[data-id=one]:focus");
    window.press("e");
    window.click(".editor textarea", "");
    window.until(".editor textarea:focus");
    window.press("ctrl+a");
    let bindings = r#"{"value": {"source": "static", "value": 3}}"#;
    window.type_text(bindings);
    becomes(|| window.text(".editor textarea"), bindings);
    window.click(".editor .primary", "Save");
    reported(window, "one", json!({ "type": "dashboard:push", "bindingId": "value", "data": 3 }));

    let tokens = ask(window, "bare", "getTheme", json!({}))["tokens"].take();
    assert_eq!((&tokens["--card"], &tokens["--radius-sm"]), (&json!("rgb(255, 255, 255)"), &json!("6px")));
    assert_eq!(tokens.as_object().unwrap().len(), 12);
    desktop.with_fake_agent("theme = 'dark'");
    becomes(|| reports(window, "bare").pop().unwrap()["tokens"]["--card"].take(), "rgb(23, 24, 28)");

    let state = |id, kind, fields| {
        Some(ask(window, id, kind, fields)).map(|answer| json!([answer["state"], answer["version"]])).unwrap()
    };
    assert_eq!(state("one", "getState", json!({})), json!([null, null]));
    assert_eq!(state("one", "setState", json!({ "state": { "mine": 1 } })), json!([{ "mine": 1 }, 1]));
    assert_eq!(state("two", "getState", json!({ "widget": "one", "widgetId": "one" })), json!([null, null]));
    assert_eq!(code("one", "setState", json!({ "state": "x".repeat(65 * 1024) })), "resolve_failed");
    assert_eq!(state("one", "getState", json!({})), json!([{ "mine": 1 }, 1]));
    assert_eq!(state("one", "setState", json!({ "state": null })), json!([null, 2]));

    let all = json!({ "state": 1, "text": "Hi", "channel": "news", "payload": 1 });
    for kind in ["getState", "setState", "sendPrompt", "publish", "subscribe"] {
        assert_eq!(code("bare", kind, all.clone()), "capability_denied", "{kind}");
    }

    // A later answer shows that the daemon has dealt with all that came before.
    let settled = |id| drop(ask(window, id, "getState", json!({})));
    let heard = |id| -> Vec<Value> {
        reports(window, id)
            .into_iter()
            .filter(|report| report["channel"] == "news")
            .map(|mut report| report["payload"].take())
            .collect()
    };
    ["one", "two", "two"].iter().for_each(|id| say(window, id, "subscribe", json!({ "channel": "news" })));
    settled("two");
    say(window, "one", "publish", json!({ "channel": "news", "payload": "first" }));
    settled("one");
    say(window, "two", "unsubscribe", json!({ "channel": "news" }));
    settled("two");
    assert_eq!(
        code("one", "publish", json!({ "channel": "news", "payload": "x".repeat(8 * 1024) })),
        "payload_too_large"
    );
    assert_eq!(code("one", "publish", json!({ "channel": "", "payload": 1 })), "malformed");
    let flood = "for (let n = 0; n < 61; n++) FRAME.contentWindow.postMessage({ say: { v: 1, type: 'dashboard:publish', channel: 'news', payload: n } }, '*')";
    window.eval(&flood.replace("FRAME", &super::frame_of("one")));
    reported(window, "one", json!({ "code": "rate_limited" }));
    settled("two");
    assert_eq!([heard("one"), heard("two"), heard("bare")], [vec![], vec![json!("first")], vec![]]);

    say(window, "two", "sendPrompt", json!({ "requestId": "no", "text": "Delete <b>it</b>" }));
    window.shows(".prompt-text", "Delete <b>it</b>");
    assert_eq!(code("two", "sendPrompt", json!({ "text": "Another" })), "rate_limited");
    window.click(".confirmation button", "Cancel");
    reported(window, "two", json!({ "requestId": "no", "code": "prompt_declined" }));
    assert_eq!(desktop.titles(&["list"]), [""; 0]);
    say(window, "two", "sendPrompt", json!({ "requestId": "yes", "text": "Plan my day" }));
    window.click(".confirmation button", "Send");
    becomes(|| desktop.titles(&["search", "Plan my day"]).len(), 1);
    window.until(&within("days", "iframe"));
    desktop.picture("custom-dark");
}
