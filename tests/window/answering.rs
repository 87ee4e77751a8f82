//! Answering in place, and the rules that keep a stray key from doing it.

use roost_harness::{Desktop, becomes};

#[test]
fn rule_2_an_answer_is_held_can_be_taken_back_and_a_second_key_sends_it() {
    let desktop = Desktop::default();
    let (first, second) = (desktop.ask("First?"), desktop.ask("Second?"));
    let asker = desktop.start(&["wait", &first]);
    let window = desktop.launch();
    window.until_ready_to_answer("First?");

    window.press("1 z");
    window.shows(".toast", "Undone: First?");
    window.until_ready_to_answer("First?");
    assert!(!window.has(".sending"));

    // The third key is pressed by the page itself at the instant that the next question appears.
    window.eval(
        "new MutationObserver((_, observer) => {
            if (document.querySelector('.row.selected')?.textContent.includes('Second?')) {
                observer.disconnect();
                document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '2', bubbles: true }));
                window.strayed = true;
            }
         }).observe(document.body, { subtree: true, attributes: true, childList: true })",
    );
    window.press("2 2");
    assert_eq!(asker.finish().text(), "No");
    window.shows(".toast", "Sent: No");
    window.until_ready_to_answer("Second?");
    assert_eq!(window.eval("return window.strayed"), true);
    assert!(!window.has(".sending"));
    assert_eq!(desktop.show(&second)["done"], false);

    window.press("z");
    window.shows(".toast", "cannot be taken back");
}

#[test]
fn rule_1_an_arrival_leaves_selection_focus_and_draft_alone_and_the_draft_outlives_a_crash() {
    let desktop = Desktop::default();
    let id = desktop.roost(&["ask", "Name the release?"]).id();
    let window = desktop.launch();
    window.until_ready_to_answer("Name the release?");
    window.press("Return");
    window.type_text("Sleepy ");
    desktop.ask("Another?");
    desktop.file("A report");
    becomes(|| window.rows().len(), 3);
    window.until(".toast.arrival");
    window.type_text("jackdaws");
    window.shows(".answer-field:focus", "Sleepy jackdaws");
    assert_eq!(window.text(".row.selected .row-title"), "Name the release?");
    assert_eq!(desktop.notifications(), [""; 0]);

    let stored = "SELECT value FROM personal WHERE name LIKE 'draft.%'";
    becomes(|| desktop.database().query_row(stored, [], |row| row.get::<_, String>(0)).unwrap(), "Sleepy jackdaws");
    drop(window);
    let window = desktop.launch();
    window.shows(".answer-field", "Sleepy jackdaws");
    window.until_ready_to_answer("Name the release?");
    window.press("o Return");
    window.shows(".sending", "Sleepy jackdaws");
    window.press("z");
    window.shows(".answer-field", "Sleepy jackdaws");
    window.until_ready_to_answer("Name the release?");
    window.press("o Return Return");
    assert_eq!(desktop.start(&["wait", &id]).finish().text(), "Sleepy jackdaws");
}

#[test]
fn rule_4_a_question_settled_elsewhere_leaves_the_list_but_not_from_under_the_typist() {
    let desktop = Desktop::default();
    let (first, second) = (desktop.ask("First?"), desktop.ask("Second?"));
    desktop.file("Report");
    let window = desktop.launch();
    window.until_ready_to_answer("First?");
    desktop.roost(&["answer", &first, "Yes"]).text();
    becomes(|| window.rows(), ["Second?", "Report"]);

    window.until_ready_to_answer("Second?");
    window.press("o");
    window.type_text("let me");
    window.shows(".answer-field", "let me");
    desktop.roost(&["withdraw", &second]).text();
    window.shows(".status", "Withdrawn from the command line");
    window.type_text(" see");
    window.shows(".answer-field", "let me see");
    assert_eq!(window.rows(), ["Report"]);

    window.press("Escape shift+d");
    window.shows(".row-ask", "Withdrawn from the command line\nAnswered from the command line: Yes");
}

#[test]
fn the_mouse_answers_and_dismisses_and_an_expiry_counts_down() {
    let desktop = Desktop::default();
    let (first, second) = (desktop.ask("First?"), desktop.ask("Second?"));
    let window = desktop.launch();
    window.click(".row", "Second?");
    window.until_ready_to_answer("Second?");
    window.click(".option", "No");
    window.click(".sending .button", "Send now");
    assert_eq!(desktop.start(&["wait", &second]).finish().text(), "No");

    window.until_ready_to_answer("First?");
    window.click(".item-actions .button", "Dismiss");
    desktop.start(&["wait", &first]).finish().fails(4, "dismissed");

    let third = desktop.roost(&["ask", "Third?", "--expires", "100s"]).id();
    desktop.roost(&["open", &third]).text();
    window.shows("[role=timer]", "Expires in");
    let at_first = window.text("[role=timer]");
    becomes(|| window.text("[role=timer]") != at_first, true);
}

#[test]
fn the_enter_that_confirms_an_input_method_candidate_sends_nothing() {
    let desktop = Desktop::default();
    desktop.roost(&["ask", "Name?"]).id();
    let window = desktop.launch();
    window.until_ready_to_answer("Name?");
    window.press("o a");
    window.shows(".answer-field", "a");
    window.eval("document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true }))");
    window.press("b");
    window.shows(".answer-field", "ab");
    assert!(!window.has(".sending"));
}
