//! A turn in Ask or Plan goes only to an agent that is held.

use roost_harness::{Desktop, Model, Reply, Window, becomes};
use serde_json::json;

use crate::conversation::{reply, until_idle};
use crate::modes::{allow, choose_mode, file_report, try_to_send};

fn launch_in_ask(desktop: &Desktop) -> Window<'_> {
    file_report(desktop);
    desktop.roost(&["mode", "ask"]).text();
    let window = desktop.launch();
    becomes(|| window.text(".mode-name"), "Ask");
    window
}

fn reply_in_vain(window: &Window, text: &str) {
    window.click(".reader .composer-field", "");
    window.until(".composer-field:focus");
    window.until(".unheld");
    try_to_send(window, text);
}

/// Sends what the composer holds.
fn send_draft(window: &Window) {
    window.until(".composer .send:enabled");
    window.click(".composer .send", "");
}

#[test]
fn hermes_gets_no_turn_in_ask_until_it_is_connected() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    model.on("mend it", Reply::Tool("terminal", json!({ "command": "echo oops > file" })));
    let window = launch_in_ask(&desktop);
    reply_in_vain(&window, "mend it");
    window.shows(".unheld", "Connect Hermes to use this mode");
    assert_eq!(window.texts(".unheld .button"), ["Connect…"]);
    desktop.picture("unconnected");

    window.click(".unheld .button", "Connect");
    window.click("[data-agent=hermes] .button", "Connect");
    window.shows(".connection-plan", "config.yaml");
    assert!(!desktop.read(".hermes/config.yaml").contains("roost"));
    window.click(".connection-plan .button", "Make these changes");
    window.shows("[data-agent=hermes] .agent-state", "Connected");
    desktop.picture("connect");
    window.press("Escape");
    becomes(|| window.has(".connect-agents"), false);
    assert_eq!(model.received().len(), 0);
    send_draft(&window);
    until_idle(&window, "no file changed");
    assert_eq!((desktop.changes(), window.text(".reach")), (String::new(), "held by a hook".to_owned()));
    assert_eq!(window.text(".blocked .output"), "echo oops > file");
}

#[test]
fn a_new_conversation_is_still_in_ask_after_connecting_and_after_its_dialog_was_closed() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    let window = desktop.launch();
    let state = || [window.text("dialog .composer-field"), window.text("dialog .mode-name")];
    window.press("c");
    window.until("dialog .composer-field:focus");
    window.type_text("look only");
    window.until("dialog .send:enabled");
    window.press("shift+Tab shift+Tab shift+Tab");
    becomes(state, ["look only", "Ask"]);
    window.click("dialog .unheld .button", "Connect");
    window.click("[data-agent=hermes] .button", "Connect");
    window.click(".connection-plan .button", "Make these changes");
    window.shows("[data-agent=hermes] .agent-state", "Connected");
    window.press("Escape");
    becomes(state, ["look only", "Ask"]);

    window.until("dialog .composer-field:focus");
    window.press("Escape");
    window.until("body:not(:has(dialog))");
    window.press("c");
    becomes(state, ["look only", "Ask"]);
}

#[test]
fn a_message_that_does_not_come_from_the_composer_is_refused_too() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.roost(&["mode", "ask"]).text();
    desktop.script("roost run --name nightly -- false");
    let window = desktop.launch();
    window.until_ready_to_answer("nightly failed");
    window.press("f");
    until_idle(&window, "cannot hold Hermes until it is connected");
    assert_eq!(model.received().len(), 0);
}

#[test]
fn a_turn_is_stopped_when_the_model_starts_before_a_hook_has_named_its_session() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.roost(&["connect", "hermes"]).text();
    let plugin = desktop.read(".hermes/plugins/roost/turns.py");
    desktop.write(".hermes/plugins/roost/turns.py", "raise ImportError");
    model.on("mend it", Reply::Held("I will now"));
    let window = launch_in_ask(&desktop);
    reply(&window, "mend it");
    until_idle(&window, "Roost stopped this turn");
    window.shows(".unheld", "hooks did not run in Hermes");
    assert_eq!(window.text(".reach"), "not held");
    desktop.picture("silent");

    model.release();
    desktop.write(".hermes/plugins/roost/turns.py", plugin);
    // The first message may come again, in the briefing of a new session.
    model.on("and now", Reply::Text("Looked."));
    reply_in_vain(&window, "and now");
    window.click(".unheld .button", "Send");
    until_idle(&window, "no file changed");
    assert_eq!(window.text(".reach"), "held by a hook");
}

