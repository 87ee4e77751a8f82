//! Keys and undo while a machine is unreachable or silent.

use roost_harness::{Desktop, Running, Server, becomes};
use serde_json::json;

use super::{attach, select};

/// A terminal's request for permission, which waits until it is settled.
fn request(server: &Server, command: &str) -> Running {
    let request = json!({
        "hook_event_name": "PermissionRequest", "session_id": "one", "cwd": "/srv/shop",
        "tool_name": "Bash", "tool_input": { "command": command },
    });
    server.write("request.json", request.to_string());
    server.start_script("roost hook claude < request.json")
}

#[test]
fn dismissing_on_two_machines_says_which_failed_and_undo_takes_back_what_was_done() {
    let (desktop, up, down) = (Desktop::default(), Server::default(), Server::default());
    down.pair(&desktop, "down", &[]);
    let _down_daemon = down.serve();
    let earlier = desktop.file("Earlier");
    let (window, _daemon) = attach(&desktop, &up);
    select(&window, "Earlier");
    window.press("e");
    becomes(|| desktop.show(&earlier)["done"].clone(), true);

    let _unreachable = request(&down, "wipe");
    window.shows(".rows", "Bash: wipe");
    let _reachable = request(&up, "deploy");
    let own = desktop.file("Our own");
    becomes(|| window.rows().len(), 3);
    down.cut();
    desktop.until_link("down", "unreachable");
    select(&window, "Our own");
    window.press("x k x k x e");
    window.shows(".toasts", "2 items. The rest failed: down is unreachable");
    desktop.picture("remote-in-part");
    window.press("z");
    window.shows(".toasts", "Undone: 2 items");
    assert_eq!([&desktop.show(&own)["done"], &desktop.show(&earlier)["done"]], [false, true]);
    assert_eq!(up.titles(&["list"]), ["Bash: deploy"]);

    // An action that failed altogether does not hand its `z` on to the one before.
    select(&window, "Bash: wipe");
    window.press("e z");
    window.shows(".toasts", "Nothing was undone");
    assert_eq!(desktop.show(&earlier)["done"], true);
    window.press("z");
    becomes(|| desktop.show(&earlier)["done"].clone(), false);
}

#[test]
fn an_answer_to_a_silent_machine_holds_up_no_other_key_and_undo_keeps_the_persons_order() {
    let (desktop, server) = (Desktop::default(), Server::default());
    let (window, daemon) = attach(&desktop, &server);
    let (own, question) = (desktop.file("Our own"), server.ask("Go on?"));
    becomes(|| window.rows(), ["Go on?", "Our own"]);
    select(&window, "Go on?");
    window.until_ready_to_answer("Go on?");
    daemon.signal("STOP");
    window.press("1 j e");
    becomes(|| desktop.show(&own)["done"].clone(), true);
    // The answer is still on its way, since it would have failed along with the link.
    daemon.signal("CONT");
    window.shows(".toasts", "Answering");

    window.press("z");
    window.shows(".toasts", "Undone: Our own");
    window.press("z");
    window.shows(".toasts", "Undone: Go on?");
    assert_eq!(server.show(&question)["answer"], json!(null));
}
