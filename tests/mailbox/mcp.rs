//! The MCP transport, with a server that keeps its mailbox in a file.

use std::fs;
use std::path::Path;

use roost_mailbox::FailureKind::{Invalid, Unknown};
use roost_mailbox::{Address, Mailbox, new_worker_id};

use crate::{answer, fails, question};

fn open(command: &[&str]) -> Mailbox {
    let command = command.iter().map(|word| (*word).to_owned()).collect();
    Mailbox::open(Address::Mcp { command, repository: "acme/mailbox".to_owned() }).unwrap()
}

fn server(file: &Path, arguments: &[&str]) -> Mailbox {
    let program = roost_harness::binary("fake-dead-drop");
    open(&[&[program.to_str().unwrap(), file.to_str().unwrap()], arguments].concat())
}

#[tokio::test]
async fn two_servers_carry_a_thread_whichever_way_they_frame_results() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mailbox.json");
    let (first, second) = (server(&file, &["ana"]), server(&file, &["ben", "--text"]));
    assert_eq!(first.verify().await.unwrap(), None);
    fails(first.initialize().await, Invalid, "cannot initialise");
    let ana = first.join(None, "Roost", "Testing").await.unwrap().id;
    let ben = second.join(None, "Hermes", "Docs").await.unwrap().id;
    assert_eq!(second.join(Some(&ben), "Other", "Other").await.unwrap().label, "Hermes");
    fails(second.join(Some(&new_worker_id("ben").unwrap()), "Other", "Other").await, Unknown, "Unknown agent");

    let asked = first.send(&ana, &question(&ben, " Which port? ")).await.unwrap();
    assert_eq!(second.inbox(&ben, 0, 30).await.unwrap().messages, std::slice::from_ref(&asked));
    second.send(&ben, &answer(&ana, &asked.id, "8443")).await.unwrap();
    second.acknowledge(&ben, &asked.id).await.unwrap();
    assert!(second.inbox(&ben, 0, 30).await.unwrap().messages.is_empty());

    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, text.replace("\"8443\"", "\"<lone>\"").replace("\"Which port?\"", "\"<lone>\"")).unwrap();
    for (mailbox, worker) in [(&first, &ana), (&second, &ben)] {
        let seen = mailbox.observe(worker).await.unwrap();
        assert_eq!((seen.agents.len(), seen.messages.len(), seen.messages[0].body.as_str()), (2, 1, "\u{fffd}"));
    }
}

#[tokio::test]
async fn a_spoiled_result_is_unknown_and_a_repeat_settles_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mailbox.json");
    let mailbox = server(&file, &["ana"]);
    let ana = mailbox.join(None, "Roost", "Testing").await.unwrap().id;
    for (sequence, (fault, words)) in
        (1..).zip([("exit", "failed"), ("truncate", "incomplete"), ("error", "timed out")])
    {
        fs::write(file.with_extension("fault"), fault).unwrap();
        fails(mailbox.send(&ana, &question("team", fault)).await, Unknown, words);
        assert_eq!(mailbox.send(&ana, &question("team", fault)).await.unwrap().sequence, sequence);
    }
    fails(server(&file, &[]).verify().await, Unknown, "usage: fake-dead-drop");
    fails(open(&["/no/such/program"]).verify().await, Invalid, "Cannot find the program");
}
