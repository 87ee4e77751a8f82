//! Bodies in the reading pane.

use std::net::TcpListener;

use roost_harness::{Desktop, Window, becomes};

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
    window.shows(".log", "line 1\n12:00:00 INFO line 2\n");
    scroll_to_the_end(&window);
    window.click(".show-all", "Show all");
    becomes(|| window.has(".show-all"), false);
    scroll_to_the_end(&window);
    window.shows(".markdown > .piece:last-child .log", "line 200000");
    becomes(|| window.text(".log").contains("line 1\n"), false);
    scroll_to(&window, 0.5);
    window.shows(".piece .piece .log", "INFO line");
    scroll_to(&window, 0.0);
    window.shows(".log", "line 1\n12:00:00 INFO line 2\n");
}

#[test]
fn an_ask_keeps_its_distance_from_a_body_that_is_drawn_after_it() {
    let desktop = Desktop::default();
    desktop.file_with("Below", "The body", &["--ask", "Check it"]);
    desktop.ask("Above?");
    let window = desktop.launch();
    window.until_reading("Above?");
    window.press("j");
    window.shows(".item .markdown", "The body");
    assert_eq!(window.eval("return getComputedStyle(document.querySelector('.ask-dock')).paddingTop"), "20px");
}

fn scroll_to(window: &Window, share: f64) {
    window.eval(&format!(
        "const view = document.querySelector('.item-scroll'); view.scrollTop = view.scrollHeight * {share}"
    ));
}

/// Pieces get their real height as they come into view, so the end takes a few tries to reach.
fn scroll_to_the_end(window: &Window) {
    let script = "const view = document.querySelector('.item-scroll'), before = view.scrollTop;
        view.scrollTop = view.scrollHeight;
        return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() =>
            done(view.scrollTop == before && view.scrollHeight - before - view.clientHeight < 2
                && !document.querySelector('.piece[data-near][style]')))))";
    becomes(|| window.eval(script), true);
}

#[test]
fn only_a_little_of_a_large_table_or_a_long_line_is_in_the_page_and_all_of_it_can_be_reached() {
    let desktop = Desktop::default();
    let rows: String = (1..=20_000).map(|row| format!("| row {row} | ok |\n")).collect();
    let columns: String = (1..=2_000).map(|column| format!("|c{column}")).collect();
    for (title, body) in [
        ("Line", format!("{}END", "Zm9v".repeat(50_000))),
        ("Wide", format!("{columns}\n{}\n{}|END", "|-".repeat(2_000), "|1".repeat(1_999))),
        ("Long", format!("| Name | State |\n|---|---|\n{rows}| last | END |")),
    ] {
        desktop.write("body", body);
        desktop.script(&format!("roost new --type read --title {title} < body")).id();
    }
    let window = desktop.launch();
    for title in ["Long", "Wide", "Line"] {
        window.shows(".item h1", title);
        window.eval("document.querySelector('.show-all')?.click()");
        becomes(|| window.has(".show-all"), false);
        scroll_to_the_end(&window);
        window.shows(".item .markdown", "END");
        let is_small = "const body = document.querySelector('.item .markdown');
            return body.textContent.length < 100000 && body.querySelectorAll('td').length < 3000";
        becomes(|| window.eval(is_small), true);
        desktop.picture(&format!("large-{title}"));
        window.press("j");
    }
}

#[test]
fn long_messages_and_reply_notes_come_in_pieces_too() {
    let desktop = Desktop::default();
    let long = |end: &str| format!("{}{end}", "Zm9v".repeat(25_000));
    let id = desktop.file_with("Talk", "Short.", &["--reply-notes", &long("NOTED")]);
    desktop.with_fake_agent("");
    desktop.script("mkfifo chunks").text();
    let window = desktop.launch();
    window.until(".composer-field");
    crate::conversation::reply(&window, "relay");
    desktop.write("chunks", format!("BEGIN\n{}\n{}\n", long(""), long("END")));
    crate::conversation::until_idle(&window, "END");
    assert_eq!(window.text(".bubble"), "relay");
    becomes(|| window.text(".reply").contains("BEGIN"), false);
    scroll_to(&window, 0.0);
    window.shows(".reply", "BEGIN");

    let field = "const field = document.querySelector('.composer-field')";
    window.eval(&format!("{field}; field.value = 'a long line\\n'.repeat(5000) + 'TYPED'; field.dispatchEvent(new Event('input', {{ bubbles: true }}))"));
    window.press("Return");
    crate::conversation::until_idle(&window, "TYPED");
    assert!(window.has(".bubble .piece") && window.text(".bubble").len() < 30_000);

    scroll_to(&window, 0.0);
    window.click(".notes summary", "");
    window.shows(".notes", "Zm9v");
    assert!(window.text(".notes").len() < 60_000 && desktop.show(&id)["reply_notes"] == long("NOTED"));
    desktop.picture("large-notes");
}

#[test]
fn rows_whose_fetch_failed_are_fetched_again() {
    let desktop = Desktop::default();
    let oldest = desktop.file("Oldest");
    desktop.script("for n in $(seq 70); do roost new --type read --title \"Item $n\" --body Text; done").text();
    let window = desktop.launch();
    window.shows(".item h1", "Item 70");
    let set_options =
        |options: &str| desktop.database().execute("UPDATE items SET options = ? WHERE id = ?", [options, &oldest]);
    let to_the_oldest = || window.eval("document.querySelector('.rows').scrollTop = 1e6");
    set_options("not JSON").unwrap();
    to_the_oldest();
    window.until(".failure");
    set_options("[]").unwrap();
    desktop.file("Newest");
    becomes(|| window.has(".failure"), false);
    to_the_oldest();
    window.shows(".rows", "Oldest");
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