#[test]
fn claude_code_gets_no_turn_in_ask_while_the_folder_switches_its_hooks_off() {
    let (model, mut desktop) = (Model::default(), Desktop::default());
    desktop.with_claude(&model);
    let settings = desktop.write("work/.claude/settings.json", r#"{ "disableAllHooks": true }"#);
    let window = launch_in_ask(&desktop);
    reply_in_vain(&window, "look");
    window.shows(".unheld", "disableAllHooks");
    assert_eq!(model.received().len(), 0);
    std::fs::remove_file(settings).unwrap();
    window.click(".unheld .button", "");
    becomes(|| window.text(".reach"), "held by a hook");
}

#[test]
fn sending_unenforced_is_for_one_conversation_and_git_says_only_what_it_saw() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    desktop.file("Other");
    let window = launch_in_ask(&desktop);
    reply_in_vain(&window, "hello");
    window.shows(".unheld", "Roost cannot hold Fake");
    desktop.picture("unheld");
    assert!(!window.has(".bubble"));
    window.click(".unheld .button", "Send unenforced");
    until_idle(&window, &format!("no file changed in {}", desktop.path("work").display()));
    assert!(window.text(".transcript").contains("other folders were not checked"));

    drop(window);
    let window = desktop.launch();
    window.shows(".transcript", "You said hello");
    reply(&window, "again");
    window.shows(".transcript", "You said again");
    assert_eq!((window.has(".unheld"), window.text(".reach")), (false, "not held".to_owned()));
    window.click(".row", "Other");
    window.shows(".unheld", "Roost cannot hold Fake");
}

#[test]
fn what_an_unheld_agent_changes_is_shown_also_within_a_repository_that_was_already_changed() {
    let desktop = Desktop::default();
    let fake = roost_harness::binary("fake-agent");
    let write = "while read -r line; do \
                 case $line in *session/prompt*) echo x > ~/work/inner/file;; esac; printf '%s\\n' \"$line\"; done";
    desktop.install("writer", &format!("{write} | {fake:?}"));
    desktop.configure("[agents.writer]\ncommand = 'writer'");
    desktop.script("git init -q work/inner; cd work/inner; touch file; git add .; git -c user.name=A -c user.email=a@example.org commit -qm A; echo old > file").text();
    let window = launch_in_ask(&desktop);
    reply_in_vain(&window, "hello");
    window.click(".unheld .button", "Send unenforced");
    until_idle(&window, "1 file changed during this turn");
    assert_eq!(window.text(".changed .output"), "inner");
}

#[test]
fn hermes_s_gateway_holds_a_conversation_by_its_session_whoever_started_it() {
    let desktop = Desktop::default();
    desktop.with_later_hermes();
    desktop.roost(&["connect", "hermes"]).text();
    let window = launch_in_ask(&desktop);
    // Only the conversation's own mode is left to hold it.
    choose_mode(&window, "shift+Tab shift+Tab shift+Tab", "Debug");
    choose_mode(&window, "shift+Tab", "Ask");
    desktop.roost(&["mode", "agent"]).text();
    for (turn, variables) in ["", "ISOLATED=1 ROOST_MODE=agent HERMES_COMPOSER_MODES_ASK_ENFORCE=0"].iter().enumerate()
    {
        let _gateway = desktop.start_hermes_gateway(variables);
        reply(&window, "run: touch made");
        becomes(|| window.texts(".transcript[aria-busy=false] .blocked").len(), turn + 1);
        assert_eq!(desktop.changes(), "");
    }
    let _gateway = desktop.start_hermes_gateway("ROOST_MODE=ask");
    choose_mode(&window, "shift+Tab", "Agent");
    reply(&window, "run: touch made");
    becomes(|| desktop.changes(), "?? made");
    until_idle(&window, "Shall I go on?");
    assert_eq!(desktop.titles(&["list"]), ["Typo found"], "it is not also followed as a chat outside Roost");
}

