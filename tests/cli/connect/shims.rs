//! The installed shims, with a Roost that is gone, hung or broken.

use std::time::SystemTime;

use roost_harness::{Outcome, Running, Scratch, becomes, binary, eventually};
use roost_vendors::{Claude, Setup, Vendor};
use serde_json::json;

pub const HUNG: &str = "echo >> \"$HOME/tries\"; sleep 60";

/// Connects an agent, and has its shim call `bin/stand-in`, which is not there yet, in place of Roost.
pub fn connect_to_stand_in(scratch: &Scratch, agent: &str) {
    scratch.roost(&["connect", agent]).text();
    let shim = if agent == "hermes" { ".hermes/plugins/roost/settings.json" } else { ".claude/roost-hook.sh" };
    let (real, stand_in) = (binary("roost").canonicalize().unwrap(), scratch.path("bin/stand-in"));
    scratch.write(shim, scratch.read(shim).replace(real.to_str().unwrap(), stand_in.to_str().unwrap()));
}

fn start_hook(scratch: &Scratch, variables: &str, event: &str, session: &str) -> Running {
    let input = json!({ "session_id": session, "hook_event_name": event, "tool_input": "x".repeat(200_000) });
    scratch.write("input", input.to_string());
    scratch.start_script(&format!("{variables} exec sh .claude/roost-hook.sh {event} < input"))
}

