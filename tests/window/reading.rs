//! Bodies in the reading pane.

use std::net::TcpListener;

use roost_harness::{Desktop, becomes};

#[test]
fn markdown_repeats_and_very_long_bodies_are_readable() {
    let desktop = Desktop::default();
    desktop.script("seq -f '12:00:00 INFO line %.0f' 200000 | roost new --type read --title Log").id();
    desktop.file_with("Report", "first run", &["--key", "k"]);
    desktop.file_with(
        "Report",
        "| a |\n|---|\n| cell |\n\n- [x] task\n\n```python\ndef f(): pass\n```",
        &["--key", "k"],
    );
    let window = desktop.launch();
    window.shows(".markdown td", "cell");
    window.shows(".markdown li:has(input:checked)", "task");
    window.shows(".markdown .code-keyword", "def");
    assert_eq!(window.text(".row-count"), "×2");
    window.click(".pager .icon-button", "");
    becomes(|| window.text(".markdown"), "first run");

    window.press("j");
    window.shows(".log pre:first-child", "line 1\n12:00:00 INFO line 2\n");
    // Blocks get their real height as they come into view, so the end takes a few tries to reach.
    let to_the_end = "const view = document.querySelector('.item-scroll'), before = view.scrollTop;
        view.scrollTop = 1e6;
        return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() =>
            done(view.scrollTop == before && view.scrollHeight - before - view.clientHeight < 2))))";
    becomes(|| window.eval(to_the_end), true);
    window.click(".show-all", "Show all");
    window.shows(".log pre:last-child", "line 200000");
}

#[test]
fn rules_12_and_14_outside_text_runs_nothing_and_fetches_nothing() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let url = format!("http://{}/x", server.local_addr().unwrap());
    let markup = format!("<img src={url} onerror=window.ran=1><script>window.ran=1</script>");
    let body = format!("{markup}\n\n![picture]({url}) [bad](javascript:window.ran=1) [good]({url}?page)");
    let desktop = Desktop::default();
    desktop.roost(&["ask", &markup, "--body", &body, "--source", &markup, "--option", &markup]).id();

    let window = desktop.launch();
    for selector in [".row-title", ".row-source", ".item h1", ".markdown", ".ask-text", ".option"] {
        window.shows(selector, &markup);
    }
    window.click(".markdown .link", "bad");
    window.click(".markdown .link", "good");
    becomes(|| desktop.read("opened"), format!("{url}?page\n"));
    let state = window
        .eval("return [window.ran, location.protocol, document.querySelectorAll('body img, body script').length]");
    assert_eq!(state, serde_json::json!([null, "tauri:", 0]));

    // Were markup ever to slip through, the page's policy would still stop it.
    let slipped = format!(
        "return new Promise(done => {{
            document.body.insertAdjacentHTML('beforeend', '<img id=slipped src={url} onerror=window.ran=1>');
            document.getElementById('slipped').addEventListener('error', () => done(window.ran ?? 'blocked'));
        }})"
    );
    assert_eq!(window.eval(&slipped), "blocked");
    assert!(server.accept().is_err());
}

#[test]
fn a_reply_from_the_top_of_a_long_item_comes_into_view() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    desktop.file_with("Long report", &"One more paragraph.\n\n".repeat(60), &[]);
    let window = desktop.launch();
    window.until(".composer-field");
    let view = "const view = document.querySelector('.item-scroll');";
    window.eval(&format!("{view} view.scrollTop = 40; return new Promise(done => view.onscroll = () => done())"));
    crate::conversation::reply(&window, "hello");
    crate::conversation::until_idle(&window, "You said hello");
    becomes(|| window.eval(&format!("{view} return view.scrollHeight - view.scrollTop - view.clientHeight < 2")), true);
}
