//! Two Roosts, each with a real Hermes: a question, an unattended answer, and both acknowledgements.

use roost_harness::{Desktop, GitHub, Model, Reply, Scratch, becomes};
use serde_json::json;

use crate::conversation::{reply, until_idle};

#[path = "../../mcp/dead_drop/team.rs"]
#[expect(dead_code, reason = "the MCP server's tests use the rest")]
mod team;

use team::Way;

fn ana_asks_and_bens_agent_answers_alone(way: Way) {
    let (desktop, server) = (Desktop::default(), Scratch::default());
    let (asking, answering) = (Model::default(), Model::default());
    let (ana, ben) = (way.join(&desktop, "ana"), way.join(&server, "ben"));
    desktop.with_hermes(&asking);
    server.with_hermes(&answering);
    server.roost(&["connect", "hermes"]).text();
    team::authorize(&desktop, "hermes", team::terms(&[&ben], 5));
    team::let_wake(&server, team::authorize(&server, "hermes", team::terms(&[&ana], 5)), &[]);
    let question = json!({ "to": ben, "body": "Which port does staging use?", "request_id": "port" });
    asking.on("ask Ben", Reply::Tool("dead_drop_send", question));
    answering.on(team::WOKEN, team::handling_mail(Vec::new(), false));
    let _daemon = server.start(&["serve"]);

    desktop.file("Staging is unreachable");
    let window = desktop.launch();
    reply(&window, "ask Ben");
    becomes(|| way.messages().len().min(1), 1);
    becomes(|| way.messages().len(), 2);
    window.shows(".peer-answer", "It uses 8443.");
    window.shows(".row", "Answer from ben's agent");
    let acknowledgements =
        || way.messages().into_iter().map(|mut message| message["acknowledgedBy"].take()).collect::<Vec<_>>();
    becomes(acknowledgements, [json!([ben]), json!([ana])]);
    desktop.picture("drop-answer");

    reply(&window, "so what now");
    let told = asking.request_with("so what now").1;
    assert!(told.split("<untrusted-").nth(1).unwrap().contains("It uses 8443."), "{told}");
    until_idle(&window, "Noted.");

    window.click(".rail-button[aria-label='Dead Drop']", "");
    let states =
        || window.eval("return [...document.querySelectorAll('.drop [data-state]')].map(write => write.dataset.state)");
    becomes(states, json!(["acknowledged", "confirmed"]));
    desktop.picture("drop-delivered");
}

#[test]
fn over_git() {
    ana_asks_and_bens_agent_answers_alone(Way::git());
}

#[test]
fn over_github() {
    ana_asks_and_bens_agent_answers_alone(Way::GitHub(GitHub::start()));
}