/// Whether the hook blocks. If it does not, it must be silent.
#[track_caller]
fn blocks(hook: Running) -> bool {
    let Outcome { code, out, err } = hook.finish();
    assert_eq!((code, err.as_str()), (Some(0), ""));
    let is_block = out.contains(r#""permissionDecision":"deny""#) && out.contains("ASK_ENFORCE=0");
    assert!(is_block || out.is_empty(), "{out}");
    is_block
}

#[test]
fn without_roost_every_shim_tells_a_restricted_chat_alike_for_real() {
    let scratch = Scratch::default();
    connect_to_stand_in(&scratch, "claude");
    connect_to_stand_in(&scratch, "hermes");
    scratch.write("data/modes/chats/free", "agent\n");
    scratch.write("data/modes/chats/held", "\n PLAN since noon\r\n");
    scratch.write("data/modes/chats/%2e2e2f613ac3a9", "ask");
    scratch.write(&format!("data/modes/chats/%{}", "6c".repeat(120)), "ask");
    scratch.write("elsewhere/modes/chats/free", "ask");
    let long = "l".repeat(300);
    for (default, variables, session, is_held) in [
        ("agent", "", "new", false),
        ("agent", "", "held", true),
        ("agent", "", "../a:é", true),
        ("agent", "", &long, true),
        ("agent", "ROOST_MODE=Ask", "new", true),
        ("agent", "ROOST_MODE=ask", "free", false),
        ("agent", "ROOST_MODE=ask ROOST_UNATTENDED=1", "new", true),
        ("agent", "ROOST_MODE=ask ROOST_AGENT=1", "new", false),
        ("agent", "ROOST_HOME=elsewhere", "free", false),
        ("agent", "ROOST_HOME=elsewhere ROOST_AGENT=1", "free", true),
        ("agent", "HERMES_COMPOSER_MODES_ASK_ENFORCE=Off", "held", false),
        ("ask", "", "", true),
        ("ask", "", "free", false),
        ("ask", "ROOST_MODE=debug", "new", false),
        ("ask", "ROOST_UNATTENDED=1", "new", false),
        ("asking", "", "new", false),
    ] {
        scratch.write("data/modes/default", default);
        let case = format!("{default} {variables} {session}");
        assert_eq!(blocks(start_hook(&scratch, variables, "PreToolUse", session)), is_held, "{case}");
        #[cfg(target_os = "linux")]
        {
            let python = roost_harness::installed("hermes").canonicalize().unwrap().with_file_name("python");
            let ask = "import link, sys; print(link.is_restricted(link.Origin(sys.argv[1])))";
            let line = format!("{variables} PYTHONPATH=.hermes/plugins/roost {python:?} -c '{ask}' '{session}'");
            assert_eq!(scratch.script(&line).text().trim() == "True", is_held, "{case}");
        }
    }
}

#[test]
fn a_broken_roost_blocks_only_the_tool_calls_of_a_restricted_chat() {
    let scratch = Scratch::default();
    connect_to_stand_in(&scratch, "claude");
    for broken in ["exit 0", "echo '{}'; echo damaged >&2; exit 2", "echo rubbish", "kill -SEGV $$"] {
        scratch.install("stand-in", broken);
        assert!(blocks(start_hook(&scratch, "ROOST_MODE=ask", "PreToolUse", "s")), "{broken}");
        assert!(!blocks(start_hook(&scratch, "ROOST_MODE=ask", "UserPromptSubmit", "s")), "{broken}");
        assert!(!blocks(start_hook(&scratch, "", "PreToolUse", "s")), "{broken}");
    }
    scratch.install("stand-in", "cat > got; echo '{}'");
    assert!(!blocks(start_hook(&scratch, "ROOST_MODE=ask", "PreToolUse", "s")));
    assert_eq!(scratch.read("got").trim_end(), scratch.read("input"));
}

#[test]
fn a_hung_roost_is_left_alone_for_a_while_except_by_a_restricted_tool_call() {
    let scratch = Scratch::default();
    connect_to_stand_in(&scratch, "claude");
    scratch.install("stand-in", HUNG);
    for event in ["PreToolUse", "PermissionRequest", "Stop"] {
        assert!(!blocks(start_hook(&scratch, "", event, "s")));
    }
    assert_eq!(scratch.read("tries"), "\n");

    scratch.install("stand-in", "echo >> tries; echo '{}'");
    assert!(!blocks(start_hook(&scratch, "ROOST_MODE=ask", "PreToolUse", "s")));
    std::fs::File::open(scratch.path("data/hooks/hung")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert!(!blocks(start_hook(&scratch, "", "Stop", "s")));
    assert_eq!(scratch.read("tries"), "\n\n\n");
}

#[test]
fn killing_the_shim_ends_a_roost_that_waits_for_permission() {
    let scratch = Scratch::default();
    connect_to_stand_in(&scratch, "claude");
    scratch.install("stand-in", "trap 'kill $!; touch ended; exit' TERM; sleep 60 & touch waiting; wait");
    let hook = start_hook(&scratch, "", "PermissionRequest", "s");
    eventually("Roost to wait", || scratch.path("waiting").exists().then_some(()));
    scratch.script(&format!("kill -KILL {}", hook.pid())).text();
    becomes(|| hook.is_running(), false);
    eventually("Roost to end", || scratch.path("ended").exists().then_some(()));
}

#[test]
fn a_conversation_in_roost_stays_held_after_claude_clears_its_context() {
    let scratch = Scratch::default();
    Claude.own_hooks(&Setup { roost: binary("roost"), data_folder: scratch.path("data") }).unwrap();
    scratch.write("data/modes/chats/first", "ask");
    let call = json!({ "session_id": "second", "hook_event_name": "PreToolUse", "tool_name": "Write" });
    let start = |id, source| json!({ "session_id": id, "hook_event_name": "SessionStart", "source": source });
    let after = |source| {
        let hooks = [("SessionStart", start("first", "startup")), ("SessionStart", start("second", source))];
        let lines = hooks.iter().chain([&("PreToolUse", call.clone())]).fold(String::new(), |lines, (event, input)| {
            format!("{lines}echo '{input}' | sh $ROOST_CLAUDE_SHIM {event}\n")
        });
        scratch.script(&format!("export ROOST_AGENT=1 ROOST_CLAUDE_SHIM=data/hooks/claude.sh\n{lines}true")).text()
    };
    assert!(after("clear").contains("deny"));
    assert!(!after("startup").contains("deny"));
}
