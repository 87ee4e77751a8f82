//! The chat widget and prompt forms.

use roost_harness::{Desktop, becomes};
use serde_json::json;

use super::*;

#[test]
fn a_form_sends_only_the_text_that_was_confirmed_and_the_chat_goes_on_from_it() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    desktop.file("Report");
    let fields = json!([
        { "name": "topic", "label": "Topic", "type": "text" },
        { "name": "count", "label": "Count", "type": "number" },
        { "name": "tone", "label": "Tone", "type": "select", "options": ["dry", "warm"] },
    ]);
    let props = json!({ "template": "Write [{count}] {{tone}} lines on {topic}", "fields": fields });
    let widgets = vec![
        widget("form", "action-form", [0, 0, 5, 5], json!({ "props": props })),
        widget("chat", "chat", [5, 0, 7, 8], json!({})),
    ];
    let window = open_with(&desktop, &[("main", widgets)]);
    let expected = "Write [] dry lines on {tone}";

    fill(&window, "Count", "many");
    fill(&window, "Topic", "{tone}");
    window.press("Return");
    becomes(|| window.text(".prompt-text:focus"), expected);
    window.press("Return Escape");
    becomes(|| window.has(".confirmation"), false);
    assert_eq!(desktop.titles(&["list"]), ["Report"]);

    window.click(".prompt-form .primary", "");
    window.click(".confirmation .primary", "Send");
    window.shows(&within("chat", ".transcript[aria-busy=false] .reply"), &format!("You said {expected}"));
    window.shows(".form-result", "Sent");

    // Two of the minute's ten are used.
    for _ in 2..10 {
        window.eval("document.querySelector('.prompt-form').requestSubmit()");
        window.until(".confirmation");
        window.eval("document.querySelector('.confirmation footer .button').click()");
    }
    window.click(".prompt-form .primary", "");
    window.shows(".prompt-form [role=alert]", "ten times a minute");

    // The inbox's own conversation is still its own, and still live.
    window.click(".rail-button", "");
    window.shows(".item h1", "Report");
    crate::conversation::reply(&window, "hello");
    crate::conversation::until_idle(&window, "You said hello");
    assert_eq!(window.texts(".bubble"), ["hello"]);

    window.click(".rail-button[aria-label=Board]", "");
    window.click(&within("chat", ".composer-field"), "");
    window.until(".composer-field:focus");
    window.type_text("hang\n");
    window.until(&within("chat", ".working"));
    window.click(&within("chat", ".stop"), "");
    window.shows(&within("chat", ".notice"), "You stopped");
    assert_eq!(window.texts(".widget .bubble"), [expected, "hang"]);
}
