//! Switching it on, its secrets, and a port that is taken.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use roost_harness::{Scratch, Webhook, becomes};

use super::{accepted, id, refused, start};

#[test]
fn it_follows_the_settings_and_the_secrets_while_it_runs() {
    let home = Scratch::default();
    let server = home.serve();
    assert!(home.roost(&["webhook"]).text().contains("is off"));
    home.roost(&["webhook", "--test"]).fails(1, "is off");

    let mut first = Webhook::without_secret(&home, "");
    server.says("has no secret");
    assert!(!first.is_listening() && home.roost(&["webhook"]).text().contains("needs a secret"));
    first.token = home.roost(&["webhook", "--token"]).text();
    first.connect();
    assert_eq!(home.roost(&["webhook"]).text(), format!("Listening on http://127.0.0.1:{}", first.port));
    for command in [&["webhook", "--test"][..], &["desktop-inbox", "webhook", "--test"]] {
        assert_eq!(home.show(id(&home.roost(command).json()))["type"], "read");
    }
    assert_eq!(home.titles(&["list"]), ["Webhook test"; 2]);

    home.script(r"printf '\xef\xbb\xbfchosen\r\n' | roost webhook --set-token").text();
    refused(first.post("title=T", "Text."), 403, "token is wrong");
    home.script("echo | roost webhook --set-token").fails(1, "one line");
    let second = Webhook::configure(&home, "");
    assert_eq!(second.token, "chosen");
    accepted(second.post("title=T", "Text."));
    assert!(!first.is_listening());

    home.configure("");
    becomes(|| second.is_listening(), false);
}

#[test]
fn secrets_are_the_owners_alone_and_the_environment_wins() {
    let mut home = Scratch::default();
    let stored = Webhook::configure(&home, "");
    let secret = home.roost(&["webhook", "--github-secret"]).text();
    assert!(secret != stored.token && secret == home.roost(&["webhook", "--github-secret"]).text());
    assert_eq!(home.path("data/github-webhook-secret").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    for flag in ["--token", "--github-secret", "--set-token", "--set-github-secret"] {
        home.script(&format!("echo new | CLAUDECODE=1 roost webhook {flag}")).fails(1, "agent may not");
    }

    home.set("DESKTOP_INBOX_WEBHOOK_TOKEN", "from-before");
    let _server = home.start(&["serve"]);
    refused(stored.post("title=T", "Text."), 403, "token is wrong");
    accepted(Webhook { token: "from-before".to_owned(), ..stored }.post("title=T", "Text."));
}

#[test]
fn a_second_copy_names_the_first_and_takes_over_when_it_leaves() {
    let (first_home, first, first_server) = start("");
    first.connect();
    let home = Scratch::default();
    let second = Webhook { port: first.port, ..Webhook::configure(&home, "") };
    home.configure(&first_home.read("data/config.toml"));
    let server = home.start(&["serve"]);
    server.says("Another Roost");
    home.roost(&["webhook", "--test"]).fails(1, "Another Roost");
    drop(first_server);
    accepted(second.post("title=T", "Text."));

    let plugin = TcpListener::bind("127.0.0.1:0").unwrap();
    home.configure(&format!("webhook_enabled = true\nwebhook_port = {}", plugin.local_addr().unwrap().port()));
    let (mut asker, _) = plugin.accept().unwrap();
    BufReader::new(&asker).lines().find(|line| line.as_ref().unwrap().is_empty());
    write!(asker, "HTTP/1.0 200 OK\r\n\r\n{{\"ok\": true, \"service\": \"desktop-inbox\"}}").unwrap();
    drop(asker);
    server.says("desktop-inbox plugin listens");
}
