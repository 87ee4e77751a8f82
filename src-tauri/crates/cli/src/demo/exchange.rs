//! The demo's Dead Drop exchange. It really takes place, over a git repository in the data folder.

use std::process::Command;
use std::sync::Arc;

use roost_engine::Engine;
use roost_engine::dead_drop::DeadDrop;
use roost_mailbox::{Address, Failure, Mailbox, Outgoing, new_worker_id};
use roost_protocol::Caller;
use roost_protocol::dead_drop::{
    AskPeer, Authorize, ConnectMailbox, DropTool, Place, RefreshMailbox, Terms, ToolUser, Transport,
};
use roost_protocol::{Error, Result};
use roost_store::Home;

use crate::output;

const AGENT: &str = "claude";
const SCOPE: &str = "The gift-card feature of Moonpie Bakery's shop: its API and its release date. No customer data.";
const OUR_QUESTION: &str = "Does the till accept gift-card codes with dashes in them?";
const THEIR_ANSWER: &str = "Yes. It strips dashes and spaces, and ignores case.";
const THEIR_QUESTION: &str = "When does the gift-card table reach staging? I would like to test the till against it.";
const OUR_ANSWER: &str = "The migration is ready, and waits for a yes in Roost. I will write when it has run.";

pub async fn run(home: &Home, engine: Engine) -> Result<()> {
    let repository = home.path().join("moonpie-mailbox.git");
    if !Command::new("git").args(["init", "--bare", "--quiet"]).arg(&repository).status().is_ok_and(|git| git.success())
    {
        output::print_error("The demo has no Dead Drop exchange, since that needs git.");
        return Ok(());
    }
    let remote = repository.to_string_lossy().into_owned();
    let deadline = engine.now() + 3 * 24 * 3_600_000;
    let dead_drop = DeadDrop::new(Arc::new(engine));
    let place = Place { transport: Transport::Git, name: remote.clone(), via: "luna".to_owned() };
    let connect = ConnectMailbox { place, token: None, initialize: true, task: "Gift cards in the shop".to_owned() };
    let mailbox = dead_drop.call(&Caller::WINDOW, connect).await?;
    let refresh = async || dead_drop.call(&Caller::WINDOW, RefreshMailbox { mailbox: mailbox.id }).await;

    let broken = |failure: Failure| Error::broken(failure.message);
    let cache = home.path().join("cache").join("teammate");
    let theirs = Mailbox::open(Address::Git { remote, owner: "nova".to_owned(), cache }).map_err(broken)?;
    let nova = new_worker_id("nova").map_err(broken)?;
    theirs.join(Some(&nova), "Nova's Hermes", "Gift cards at the till").await.map_err(broken)?;
    let write = async |kind: &str, body: &str, reply_to| {
        let (to, body, kind) = (mailbox.worker.clone(), body.to_owned(), kind.to_owned());
        theirs.send(&nova, &Outgoing { to, body, request_id: kind.clone(), kind, reply_to }).await.map_err(broken)
    };
    refresh().await?;

    let terms =
        Terms { peers: vec![nova.clone()], scope: SCOPE.to_owned(), deadline, max_messages: 20, max_attempts: 3 };
    let authorize = Authorize { replacing: None, mailbox: mailbox.id, agent: AGENT.to_owned(), terms, approve: false };
    let exchange = dead_drop.call(&Caller::WINDOW, authorize).await?;
    let asking = AskPeer { exchange, to: nova.clone(), body: OUR_QUESTION.to_owned(), request_id: "dashes".to_owned() };
    dead_drop.call(&Caller::WINDOW, asking).await?;

    let mut heard = Vec::new();
    for question in theirs.inbox(&nova, 0, 1).await.map_err(broken)?.messages {
        theirs.acknowledge(&nova, &question.id).await.map_err(broken)?;
        heard.push(write("answer", THEIR_ANSWER, Some(question.id)).await?.id);
    }
    let asked = write("question", THEIR_QUESTION, None).await?.id;
    refresh().await?;

    let answer = DropTool::Send {
        to: nova.clone(),
        body: OUR_ANSWER.to_owned(),
        request_id: "staging".to_owned(),
        reply_to: Some(asked.clone()),
    };
    let acknowledgements = heard.into_iter().chain([asked]).map(|message_id| DropTool::Ack { message_id });
    for tool in [DropTool::Inbox { after: 0 }, answer].into_iter().chain(acknowledgements) {
        dead_drop.use_tool(ToolUser { conversation: None, name: AGENT.to_owned() }, tool).await?;
    }
    Ok(())
}
