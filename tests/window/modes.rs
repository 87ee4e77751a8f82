//! The composer's modes, with the real agents against a scripted model.

use roost_harness::{Desktop, Model, Reply, Window, becomes};
use serde_json::json;

use crate::conversation::{reply, until_idle};

/// In two halves, so that a search of this project finds none.
pub const MARKER: &str = concat!("ROOST-", "DEBUG");

pub fn file_report(desktop: &Desktop) {
    desktop.make_repository();
    desktop.file_with("Typo found", "notes.txt has a typo.", &["--cwd", "work"]);
}

pub fn choose_mode(window: &Window, keys: &str, expected: &str) {
    window.click(".reader .composer-field", "");
    window.until(".composer-field:focus");
    window.press(keys);
    becomes(|| window.text(".mode-name"), expected);
}

/// Types a message and Enter, and sees that the composer keeps it.
pub fn try_to_send(window: &Window, text: &str) {
    window.type_text(&format!("{text}\n"));
    window.until(&format!(".growing[data-text='{text}']"));
}

/// Allows the request that the agent makes by its own rules, and sends that at once.
pub fn allow(window: &Window, label: &str) {
    window.until(".request.waiting .ask-line:not(.guarded)");
    window.click(".request.waiting .option", label);
    window.click(".request.waiting .sending .primary", "");
    becomes(|| window.has(".request.waiting .sending"), false);
}

/// Clicks a button of the card that ends a turn. The header follows the card, and can wrap and push it down.
fn decide(window: &Window, label: &str) {
    window.shows(".live .button", label);
    window.shows(".item-facts", "Your decision");
    window.click(".live .button", label);
}

#[test]
fn the_mode_belongs_to_the_conversation_and_a_queued_message_keeps_its_own() {
    let desktop = Desktop::default();
    desktop.with_fake_agent("");
    desktop.file("Other");
    desktop.file("Report");
    let window = desktop.launch();
    reply(&window, "stream");
    window.until(".reply");
    choose_mode(&window, "shift+Tab", "Plan");
    try_to_send(&window, "first");
    window.click(".unheld .button", "Send unenforced");
    window.shows(".queue .mode-tag", "Plan");
    choose_mode(&window, "shift+Tab shift+Tab", "Ask");
    window.shows(".reach", "not held");
    desktop.write("enough", "");
    until_idle(&window, "You said first");
    assert_eq!(
        (window.texts(".bubble p"), window.text(".bubble .mode-tag")),
        (vec!["stream".to_owned(), "first".to_owned()], "Plan".to_owned())
    );
    assert_eq!(desktop.titles(&["search", "assumptions"]), [""; 0]);

    drop(window);
    let window = desktop.launch();
    becomes(|| window.text(".mode-name"), "Ask");
    window.click(".row", "Other");
    becomes(|| window.text(".mode-name"), "Agent");
    desktop.roost(&["mode", "debug"]).text();
    window.press("c");
    becomes(|| window.text(".compose .mode-name"), "Debug");
    window.click(".compose .mode-button", "");
    becomes(|| window.text(".compose .mode-name"), "Ask");
    window.click(".compose .composer-field", "");
    window.until(".compose .composer-field:focus");
    try_to_send(&window, "hello");
    window.click(".compose .unheld .button", "Send unenforced");
    window.shows(".bubble .mode-tag", "Ask");
}

