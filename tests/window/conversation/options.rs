//! What the composer offers and shows: the agent's options, untested agents, and the cost.

use roost_harness::{Desktop, Model, becomes, binary};

use super::{reply, until_idle};

#[test]
fn claude_code_s_effort_is_remembered_and_its_permission_mode_is_not_offered() {
    let (mut desktop, model) = (Desktop::default(), Model::default());
    desktop.with_claude(&model);
    desktop.file("Report");
    let window = desktop.launch();
    window.click(".reader .composer-field", "");
    window.until("select[aria-label=Effort]");
    window.eval(
        "const menu = document.querySelector('select[aria-label=Effort]'); menu.value = 'low';
         menu.dispatchEvent(new Event('change', { bubbles: true }))",
    );
    window.shows(".picker > span", "Effort: Low");
    window.click(".more-options", "");
    window.shows(".agent-options", "Fast mode: Off");
    assert!(!window.has("select:has([value=acceptEdits])"));
    desktop.picture("conversation-options");
    reply(&window, "before the restart");
    assert_eq!(model.request_with("before the restart").0["output_config"]["effort"], "low");
    until_idle(&window, "Noted.");

    drop(window);
    let window = desktop.launch();
    window.shows(".picker > span", "Effort: Low");
    reply(&window, "after the restart");
    assert_eq!(model.request_with("after the restart").0["output_config"]["effort"], "low");
}

#[test]
fn cost_adds_up_across_a_restart() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    desktop.file("Report");
    for cost in ["0.25 USD", "0.50 USD"] {
        let window = desktop.launch();
        reply(&window, "spend");
        becomes(|| window.eval("return document.querySelector('.usage')?.textContent.split(' · ')[1] ?? ''"), cost);
        // The app is about to be killed, which would bring back a draft that is not yet cleared.
        let has_draft =
            || desktop.database().prepare("SELECT 1 FROM personal WHERE value = 'spend'").unwrap().exists([]);
        becomes(has_draft, Ok(false));
    }
}

#[test]
fn an_installed_agent_of_the_registry_is_offered_as_untested() {
    let desktop = Desktop::default();
    desktop.install("copilot", &format!("[ \"$*\" = --acp ] && exec '{}'", binary("fake-agent").display()));
    desktop.file_with("Report", "Text.", &["--agent", "copilot"]);
    let window = desktop.launch();
    becomes(|| window.texts(".picker > span:not(.icon, :empty)"), ["Copilot CLI (untested)"]);
    reply(&window, "hello");
    until_idle(&window, "You said hello");
    assert!(!window.has(".to-terminal"));
}

#[test]
fn an_untested_agent_is_the_default_only_if_chosen() {
    let desktop = Desktop::default();
    desktop.install("goose", "touch started");
    desktop.file("Report");
    let window = desktop.launch();
    window.until(".no-agent");
    assert!(!desktop.path("started").exists());
    drop(window);
    desktop.configure("default_agent = 'goose'\n");
    let window = desktop.launch();
    becomes(|| window.texts(".picker > span:not(.icon, :empty)"), ["goose (untested)"]);
}
