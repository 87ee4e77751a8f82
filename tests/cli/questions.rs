//! Asking, waiting and answering.

use roost_harness::{Scratch, becomes};

#[test]
fn a_waiting_script_prints_only_the_answer() {
    let home = Scratch::default();
    let asker = home.start(&["ask", "Deploy?", "--option", "Yes", "--wait"]);
    let id = asker.first_error_line();
    assert_eq!(home.show(&id)["section"], "needs_you");
    assert_eq!(home.roost(&["answer", "Deploy?", "- after lunch\n- 好"]).text(), "Answered: Deploy?");
    let outcome = asker.finish();
    assert_eq!(outcome.err, format!("{id}\n"));
    assert_eq!(outcome.text(), "- after lunch\n- 好");
    assert_eq!(home.titles(&["search", "lunch"]), ["Deploy?"]);
}

#[test]
fn rule_3_each_outcome_has_its_own_exit_code_and_silence_is_no_answer() {
    let home = Scratch::default();
    home.roost(&["ask", "Timed out?", "--wait", "--timeout", "0.1s"]).fails(3, "stays open");
    assert_eq!(home.show("Timed out?")["done"], false);
    home.roost(&["ask", "Expired?", "--wait", "--expires", "0.3s"]).fails(5, "expired");
    for (command, code, outcome) in [("done", 4, "dismissed"), ("withdraw", 5, "withdrawn")] {
        let asker = home.start(&["ask", outcome, "--wait"]);
        home.roost(&[command, &asker.first_error_line()]).text();
        asker.finish().fails(code, outcome);
        assert_eq!(home.show(outcome)["outcome"], outcome);
    }
}

#[test]
fn rule_3_a_question_outlives_its_asker_and_a_late_answer_is_collected() {
    let home = Scratch::default();
    let asker = home.start(&["ask", "Deploy?", "--wait"]);
    let id = asker.first_error_line();
    drop(asker);
    assert_eq!(home.titles(&["list"]), ["Deploy?"]);
    home.roost(&["answer", &id, "Yes"]).text();
    assert_eq!(home.roost(&["wait", &id, "--timeout", "0"]).text(), "Yes");
}

#[test]
fn the_same_question_with_the_same_key_joins_the_open_one() {
    let home = Scratch::default();
    let ask = || home.start(&["ask", "Deploy?", "--key", "deploy", "--option", "Yes", "--body", "v1", "--wait"]);
    let first = ask();
    let id = first.first_error_line();
    let second = ask();
    assert_eq!(second.first_error_line(), id);
    home.roost(&["answer", &id, "Yes"]).text();
    assert_eq!([first.finish().text(), second.finish().text()], ["Yes", "Yes"]);
}

#[test]
fn another_question_with_the_same_key_replaces_the_open_one() {
    let home = Scratch::default();
    let ask = |words: &[&str]| home.start(&[&["ask", "--key", "deploy", "--wait"], words].concat());
    let mut earlier = ask(&["Deploy v1?", "--option", "Yes", "--option", "No"]);
    let mut id = earlier.first_error_line();
    for words in [
        &["Drop the database?", "--option", "Yes", "--option", "No"][..],
        &["Drop the database?", "--option", "Drop", "--option", "Keep"],
        &["Drop the database?", "--option", "Drop", "--option", "Keep", "--body", "In production."],
    ] {
        let later = ask(words);
        let new_id = later.first_error_line();
        assert_ne!(new_id, id, "{words:?}");
        earlier.finish().fails(5, "Replaced by a newer one");
        (earlier, id) = (later, new_id);
    }
    assert_eq!(home.titles(&["list"]), ["Drop the database?"]);
    home.roost(&["answer", &id, "Keep"]).text();
    assert_eq!(earlier.finish().text(), "Keep");
}

#[test]
fn a_repeat_rewords_an_item_only_while_nothing_waits_on_it() {
    let home = Scratch::default();
    let file = |body| home.file_with("Upgrade", body, &["--key", "upgrade", "--option", "Now"]);
    let id = file("To 2.0");
    assert_eq!(file("To 2.1"), id);
    home.roost(&["wait", &id, "--timeout", "0"]).fails(3, "No answer yet");
    assert_eq!(file("To 2.1"), id, "the same words join");
    let newer = file("To 3.0, which drops your data");
    assert_ne!(newer, id);
    home.roost(&["answer", &newer, "Now"]).text();
    home.roost(&["wait", &id]).fails(5, "Replaced");
}

#[test]
fn rule_4_an_answer_is_given_once_and_never_reused() {
    let home = Scratch::default();
    let ask = || home.roost(&["ask", "Deploy?", "--key", "deploy"]).id();
    let id = ask();
    let racers: Vec<_> = (0..8).map(|racer| home.start(&["answer", &id, &racer.to_string()])).collect();
    let winners: Vec<_> = racers
        .into_iter()
        .enumerate()
        .filter_map(|(racer, run)| (run.finish().code == Some(0)).then_some(racer))
        .collect();
    assert_eq!(winners.len(), 1);
    assert_eq!(home.roost(&["wait", &id]).text(), winners[0].to_string());
    home.roost(&["reopen", &id]).fails(1, "an answer is final");
    home.roost(&["withdraw", &id]).fails(1, "an answer is final");
    home.roost(&["wait", &ask(), "--timeout", "0"]).fails(3, "No answer yet");
}

#[test]
fn rule_8_a_closed_item_says_who_closed_it_and_why() {
    let home = Scratch::default();
    let expiring = home.roost(&["ask", "Soon?", "--expires", "0.2s"]).id();
    becomes(|| home.show(&expiring)["closed_by"].clone(), "timer");
    assert!(home.roost(&["show", &expiring]).text().contains("Expired with no answer"));
    home.roost(&["answer", &expiring, "Yes"]).fails(1, "has expired");
    let withdrawn = home.ask("Later?");
    home.roost(&["withdraw", &withdrawn]).text();
    assert!(home.roost(&["show", &withdrawn]).text().contains("Withdrawn from the command line"));
}

#[test]
fn an_item_with_options_can_be_answered_and_waited_for() {
    let home = Scratch::default();
    let id = home.file_with("Upgrade", "It is out.", &["--option", "Now", "--option", "Wait"]);
    assert_eq!(home.show(&id)["section"], "inbox");
    let waiter = home.start(&["wait", &id]);
    home.roost(&["answer", &id, "Now"]).text();
    assert_eq!(waiter.finish().text(), "Now");
}

#[test]
fn an_expiry_that_will_not_do_what_it_seems_to_is_pointed_out() {
    let home = Scratch::default();
    let ask = || home.roost(&["ask", "Deploy?", "--key", "deploy", "--expires", "1h"]);
    assert_eq!(ask().err, "");
    assert!(ask().err.contains("keeps its own expiry"));
    assert!(home.roost(&["snooze", "Deploy?", "2h"]).err.contains("expires before then"));
}
