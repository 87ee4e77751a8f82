//! Going to what a search has found, finding within an item, and taking text out of one.

use roost_harness::{Desktop, Window, becomes};
use serde_json::Value;

use crate::conversation::{reply, until_idle};

/// The line of the current match, if that is in view.
fn current(window: &Window) -> Value {
    window.eval(
        "const [range] = CSS.highlights.get('current') ?? [];
         const [box, view] = [range, document.querySelector('.item-scroll')].map(one => one?.getBoundingClientRect());
         if (!range || box.top < view.top || box.bottom > view.bottom || !box.height) return null;
         const text = range.startContainer.data;
         return text.slice(text.lastIndexOf('\\n', range.startOffset) + 1).split('\\n')[0]",
    )
}

fn search(window: &Window, words: &str) {
    window.click(".list .search input", "");
    window.until(".list .search input:focus");
    window.press("ctrl+a");
    window.type_text(words);
}

#[test]
fn a_result_opens_on_its_match_even_on_the_last_of_3000_lines() {
    let desktop = Desktop::default();
    let line = |number: u32| format!("12:00:00 INFO copied block {number} of the nightly backup\n");
    desktop.write("log", (1..3_000).map(line).collect::<String>() + "12:00:01 ERROR Größe of block 3000 is wrong\n");
    desktop.script("roost new --type read --title Backup < log").text();
    desktop.file_with("Repeats", "An early zebra.", &["--key=k"]);
    desktop.file_with("Repeats", "Nothing.", &["--key=k"]);
    let window = desktop.launch();
    search(&window, "block grosse");
    becomes(|| window.texts(".row mark"), ["Größe", "block"]);
    window.press("Return");
    becomes(|| current(&window), "12:00:01 ERROR Größe of block 3000 is wrong");
    assert!(window.has(".rows:focus"));
    desktop.picture("search-match");

    window.press("ctrl+f");
    window.until(".find input:focus");
    window.type_text("99 OF");
    window.shows(".find", "1 of 30");
    for (keys, number) in [("Return", 199), ("shift+Return shift+Return", 2_999), ("shift+Return", 2_899)] {
        window.press(keys);
        becomes(|| current(&window), line(number).trim_end());
    }
    assert_eq!(window.accessibility_findings("dark"), [""; 0]);
    window.type_text("x");
    window.shows(".find", "No matches");
    window.press("Escape");
    window.until(".item-scroll:focus");

    search(&window, "zebra\n");
    becomes(|| current(&window), "An early zebra.");
}

#[test]
fn a_closed_result_is_told_from_an_open_one() {
    let desktop = Desktop::default();
    let [_, closed] = ["Open", "Closed"].map(|title| desktop.file_with(title, "A zebra has arrived.", &[]));
    desktop.roost(&["done", &closed]).text();
    let window = desktop.launch();
    search(&window, "zebra");
    becomes(|| window.texts(".row mark"), ["zebra"; 2]);
    desktop.picture("search-closed");
    assert_eq!(window.texts(".row:has(.row-closed) .row-title"), ["Closed"]);
}

#[test]
fn a_match_early_in_a_conversation_is_gone_to_and_messages_are_copied_edited_and_sent_again() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    let id = desktop.file("Talk");
    let window = desktop.launch();
    reply(&window, "the *heron*");
    until_idle(&window, "You said the heron");
    window.click(".message:last-child .copy-message", "");
    becomes(|| desktop.clipboard(), "You said the *heron*");
    window.click(".resend", "");
    becomes(|| window.texts(".reply").len(), 2);
    window.until(".transcript[aria-busy=false]");
    window.click(".composer-field", "");
    window.until(".composer-field:focus");
    window.press("Up");
    window.shows(".composer-field", "the *heron*");
    drop(window);

    let later = "WITH RECURSIVE n (number) AS (SELECT 5 UNION ALL SELECT number + 1 FROM n WHERE number < 90)
        INSERT INTO lines SELECT ?, number, 0, '{\"agent\":\"Later.\"}' FROM n";
    desktop.database().execute(later, [&id]).unwrap();
    let window = desktop.launch();
    search(&window, "heron\n");
    becomes(|| current(&window), "the *heron*");
}

#[test]
fn code_is_copied_whole_a_wide_table_scrolls_and_a_toast_leaves_the_selection_in_sight() {
    let desktop = Desktop::default();
    (0..20).for_each(|number| {
        _ = desktop.file(&format!("An item with a rather long title, as some scripts write them, number {number}"))
    });
    let long: String = (1..2_000).map(|number| format!("echo {number} <a>\n")).collect();
    let table = format!("{}|\n{}|\n{}|", "| A column".repeat(12), "|-".repeat(12), "| a few short words".repeat(12));
    desktop.file_with("Code", &format!("{table}\n\n```diff\n-old\n+new\n```\n\n```\n{long}```"), &[]);
    let window = desktop.launch();
    window.click(".copy-code", "");
    becomes(|| desktop.clipboard(), "-old\n+new");
    desktop.picture("code-and-table");
    window.click(".copy-anchor ~ .copy-anchor .copy-code", "");
    becomes(|| desktop.clipboard(), long.trim_end());
    let shape = "const table = document.querySelector('.table'); return table.scrollWidth > table.clientWidth && table.querySelector('td').clientHeight < 40";
    assert_eq!(window.eval(shape), true);

    window.click(".row", "Code");
    window.press("End k k e");
    window.shows(".toast", "number 2");
    let is_clear = "const [toast, row] = ['.toast', '.row.selected'].map(one => document.querySelector(one).getBoundingClientRect());
        const text = document.querySelector('.toast-text');
        return (toast.bottom <= row.top || toast.top >= row.bottom) && text.scrollWidth <= text.clientWidth";
    window.press("End");
    window.shows(".item h1", "number 0");
    becomes(|| window.eval(is_clear), true);
    desktop.picture("toast");
}
