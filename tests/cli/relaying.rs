//! `notify_command`, under `roost serve`.

use roost_harness::{Scratch, becomes, eventually};

const RECORDS: &str = "notify_command = 'cat >> ~/sent'\nnotify_after_minutes = 0\n";

#[test]
fn notify_command_gets_an_unseen_question_once_and_as_text() {
    let home = Scratch::default();
    let _server = home.serve();
    home.file("Reports are not relayed");
    let id = home.ask("Run $(touch pwned) `touch pwned`; touch pwned?");
    // Written while the daemon runs, so it has to apply live.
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
    home.script("CLAUDECODE=1 roost done 'notify_command failed'").fails(1, "An agent may not");
}

#[test]
fn a_notify_command_that_failed_is_tried_again_after_a_restart() {
    let home = Scratch::default();
    home.configure("notify_command = 'test -e ~/online && cat >> ~/sent'\nnotify_after_minutes = 0");
    let server = home.serve();
    let id = home.ask("Deploy?");
    becomes(|| home.titles(&["list"]), ["Deploy?", "notify_command failed"]);
    drop(server);
    home.write("online", "");
    let _server = home.serve();
    becomes(|| home.read("sent"), format!("manual: Deploy?\n- Yes\n- No\n[{id}]\n"));
    becomes(|| home.titles(&["list"]), ["Deploy?"]);
}

#[test]
fn a_failure_is_reported_even_if_the_first_try_was_cut_short() {
    let home = Scratch::default();
    home.configure("notify_command = 'mkdir ~/tried && sleep 60'\nnotify_after_minutes = 0");
    let server = home.serve();
    home.ask("Deploy?");
    becomes(|| home.path("tried").exists(), true);
    drop(server);
    let _server = home.serve();
    becomes(|| home.titles(&["list"]), ["Deploy?", "notify_command failed"]);
}

#[test]
fn notify_command_names_a_job_and_is_given_no_output_and_no_secret() {
    let home = Scratch::default();
    home.configure(RECORDS);
    home.script("roost run --name backup -- sh -c 'echo fatal: https://bob:hunter2@db.example/x >&2; exit 2'");
    let job = home.show("backup failed")["id"].as_str().unwrap().to_owned();
    let question = home.roost(&["ask", "Log in to https://bob:hunter2@db.example?", "--option", "token=abc"]).id();
    let _server = home.serve();
    let asked = "manual: Log in to https://REDACTED@db.example?\n- token=REDACTED";
    becomes(|| home.read("sent"), format!("roost run: backup failed\n[{job}]\n{asked}\n[{question}]\n"));
}

#[test]
fn with_the_text_hidden_notify_command_gets_only_the_id() {
    let home = Scratch::default();
    home.configure(&format!("{RECORDS}hide_notification_text = true"));
    let id = home.ask("Fire Bob?");
    let _server = home.serve();
    assert_eq!(
        eventually("the command", || Some(home.read("sent")).filter(|sent| sent.ends_with("]\n"))),
        format!("Roost: Something is waiting in your inbox.\n[{id}]\n")
    );
}
