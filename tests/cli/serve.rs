//! `roost serve`, the host without a screen.

use roost_harness::{Scratch, becomes, eventually};

#[test]
fn it_keeps_time_with_nobody_asking() {
    let home = Scratch::default();
    let _server = home.serve();
    home.roost(&["snooze", &home.file("Report"), "0.5s"]).text();
    // Read from the file, since any command would wake the item itself.
    becomes(
        || home.database().query_row("SELECT state FROM items", [], |row| row.get::<_, String>(0)).unwrap(),
        "open",
    );
}

#[test]
fn there_is_one_for_each_folder_and_it_ends_cleanly() {
    let home = Scratch::default();
    let server = home.serve();
    home.start(&["serve"]).finish().fails(1, "already running");
    server.signal("TERM");
    assert_eq!(server.finish().code, Some(0));
    assert!(!home.path("data/roost.sock").exists());
}

#[test]
fn a_waiter_gets_its_answer_through_a_host_that_is_killed_or_hung() {
    let mut home = Scratch::default();
    // Too long a path for a socket.
    home.set("ROOST_HOME", home.path(&"deep/".repeat(30)));
    for signal in ["CONT", "KILL", "STOP"] {
        let server = home.serve();
        let asker = home.start(&["ask", "Deploy?", "--wait"]);
        let id = asker.first_complaint();
        server.signal(signal);
        home.roost(&["answer", &id, signal]).text();
        assert_eq!(asker.finish().text(), signal);
    }
}

#[test]
fn notify_command_gets_an_unseen_question_once_and_as_text() {
    let home = Scratch::default();
    let _server = home.serve();
    home.file("Reports are not relayed");
    let id = home.ask("Run $(touch pwned) `touch pwned`; touch pwned?");
    // Written while the host runs, so it has to apply live.
    home.configure("notify_command = 'cat >> ~/sent; echo \"$ROOST_ITEM\" >> ~/ids'\nnotify_after_minutes = 0.005");
    becomes(|| home.read("ids"), format!("{id}\n"));
    assert_eq!(
        home.read("sent"),
        format!("manual: Run $(touch pwned) `touch pwned`; touch pwned?\n- Yes\n- No\n[{id}]\n")
    );
    let second = home.ask("And this?");
    becomes(|| home.read("ids"), format!("{id}\n{second}\n"));
    assert!(!home.path("pwned").exists());
}

#[test]
fn a_notify_command_that_fails_becomes_an_item() {
    let home = Scratch::default();
    home.configure("notify_command = 'echo no such topic >&2; exit 7'\nnotify_after_minutes = 0");
    let _server = home.serve();
    home.ask("Deploy?");
    let failure = eventually("the item", || {
        Some(home.roost(&["show", "notify_command failed"])).filter(|shown| shown.code == Some(0))
    });
    assert!(failure.out.contains("exit status: 7") && failure.out.contains("no such topic"), "{}", failure.out);
}
