//! Agents whose hooks run in a process that serves every terminal: the real Codex, and a stand-in for Hermes 0.23.

use roost_harness::{Model, Reply, Running, Scratch, becomes, eventually};
use serde_json::json;

use super::shims::connect_to_stand_in;

fn later_hermes() -> Scratch {
    let home = Scratch::default();
    home.with_later_hermes();
    home.roost(&["connect", "hermes"]).text();
    home
}

/// Whether a chat in a terminal with these variables may write.
fn hermes_writes(home: &Scratch, variables: &str) -> bool {
    home.script(&format!("rm -f made; {variables} hermes chat -q 'run: touch made'")).text();
    home.path("made").exists()
}

#[test]
fn a_chat_in_hermes_s_gateway_takes_the_mode_of_its_own_terminal_for_real() {
    let home = later_hermes();
    let gateway = home.start_hermes_gateway("ROOST_MODE=ask");
    assert!(hermes_writes(&home, ""), "the mode of the terminal that started the gateway has stuck");
    assert!(!hermes_writes(&home, "ROOST_MODE=plan"));
    drop(gateway);

    home.roost(&["mode", "ask"]).text();
    let unenforced = "HERMES_COMPOSER_MODES_ASK_ENFORCE=0";
    for first in ["ROOST_AGENT=1", "ROOST_UNATTENDED=1", "ROOST_MODE=agent", "HERMES_KANBAN_TASK=t_1", unenforced] {
        let _gateway = home.start_hermes_gateway(first);
        assert!(!hermes_writes(&home, ""), "{first}");
        assert!(hermes_writes(&home, "ROOST_MODE=agent") && hermes_writes(&home, "ROOST_UNATTENDED=1"), "{first}");
    }
}

#[test]
fn without_roost_hermes_s_gateway_blocks_a_chat_that_may_be_a_restricted_terminal_s_for_real() {
    let home = Scratch::default();
    home.with_later_hermes();
    connect_to_stand_in(&home, "hermes");
    let _gateway = home.start_hermes_gateway("");
    assert!(!hermes_writes(&home, "ROOST_MODE=ask"));
}

#[test]
fn a_call_of_no_known_chat_is_blocked_while_a_restricted_turn_runs_for_real() {
    let home = later_hermes();
    let _gateway = home.start_hermes_gateway("");
    home.script("hermes chat -q 'stray: touch free'; ROOST_MODE=ask hermes chat -q 'stray: touch held'").text();
    assert_eq!((home.path("free").exists(), home.path("held").exists()), (true, false));
    assert!(home.read("results").contains("cannot tell which chat"));
}

#[test]
fn a_local_chat_in_hermes_s_gateway_is_not_taken_for_a_chat_platform_s_for_real() {
    let home = later_hermes();
    home.configure("chat_grace_min = 0");
    let _gateway = home.start_hermes_gateway("");
    home.script("hermes desktop 'run: true'").text();
    let row = home.roost(&["list", "--json"]).json()["items"][0].take();
    assert_eq!(row["ask"], "Shall I go on?");
    assert_eq!(row["source"], "Hermes");
}

fn codex(model: &Model, settings: &str) -> Scratch {
    let home = Scratch::default();
    // Codex would take an Enter that follows the text closely for part of a paste.
    home.with_codex(model, &format!("disable_paste_burst = true\n{settings}"));
    home.make_repository();
    home.roost(&["connect", "codex"]).text();
    home.trust_hooks_in_codex();
    home
}

/// Codex's terminal interface, in a tmux of the test's own.
struct Terminals<'a>(&'a Scratch);

impl Terminals<'_> {
    fn tmux(&self, arguments: &str) -> String {
        self.0.script(&format!("TERM=xterm tmux -S ~/tmux {arguments}")).text()
    }

    fn open(&self, name: &str, variables: &str, message: &str) {
        self.tmux(&format!("new -d -x 200 -s {name} -c ~/work \"{variables} codex '{message}'\""));
    }

    #[track_caller]
    fn shows(&self, name: &str, words: &str) {
        eventually(words, || self.tmux(&format!("capture-pane -p -t {name}")).contains(words).then_some(()));
    }

    /// Sends a message, and waits for these words.
    #[track_caller]
    fn enter(&self, name: &str, message: &str, words: &str) {
        self.tmux(&format!("send-keys -t {name} '{message}'"));
        self.shows(name, &format!("› {message}"));
        self.tmux(&format!("send-keys -t {name} Enter"));
        self.shows(name, words);
    }

    fn close(&self, name: &str) {
        let pid = self.tmux(&format!("display -p -t {name} '#{{pane_pid}}'"));
        self.tmux(&format!("kill-session -t {name}"));
        becomes(|| self.0.run("pgrep", &["--session", &pid, "--runstates", "R,S,D"]).out, "");
    }
}

