//! Senders that are too large, too slow or too many.

use std::io::ErrorKind;
use std::sync::mpsc;

use roost_harness::Sender;

use super::{accepted, refused, start};

const LIMIT: usize = 5 << 20;

#[test]
fn an_oversized_body_is_refused_declared_or_not() {
    let (home, webhook, _server) = start("");
    let bearer = webhook.bearer();
    let mut declared = webhook.connect();
    declared.write(Sender::head("POST /item?title=T", &[&bearer, "Content-Length: 99999999999"])).unwrap();
    refused(declared.reply().unwrap(), 413, "5 MiB");
    // This sender writes it all before it reads.
    refused(webhook.post("title=T", vec![b'x'; LIMIT + 1]), 413, "5 MiB");

    let mut chunked = webhook.connect();
    chunked.write(Sender::head("POST /item?title=T", &[&bearer, "Transfer-Encoding: chunked"])).unwrap();
    (0..6).for_each(|_| chunked.write(format!("100000\r\n{}\r\n", "x".repeat(1 << 20))).unwrap());
    refused(chunked.reply().unwrap(), 413, "5 MiB");

    accepted(webhook.post("title=Large", "x".repeat(300_000)));
    assert_eq!(home.titles(&["list"]), ["Large"]);
}

#[test]
fn slow_senders_are_dropped_and_keep_nobody_out() {
    let (home, webhook, _server) = start("");
    let mut stalled = webhook.connect();
    stalled.write(Sender::head("POST /item?title=Half", &[&webhook.bearer(), "Content-Length: 100"]) + "Ha").unwrap();
    let mut silent: Vec<Sender> = (0..220).map(|_| webhook.connect()).collect();
    silent.iter_mut().for_each(|sender| drop(sender.write("POST /item HTTP/1.1\r\nHost")));

    accepted(webhook.post("title=Honest", "Text."));
    assert!(silent.last().unwrap().is_open(), "the honest sender had to wait for the slow ones to time out");
    refused(stalled.reply().unwrap(), 408, "too slowly");
    assert_ne!(silent.pop().unwrap().reply().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(home.titles(&["list"]), ["Honest"]);
}

#[test]
fn a_flood_is_told_to_wait_and_all_that_was_acknowledged_is_kept() {
    let (home, webhook, server) = start("");
    webhook.connect();
    // Holds the posts up, as a slow disk would.
    let database = home.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (reply, replies) = mpsc::channel();
    std::thread::scope(|scope| {
        for number in 0..130 {
            let (webhook, reply) = (&webhook, reply.clone());
            scope.spawn(move || reply.send(webhook.post(&format!("title={number}"), "Text.")));
        }
        replies.iter().take(30).for_each(|reply| refused(reply, 429, "Try again"));
        accepted(webhook.request("GET /health", &[], ""));
        assert!(replies.try_recv().is_err(), "acknowledged before it was stored");
        database.execute_batch("ROLLBACK").unwrap();
        replies.iter().take(100).for_each(|reply| drop(accepted(reply)));
    });
    (0..200).for_each(|_| refused(webhook.request("POST /item?title=T", &[], "Text."), 403, "token"));
    drop(server);
    assert_eq!(home.titles(&["list"]).len(), 100);
    assert!(home.read("data/webhook.log").lines().count() <= 60);
}