#[test]
fn ask_holds_an_opencode_without_permission_settings_until_the_request_is_repeated() {
    let (model, mut desktop) = (Model::default(), Desktop::default());
    desktop.with_opencode(&model);
    let mut config: serde_json::Value = serde_json::from_str(&desktop.read(".config/opencode/opencode.json")).unwrap();
    config.as_object_mut().unwrap().remove("permission").unwrap();
    desktop.write(".config/opencode/opencode.json", config.to_string());
    file_report(&desktop);
    let run = |command| Reply::Tool("bash", json!({ "command": command, "description": "Run" }));
    let write = Reply::Tool("write", json!({ "filePath": desktop.path("work/new.txt"), "content": "x" }));
    model.on("mend it", Reply::Steps(vec![run("git log | head"), write, run("sed -i s/teh/the/ notes.txt")]));

    let window = desktop.launch();
    choose_mode(&window, "shift+Tab shift+Tab shift+Tab", "Ask");
    window.type_text("mend it\n");
    until_idle(&window, "no file changed");
    assert_eq!((desktop.changes(), window.text(".reach")), (String::new(), "held by a hook".to_owned()));
    assert!(
        model.results()[0].contains("First notes") && model.request_with("mend it").1.contains("You are in Ask mode")
    );
    assert_eq!(window.texts(".blocked .output")[1], "sed -i s/teh/the/ notes.txt");
    assert_eq!(window.texts(".blocked .hint")[0], "It writes a file.");
    desktop.picture("ask");

    window.click(".blocked .button", "Repeat in Agent mode");
    becomes(|| desktop.changes(), " M notes.txt\n?? new.txt");
    until_idle(&window, "Finished.");
    assert_eq!(window.text(".mode-name"), "Agent");
    model.request_with("has left Ask mode");
}