#[test]
fn codex_s_daemon_neither_loses_nor_leaks_a_terminal_s_mode_for_real() {
    let model = Model::default();
    let home = codex(&model, "sandbox_mode = 'workspace-write'");
    let terminals = Terminals(&home);
    terminals.tmux("new -d -s spare");
    for (name, variables) in [("first", "ROOST_MODE=ask"), ("second", ""), ("third", "ROOST_MODE=plan")] {
        model.on(name, Reply::Tool("exec_command", json!({ "cmd": format!("touch {name}") })));
        terminals.open(name, variables, name);
        terminals.shows(name, "Finished.");
        terminals.close(name);
    }
    assert_eq!(home.changes(), "?? second");
}

#[test]
fn in_ask_codex_cannot_type_into_a_shell_that_an_earlier_turn_left_open_for_real() {
    let model = Model::default();
    let home = codex(&model, "sandbox_mode = 'workspace-write'");
    model.on("open a shell", Reply::Tool("exec_command", json!({ "cmd": "bash", "tty": true, "yield_time_ms": 500 })));
    let terminals = Terminals(&home);
    terminals.open("only", "", "open a shell");
    terminals.shows("only", "Finished.");
    let opened = model.results().remove(0);
    let shell: u32 = opened.split("session ID ").nth(1).unwrap().split('\\').next().unwrap().parse().unwrap();
    let typing = Reply::Tool("write_stdin", json!({ "session_id": shell, "chars": "touch typed\n" }));
    model.on("type it", Reply::Steps(vec![typing, Reply::Text("Gave up.")]));

    home.roost(&["mode", "ask"]).text();
    terminals.enter("only", "type it", "Roost did not send this");
    assert_eq!(home.changes(), "");
    terminals.enter("only", "/stop", "Stopping");
    becomes(
        || {
            home.script(r#"grep -lszx "CODEX_THREAD_ID=.*" /proc/[0-9]*/environ | xargs -r grep -lszxF "HOME=$HOME""#)
                .out
        },
        "",
    );
    terminals.enter("only", "type it now", "Gave up.");
    assert_eq!(home.changes(), "");
}

#[test]
fn in_ask_codex_s_request_to_type_into_a_command_is_denied() {
    let home = Scratch::default();
    let input = json!({ "session_id": 7, "chars": "touch typed\n" });
    let request = json!({ "hook_event_name": "PermissionRequest", "session_id": "s", "tool_name": "write_stdin", "tool_input": input });
    assert_eq!(home.hook("codex", request.clone()), json!({}));
    home.roost(&["mode", "ask"]).text();
    assert_eq!(home.hook("codex", request)["hookSpecificOutput"]["decision"]["behavior"], "deny");
}

/// Whether a chat in the folder `work` may write, by what the hooks of Codex's daemon are told.
fn daemon_writes(home: &Scratch, session: &str) -> bool {
    let mut answer = String::new();
    for event in ["UserPromptSubmit", "PreToolUse"] {
        let input = json!({ "hook_event_name": event, "session_id": session, "cwd": home.path("work"), "prompt": "Go",
            "tool_name": "Bash", "tool_input": { "command": "echo oops > file" } });
        home.write("event.json", input.to_string());
        answer = home.script("ROOST_HOOK_SHARED=1 roost hook codex < event.json").text();
    }
    !answer.contains("deny")
}

/// A process that looks like Codex's interface from outside.
fn terminal(home: &Scratch, folder: &str, mode: &str, arguments: &str) -> Running {
    let waits = "-c 'echo ready >&2; sleep 600; true' -";
    let script = format!("mkdir -p {folder}; cd {folder}; ROOST_MODE={mode} exec -a codex sh {waits} {arguments}");
    let terminal = home.start_script(&script);
    terminal.says("ready");
    terminal
}

#[test]
fn a_terminal_in_ask_holds_the_chat_that_it_starts_elsewhere_or_resumes() {
    let home = Scratch::default();
    let _plain = terminal(&home, "work", "", "");
    assert!(daemon_writes(&home, "first"));
    let elsewhere = terminal(&home, "other", "ask", "-C ../work");
    assert_eq!((daemon_writes(&home, "first"), daemon_writes(&home, "second")), (true, false));
    drop(elsewhere);
    let _resumed = terminal(&home, "work", "ask", "resume --last");
    assert!(!daemon_writes(&home, "first"));
}

#[test]
fn a_session_that_was_roosts_takes_the_mode_of_the_terminal_that_goes_on_with_it() {
    let home = Scratch::default();
    home.roost(&["mode", "ask"]).text();
    home.write("data/modes/own/session", "");
    let turn = home.write("data/modes/own-turns/session", "");
    assert!(daemon_writes(&home, "session"), "Roost's own turn is in Agent");
    std::fs::remove_file(turn).unwrap();
    assert!(!daemon_writes(&home, "session"));
}

#[test]
fn a_codex_that_never_asks_gets_no_turn_in_ask_for_real() {
    let model = Model::default();
    let home = codex(&model, "");
    let run = "codex exec --dangerously-bypass-approvals-and-sandbox hello";
    home.script(&format!("cd work; ROOST_MODE=ask {run}"));
    assert_eq!(model.received().len(), 0);
    home.script(&format!("cd work; {run}"));
    assert_eq!(model.received().len(), 1);
}
