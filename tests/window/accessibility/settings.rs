//! The settings screen, and what connectors and other machines add to the window.

use roost_harness::{Server, installed};

use super::{Tour, empty};

#[test]
fn settings_and_a_connector() {
    let desktop = empty();
    desktop.configure("colour = 'red'");
    let [node, server] = ["node", "mcp-server-filesystem"].map(|name| installed(name).display().to_string());
    desktop.install("files", &format!("exec '{node}' '{server}' bin"));
    let mut tour = Tour::start(&desktop);
    tour.review("welcome", ".welcome");
    tour.window.press("ctrl+comma");
    tour.review("settings", ".connection");

    tour.window.click(".connectors .field .button", "");
    tour.window.until("#connector-name:focus");
    tour.window.type_text("files");
    tour.window.click("#connector-command", "");
    tour.window.type_text("files");
    tour.window.eval("document.querySelectorAll('.settings details').forEach(folded => folded.open = true)");
    tour.review("settings-unfolded", "#connector-command");
    tour.window.click("#connector-command", "");
    tour.window.press("Return");
    tour.window.until(".connector .agent-state");

    desktop.configure("theme = 7");
    tour.window.click(".rail-button", "");
    tour.window.click(".row", "files");
    tour.review("grant", "main:has(.banner.problem) .tick.tool");
    tour.finish();
}

#[test]
fn another_machine() {
    let (desktop, server) = (empty(), Server::default());
    server.pair(&desktop, "attic", &[]);
    let host = server.serve();
    server.ask("Restart the router?");
    let mut tour = Tour::start(&desktop);
    tour.window.click(".row", "Restart the router?");
    tour.review("machine-item", ".ask .option");
    tour.window.press("Escape b");
    tour.review("machine-switcher", ".board[aria-busy=false] .machine-switcher");

    drop(host);
    tour.window.press("ctrl+comma");
    tour.window.until(".machine .agent-state:not(.running)");
    tour.window.point_at(".machine .remove", "", &[]);
    tour.review("machine-settings", ".machine");
    tour.finish();
}