#[test]
fn plan_asks_then_plans_and_only_implement_leaves_it() {
    let (model, desktop) = (Model::default(), Desktop::default());
    desktop.with_hermes(&model);
    desktop.roost(&["connect", "hermes"]).text();
    file_report(&desktop);
    let write = |path, content: &str| Reply::Tool("write_file", json!({ "path": path, "content": content }));
    let questions = json!({ "title": "Two choices", "questions": [
        { "q": "Which spelling?", "options": ["British", "American"] },
        "malformed",
        { "q": "Add a check?", "options": ["Yes", "No"] },
    ] });
    let asking = Reply::Text("Two things first.\n\n::plan-questions{file=\".hermes/plans/q.json\"}");
    let approving = Reply::Text("Here is the plan.\n\n::plan-approve{file=\".hermes/plans/mend.md\"}");
    let plan = |steps: &str| write(".hermes/plans/mend.md", &format!("# Mend the notes\n\n{steps}\n"));
    model.on(
        "sort this out",
        Reply::Steps(vec![write("notes.txt", "x"), write(".hermes/plans/q.json", &questions.to_string()), asking]),
    );
    model.on("with these answers", Reply::Steps(vec![plan("1. Replace **teh**."), approving.clone()]));
    model.on("keep a backup", Reply::Steps(vec![plan("1. Copy the file.\n2. Replace **teh**."), approving]));
    model.on("look elsewhere", Reply::Text("::plan-approve{file=\".hermes/plans/../../notes.txt\"}"));
    model.on("Carry out the plan", Reply::Tool("terminal", json!({ "command": "sed -i s/teh/the/ notes.txt" })));

    let window = desktop.launch();
    choose_mode(&window, "shift+Tab", "Plan");
    window.type_text("sort this out\n");
    window.shows(".request.waiting li li", "British");
    assert!(window.text(".request-title").contains("Save the questions") && !window.has(".request.waiting pre"));
    allow(&window, "Allow");
    window.shows(".live .question", "Which spelling?");
    assert!(!window.text(".transcript").contains("::plan") && window.text(".blocked").contains("notes.txt"));
    window.shows(".heading.urgent", "Needs you1");
    window.press("Escape");
    window.until(".rows:focus");
    window.press("Return");
    window.until(".question:focus");
    desktop.picture("questions");
    window.press("2");
    window.shows(".live .question", "Add a check?");
    assert!(window.has(".live .primary:disabled"));
    window.click(".question input", "");
    window.until(".question input:focus");
    window.type_text("No tests, 1 review\n");
    window.shows(".request.waiting strong", "teh");
    allow(&window, "Allow");
    window.shows(".live .card-title", "Mend the notes");
    let (_, answers) = model.request_with("with these answers");
    assert!(answers.contains("1. Which spelling?\n→ American\n2. Add a check?\n→ No tests, 1 review"), "{answers}");
    assert_eq!(answers.matches("You are in Plan mode").count(), 1, "one chat has one note");
    let state = desktop.hermes_database("state.db");
    assert!(!state.prepare("SELECT 1 FROM messages WHERE content LIKE '%roost-mode%'").unwrap().exists([]).unwrap());

    decide(&window, "Read plan");
    window.shows(".plan-text strong", "teh");
    desktop.picture("plan");
    window.click(".live .button", "Copy path");
    becomes(|| desktop.clipboard(), ".hermes/plans/mend.md");
    window.click(".live .button", "Modify");
    window.until(".live .answer-field:focus");
    window.type_text("keep a backup\n");
    allow(&window, "Allow");
    window.shows(".plan-text", "Copy the file.");
    becomes(|| window.texts(".mode-card .primary:enabled"), ["Implement"]);
    reply(&window, "look elsewhere");
    until_idle(&window, "is not a file in .hermes/plans/");
    assert_eq!(desktop.changes(), "?? .hermes/plans/mend.md\n?? .hermes/plans/q.json");

    drop(window);
    assert_eq!(
        desktop.roost(&["list", "--json"]).json()["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| &item["need"])
            .collect::<Vec<_>>(),
        ["decision"]
    );
    let window = desktop.launch();
    window.shows(".row-ask", "Implement this plan? Mend the notes");
    becomes(|| window.text(".mode-name"), "Plan");
    decide(&window, "Implement");
    until_idle(&window, "Finished.");
    assert_eq!(
        (desktop.read("work/notes.txt"), window.text(".mode-name")),
        ("the notes\n".to_owned(), "Agent".to_owned())
    );
    assert!(model.request_with("Carry out the plan").1.contains("has left Plan mode"));
    assert!(!window.has(".heading.urgent") && !window.has(".mode-card.live"));
}

#[test]
fn debug_loops_until_fixed_and_then_finds_what_the_clean_up_missed() {
    let (model, mut desktop) = (Model::default(), Desktop::default());
    desktop.with_claude(&model);
    desktop.write(".claude/settings.json", json!({ "permissions": { "allow": ["Bash"] } }).to_string());
    file_report(&desktop);
    let run = |command: String| Reply::Tool("Bash", json!({ "command": command }));
    let instrument = run(format!("echo 'log() # {MARKER}' | tee a.sh b.sh"));
    model.on(
        "it crashes",
        Reply::Steps(vec![instrument, Reply::Text("1. Run a.sh\n2. Watch\n\n::debug-loop{round=\"1\"}")]),
    );
    model.on("still not working", Reply::Text("Found it.\n\n1. Run a.sh again\n\n::debug-loop{round=\"2\"}"));
    model.on("It is fixed.", run("rm a.sh".to_owned()));
    model.on("Remove it too.", run("rm b.sh".to_owned()));
    model.on("one more thing", run("touch more".to_owned()));

    let window = desktop.launch();
    choose_mode(&window, "shift+Tab shift+Tab", "Debug");
    window.type_text("it crashes\n");
    window.shows(".live", "round 1");
    assert!(model.received()[0].to_string().contains(MARKER));
    decide(&window, "Still not working");
    window.shows(".live", "round 2");
    assert!(model.received().pop().unwrap().to_string().contains(r#"::debug-loop{round=\"2\"}"#));
    assert_eq!(window.texts(".mode-card .button:enabled"), ["Still not working", "Mark as fixed"]);
    desktop.picture("debug");
    decide(&window, "Mark as fixed");
    window.shows(".live .output", &format!("b.sh:1: log() # {MARKER}"));
    assert_eq!(window.text(".mode-name"), "Agent");
    window.click(".live .button", "Remove it");
    until_idle(&window, "no marked debug logging is left");

    // Claude Code is held although it was never connected, and its own settings allow every command.
    choose_mode(&window, "shift+Tab shift+Tab shift+Tab", "Ask");
    window.type_text("one more thing\n");
    until_idle(&window, "no file changed");
    assert_eq!((window.text(".blocked .output"), desktop.changes()), ("touch more".to_owned(), String::new()));
}