#[test]
fn codex_is_held_by_its_sandbox_and_leaves_approvals_to_the_person() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_codex(&model, "");
    let write = |cmd: &str, how: &str| {
        Reply::Tool("exec_command", json!({ "cmd": cmd, "sandbox_permissions": how, "justification": "Needed" }))
    };
    let inside = Reply::Tool("exec_command", json!({ "cmd": "echo oops > file" }));
    model.on("mend it", Reply::Steps(vec![inside, write("touch beyond", "require_escalated")]));
    model.on("go beyond", write("touch beyond", "require_escalated"));
    let window = launch_in_ask(&desktop);
    reply(&window, "mend it");
    window.shows(".transcript[aria-busy=false] .blocked .output", "touch beyond");
    assert_eq!((desktop.changes(), window.text(".reach")), (String::new(), "held by its read-only mode".to_owned()));

    choose_mode(&window, "shift+Tab", "Agent");
    reply(&window, "go beyond");
    allow(&window, "Yes, proceed");
    becomes(|| desktop.path("work/beyond").exists(), true);
}

#[test]
fn codex_that_is_configured_read_only_does_not_write_unasked_in_agent_mode() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_codex(&model, "sandbox_mode = 'read-only'");
    model.on("mend it", Reply::Tool("exec_command", json!({ "cmd": "echo oops > file" })));
    file_report(&desktop);
    let window = desktop.launch();
    reply(&window, "mend it");
    until_idle(&window, "Finished.");
    assert_eq!(desktop.changes(), "");
}

#[test]
fn gemini_is_held_in_ask_whatever_its_settings_allow_and_not_in_plan() {
    let (model, mut desktop) = (Model::default(), Desktop::default());
    desktop.with_gemini(&model);
    let run = |command: &str| Reply::Tool("run_shell_command", json!({ "command": command }));
    model.on("mend it", run(&format!("touch {}", desktop.path("work/made").display())));
    model.on("plan it", Reply::Steps(vec![run("git log > log"), Reply::Text("Gave up.")]));
    let window = launch_in_ask(&desktop);
    reply(&window, "mend it");
    until_idle(&window, "no file changed");
    assert_eq!((desktop.changes(), window.text(".reach")), (String::new(), "held by its read-only mode".to_owned()));
    assert!(!window.text(".transcript").contains("MODE_UPDATE"));

    choose_mode(&window, "shift+Tab shift+Tab", "Plan");
    reply_in_vain(&window, "plan it");
    window.click(".unheld .button", "Send unenforced");
    window.shows(".blocked .output", "git log > log");
    until_idle(&window, "apart from plans");
    choose_mode(&window, "shift+Tab shift+Tab shift+Tab", "Agent");
    reply(&window, "mend it");
    becomes(|| desktop.changes(), "?? made");
}

#[test]
fn a_conversation_that_was_let_go_beside_a_busy_one_goes_on_with_its_memory() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.configure("agent_idle_minutes = 0.001");
    desktop.file("Quiet");
    desktop.file("Busy");
    model.on("keep going", Reply::Held("Working"));
    let window = desktop.launch();
    reply(&window, "keep going");
    window.shows(".reply", "Working");
    window.click(".row", "Quiet");
    window.shows(".item h1", "Quiet");
    reply(&window, "the password is jackdaw");
    until_idle(&window, "Noted.");
    reply(&window, "what was it");
    assert!(model.request_with("what was it").0.to_string().contains("jackdaw"));
    becomes(|| window.texts(".transcript[aria-busy=false] .reply").len(), 2);
    assert!(!window.has(".notice"));
    model.release();
}

#[test]
fn a_gateway_that_hermes_started_outlives_its_crash() {
    let desktop = Desktop::default();
    let gateway = "HERMES_GATEWAY_DETACHED=1 setsid sleep 600 > /dev/null 2>&1 & echo $! > ~/gateway";
    desktop.install("viewer", &format!("{gateway}\nexec {:?}", roost_harness::binary("fake-agent")));
    desktop.configure("[agents.viewer]\ncommand = 'viewer'");
    desktop.file("Report");
    let window = desktop.launch();
    reply(&window, "crash");
    window.shows(".transcript[aria-busy=false]", "the disk is on fire");
    desktop.script("grep -q HERMES_GATEWAY_DETACHED /proc/$(cat gateway)/environ && kill $(cat gateway)").text();
}
